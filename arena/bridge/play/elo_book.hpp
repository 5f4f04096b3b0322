#pragma once

#include <map>
#include <vector>

#include "arena/bridge/roll.hpp"
#include "arena/store/store.hpp"
#include "ratings/running_elo.hpp"

namespace arena::bridge {

/// Everyone's running Elo, kept at hand so that a result need not wait for a pass over all the
/// others. For the writing clerk's thread.
class EloBook {
 public:
  double elo_of(Store& store, const Entrant& entrant);

  /// Stores the match, and returns each seat's `before` and `after`. Null if it is unrated.
  Json record(Store& store, const StoredMatch& match);

 private:
  struct Reading {
    std::optional<std::int64_t> data_version;
    Instant next;
  };

  void catch_up(Store& store, const std::string& game);
  void settle(const StoredMatch& match);
  double rating(Id entrant) const { return ratings_.rating(static_cast<int>(entrant)); }

  /// By id. An entrant belongs to one game, so all games share it.
  ratings::RunningElo ratings_;
  std::map<std::string, Reading> readings_;  ///< By game.
  std::vector<ratings::SeatResult> seats_;   ///< The match being settled, kept for its memory.
};

}  // namespace arena::bridge
