#pragma once

#include <vector>

#include "referee/games/doudizhu/play.hpp"

namespace arena::doudizhu {

/// How hard cards are to get rid of, in hundredths of a lead. A low solo uses up about one lead; a
/// play that wins the lead back is a negative burden.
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

  Split best_split(Cards hand);

  std::vector<Split> memory_ = std::vector<Split>(1 << memory_bits);
  std::vector<Play> plan_;
};

}  // namespace arena::doudizhu
