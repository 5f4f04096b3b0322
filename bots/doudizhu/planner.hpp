#pragma once

#include <vector>

#include "referee/games/doudizhu/play.hpp"

namespace arena::doudizhu {

/// How hard cards are to get rid of. A low solo, which uses up a lead, is about 180; a play that
/// wins the lead back is negative.
using Burden = int;

Burden burden_of(const Play& play);

/// Splits hands into the plays of least total burden. It remembers recent hands, because a search
/// meets the same ones again and again.
class Planner {
 public:
  Burden burden(Cards hand) { return best_split(hand).burden; }

  /// Plays that use up the hand. Valid until the next call.
  const std::vector<Play>& plan(Cards hand);

 private:
  struct Split {
    Cards hand;
    Play chain;  ///< One chain of solos or pairs to take out first, or a pass for none.
    Burden burden = 0;
  };

  static constexpr int memory_bits = 11;

  const Split& best_split(Cards hand);
  Split find_best_split(Cards hand);

  std::vector<Split> memory_ = std::vector<Split>(1 << memory_bits);
  std::vector<Play> plan_;
};

}  // namespace arena::doudizhu
