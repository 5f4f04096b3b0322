#pragma once

#include <vector>

#include "bots/doudizhu/planner.hpp"
#include "bots/search/budget.hpp"
#include "referee/games/doudizhu/auction.hpp"
#include "referee/games/doudizhu/table.hpp"

namespace arena::doudizhu {

/// Rules of thumb for the seat to move: all of `greedy`, and every player in `search`'s playouts.
/// Of the other hands it reads only their sizes and their sum, which the seat knows anyway.
class Tactician {
 public:
  int bid(Cards hand, const Auction& auction);
  Play play(const Table& table);

  /// What `play` costs there, for a search's budget.
  static bots::Work work_at(const Table& table) {
    return bots::Work(35) * table.hand(table.to_move()).size();
  }

  Planner& planner() { return planner_; }

 private:
  struct Outlook;

  Play lead(const Outlook& outlook);
  Play answer(const Outlook& outlook);

  Planner planner_;
  std::vector<Play> answers_;
};

}  // namespace arena::doudizhu
