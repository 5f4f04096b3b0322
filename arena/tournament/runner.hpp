#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <set>
#include <span>
#include <thread>

#include "arena/tournament/gallery.hpp"
#include "arena/tournament/tournament.hpp"

namespace arena {

/// The two ways to stop a run early. Both may be used from a signal handler.
struct StopRequests {
  std::atomic<bool> after_running_matches = false;
  Cancellation at_once;
};

struct RunProgress {
  std::int64_t stored = 0;  ///< Only what is safely on disk is reported.
  std::optional<std::int64_t> expected;
  std::optional<SprtStatus> sprt;
};

/// Called on the thread that called `run`.
class RunListener {
 public:
  virtual ~RunListener() = default;

  /// About ten times a second, with the matches that were just committed.
  virtual void progressed(const RunProgress& progress, std::span<const StoredMatch> matches) = 0;
  virtual void warn(const std::string& message) = 0;
};

/// Plays a tournament's fixtures on several threads. The calling thread is the only writer: it
/// commits finished matches in groups, so no bot ever waits for the disk.
class Runner {
 public:
  Runner(Store& store, Tournament& tournament, StopRequests& stop, Gallery* gallery = nullptr);

  /// Returns whether the tournament is now finished. If the host keeps failing, it stores what it
  /// can and throws.
  bool run(int jobs, RunListener& listener);

  /// For a listener: makes these entered bots the field from now on. Estimates index `bots`.
  void update_field(const std::vector<Bot>& bots, std::vector<Contender> estimates);

 private:
  struct Assignment {
    Id match = 0;
    Fixture fixture;
    std::vector<const Bot*> seating;
  };

  std::jthread start_job(int number, int jobs);
  void work(int number, int jobs);
  std::optional<Assignment> take_assignment();
  StoredMatch play_with_retries(Job& job, const Assignment& assignment);
  void hand_in(StoredMatch match);

  void write_until_done(int jobs, RunListener& listener);
  void commit(std::span<const StoredMatch> matches, std::int64_t ids_wanted);
  bool is_stopping() const;

  Store& store_;
  Tournament& tournament_;
  StopRequests& stop_;
  Gallery* gallery_;

  std::mutex mutex_;  ///< Guards the tournament and everything below.
  std::condition_variable wake_jobs_;
  std::condition_variable wake_writer_;
  std::deque<Id> free_ids_;
  std::vector<StoredMatch> unstored_;
  std::size_t unstored_bytes_ = 0;
  std::set<std::string> warnings_;
  int live_jobs_ = 0;
  bool writer_needed_ = false;
  std::exception_ptr failure_;
};

}  // namespace arena
