#include "arena/bridge/clerk.hpp"

#include <malloc.h>

#include "referee/text/usage_error.hpp"

namespace arena::bridge {

void attempt(const Settings& settings, const std::function<void()>& action, const Refuse& refuse) {
  try {
    action();
  } catch (const RequestError& refusal) {
    refuse(refusal);
  } catch (const UsageError& error) {
    refuse({"bad_request", "{}", error.what()});
  } catch (const std::exception& error) {
    settings.warn(error.what());
    refuse({"failed", "the server could not do that; its console says why"});
  }
}

Clerk::Clerk(const Settings& settings, Transport& transport, Store::Access access)
    : settings_(settings),
      transport_(transport),
      is_writer_(access == Store::Access::write),
      store_(
          settings.database, access,
          [this](std::chrono::milliseconds waited) {
            return !is_closing_ || waited < std::chrono::seconds(2);
          },
          is_writer_ ? Store::Opening::first : Store::Opening::again),
      thread_([this] {
        while (auto task = next_task()) {
          perform(std::move(*task));
          return_idle_memory();
        }
      }) {}

Clerk::~Clerk() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  wake_.notify_one();
}

void Clerk::enqueue(Task task) {
  const std::scoped_lock lock(mutex_);
  tasks_.push_back(std::move(task));
  wake_.notify_one();
}

std::optional<Clerk::Task> Clerk::next_task() {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, [&] { return is_closing_ || !tasks_.empty(); });
  if (tasks_.empty() || (is_closing_ && !is_writer_)) return std::nullopt;
  Task task = std::move(tasks_.front());
  tasks_.pop_front();
  return task;
}

void Clerk::perform(Task task) {
  Sequel sequel;
  attempt(
      settings_, [&] { sequel = task.work(store_); },
      [&](const RequestError& refusal) { sequel = [refusal] { throw RequestError(refusal); }; });
  // The whole task moves to the loop, because what it holds of a connection must be dropped there.
  transport_.post([&settings = settings_, task = std::move(task), sequel = std::move(sequel)] {
    attempt(settings, sequel, task.refuse);
  });
}

/// Each thread's heap would otherwise stay as large as the largest thing that it ever made.
void Clerk::return_idle_memory() {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_trim_) return;
  next_trim_ = now + std::chrono::seconds(5);
  malloc_trim(0);
}

}  // namespace arena::bridge
