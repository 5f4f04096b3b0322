#pragma once

#include <optional>

#include "bots/doudizhu/tactician.hpp"
#include "referee/games/doudizhu/position.hpp"

namespace arena::doudizhu {

/// Guesses the deal for the seat to move. It favours deals that explain what the others did: a seat
/// that let a low pair go by is unlikely to hold a spare one.
///
/// The guesses are a Metropolis walk, on which a deal's weight falls by a fixed factor for each
/// surprise: an action that the Tactician would not have taken with those cards.
class Guesser {
 public:
  Guesser(const Position& position, Tactician& tactician, bots::Budget& budget);

  Deal next(Rng& rng);

 private:
  void step(Rng& rng);
  Deal partly_redealt(Rng& rng) const;
  /// Stops counting once there are more than `limit`.
  int count_surprises(const Deal& deal, int limit);

  const Position& position_;
  Tactician& tactician_;
  bots::Budget& budget_;
  int seat_;
  Deal known_;
  std::optional<Deal> guess_;
  int surprises_ = 0;
};

}  // namespace arena::doudizhu
