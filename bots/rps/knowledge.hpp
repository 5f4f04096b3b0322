#pragma once

#include "bots/player.hpp"
#include "referee/games/rps/table.hpp"

namespace arena::rps {

/// The most of each card that `rival` can hold, going by the duels that `seat` fought with it.
Hand unseen_cards(const std::vector<Duel>& duels, int seat, int rival);

/// What one seat's observation says about the table.
class Knowledge {
 public:
  explicit Knowledge(const bots::Turn& turn);

  /// A table with the unseen part of the pool dealt at random, and only this seat's duels on
  /// record. Other seats' challenges have any card that they hold.
  Table guess(Rng& rng) const;

 private:
  void deal(std::vector<Seat>& seats, Rng& rng) const;

  int seat_;
  int round_;
  int rounds_;
  std::vector<Seat> seats_;  ///< Of a rival's hand only the size is true.
  std::vector<Duel> duels_;
  std::vector<Card> unseen_pool_;
};

}  // namespace arena::rps
