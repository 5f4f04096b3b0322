#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "arena/bridge/settings.hpp"
#include "arena/store/store.hpp"

namespace arena::bridge {

using Refuse = std::function<void(const RequestError&)>;

/// Runs `action`, and turns whatever it throws into a refusal. The cause of a failure of the host
/// goes to the organiser alone, since it may name files.
void attempt(const Settings& settings, const std::function<void()>& action, const Refuse& refuse);

/// A thread with its own connection to the database, so that the loop never waits for the disk.
class Clerk {
 public:
  /// Make the writer first: it creates the database, or checks it for damage.
  Clerk(const Settings& settings, Transport& transport, Store::Access access);
  Clerk(const Clerk&) = delete;
  Clerk& operator=(const Clerk&) = delete;
  /// A writer first finishes all that it was asked.
  ~Clerk();

  /// Calls `work(store)` here, in its turn, and `then(result)` on the loop. If either throws,
  /// `refuse` is called on the loop. Safe for threads.
  template <typename Work, typename Then>
  void ask(Work work, Then then, Refuse refuse) {
    enqueue({[work = std::move(work), then = std::move(then)](Store& store) -> Sequel {
               return [then, result = work(store)]() mutable { then(std::move(result)); };
             },
             std::move(refuse)});
  }

 private:
  using Sequel = std::function<void()>;

  struct Task {
    std::function<Sequel(Store&)> work;
    Refuse refuse;
  };

  void enqueue(Task task);
  std::optional<Task> next_task();
  void perform(Task task);
  void tidy();

  const Settings& settings_;
  Transport& transport_;
  bool is_writer_;
  std::atomic<bool> is_closing_ = false;
  Store store_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Task> tasks_;
  std::optional<std::chrono::steady_clock::time_point> tidy_at_;
  std::jthread thread_;
};

}  // namespace arena::bridge
