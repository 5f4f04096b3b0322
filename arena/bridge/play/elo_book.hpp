#pragma once

#include <map>
#include <vector>

#include "arena/bridge/roll.hpp"
#include "arena/store/store.hpp"

namespace arena::bridge {

/// Everyone's running Elo, kept at hand so that a result need not wait for a pass over all the
/// others. For the writing clerk's thread.
class EloBook {
 public:
  double elo_of(Store& store, const Entrant& entrant);

  /// Stores the match, and returns each seat's `before` and `after`. Null if it is unrated.
  Json record(Store& store, const StoredMatch& match);

 private:
  /// One game's.
  class Ratings {
   public:
    double of(Id entrant) const;
    void settle(const StoredMatch& match);

   private:
    /// One block, because a lasting node for each person would lie among the remains of their
    /// match, and keep a whole page of those from going back to the system.
    std::vector<double> by_id_;
  };

  struct Page {
    Ratings ratings;
    std::optional<std::int64_t> data_version;
    Instant next_reading;
  };

  Ratings& ratings_of(Store& store, const std::string& game);

  std::map<std::string, Page> pages_;
};

}  // namespace arena::bridge
