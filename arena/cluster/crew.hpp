#pragma once

#include <mutex>
#include <set>
#include <thread>

#include "arena/cluster/messages.hpp"
#include "arena/tournament/venue.hpp"

namespace arena::cluster {

/// Calls for workers, on a thread of its own, and knows who has answered. Safe for threads.
class Crew {
 public:
  /// `so_far` is what each worker has played of this run before.
  Crew(Broker& broker, Announcement announcement, const std::vector<WorkerTotals>& so_far);
  /// Tells the workers that the run is over.
  ~Crew();

  /// Workers will finish their matches and take no more.
  void close();
  void credit(const StoredMatch& match);

  /// Of all who are playing, or would.
  int slots() const;
  std::set<std::string> names() const;
  /// Those too who have left, by name.
  std::vector<WorkerStatus> workers() const;
  /// Refusals and the like, since the last call.
  std::vector<std::string> take_warnings();

 private:
  struct Member {
    Report report;
    Instant last_heard;
  };

  void keep_in_touch(const std::stop_token& stop);
  void announce();
  void hear(const Report& report);
  void forget_the_silent();

  Broker& broker_;
  Subscription reports_;

  mutable std::mutex mutex_;
  Announcement announcement_;
  std::map<std::string, Member> members_;  ///< By instance.
  std::map<std::string, WorkerTotals> totals_;
  std::vector<std::string> warnings_;
  std::jthread thread_;
};

}  // namespace arena::cluster
