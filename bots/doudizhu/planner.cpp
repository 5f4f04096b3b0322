#include "bots/doudizhu/planner.hpp"

#include <array>

namespace arena::doudizhu {
namespace {

using BurdenByRank = std::array<Burden, rank_count>;

/// Low ranks are much alike, and high ones gain fast, so the curve between the two ends is cubic.
constexpr BurdenByRank burden_curve(Burden of_threes, Burden of_twos) {
  BurdenByRank curve{};
  for (Rank rank = 0; rank < rank_count; ++rank) {
    curve[rank] = of_threes + (of_twos - of_threes) * rank * rank * rank / (two * two * two);
  }
  return curve;
}

// These weights were fitted by self-play.
constexpr BurdenByRank solo_burden = burden_curve(180, 15);
constexpr BurdenByRank pair_burden = burden_curve(125, -60);
constexpr BurdenByRank trio_burden = burden_curve(70, -25);
constexpr BurdenByRank chain_burden = burden_curve(60, -20);
constexpr Burden bomb_burden = -250;
constexpr Burden rocket_burden = -200;

/// Gives a body of trios the lowest solos or the lowest pairs, whichever is the greater relief.
Play with_kickers(const Play& body, Ranks& solos, Ranks& pairs) {
  Play best = body;
  Burden best_relief = 0;
  for (const int copies : {1, 2}) {
    Play play = body;
    play.category = copies == 1 ? Category::trio_with_solo : Category::trio_with_pair;
    Burden relief = 0;
    int missing = body.length;
    for (Ranks spare = copies == 1 ? solos : pairs; missing > 0 && !spare.empty(); ++spare) {
      play.cards += Cards::of(*spare, copies);
      relief += (copies == 1 ? solo_burden : pair_burden)[*spare];
      --missing;
    }
    if (missing == 0 && relief > best_relief) {
      best = play;
      best_relief = relief;
    }
  }
  solos = solos.without(best.cards.ranks_with(1));
  pairs = pairs.without(best.cards.ranks_with(1));
  return best;
}

/// Visits the plays that the hand makes when all the cards of a rank stay together.
void for_each_group(Cards hand, const auto& visit) {
  if (hand.contains(Cards::jokers())) {
    visit(Play::rocket());
    hand -= Cards::jokers();
  }
  const Ranks fours = hand.ranks_with(4);
  Ranks trios = hand.ranks_with(3).without(fours);
  Ranks pairs = hand.ranks_with(2).without(hand.ranks_with(3));
  Ranks solos = hand.ranks_with(1).without(hand.ranks_with(2));
  while (!trios.empty()) {
    const Rank rank = trios.lowest();
    int length = 1;
    for (++trios; !trios.empty() && *trios == rank + length && *trios <= ace; ++trios) ++length;
    visit(with_kickers({Cards::of(rank, 3, length), Category::trio, rank, length}, solos, pairs));
  }
  for (const Rank rank : solos) visit(Play{Cards::of(rank), Category::solo, rank});
  for (const Rank rank : pairs) visit(Play{Cards::of(rank, 2), Category::pair, rank});
  for (const Rank rank : fours) visit(Play{Cards::of(rank, 4), Category::bomb, rank});
}

/// Visits the hand's chains of solos and of pairs.
void for_each_chain(Cards hand, const auto& visit) {
  for (const Category category : {Category::solo, Category::pair}) {
    const Pattern pattern = pattern_of(category);
    for (int length = pattern.shortest_chain;; ++length) {
      const Ranks starts = bodies_in(hand, pattern.copies, length);
      if (starts.empty()) break;
      for (const Rank rank : starts) {
        visit(Play{Cards::of(rank, pattern.copies, length), category, rank, length});
      }
    }
  }
}

}  // namespace

Burden burden_of(const Play& play) {
  if (play.length > 1) return chain_burden[play.rank + play.length - 1];
  switch (play.category) {
    case Category::pass:
      return 0;
    case Category::solo:
      return solo_burden[play.rank];
    case Category::pair:
      return pair_burden[play.rank];
    case Category::bomb:
      return bomb_burden;
    case Category::rocket:
      return rocket_burden;
    default:
      return trio_burden[play.rank];
  }
}

const Planner::Split& Planner::best_split(Cards hand) {
  Split& remembered = memory_[hand.key() * 0x9E3779B97F4A7C15 >> (64 - memory_bits)];
  if (remembered.hand != hand) remembered = find_best_split(hand);
  return remembered;
}

Planner::Split Planner::find_best_split(Cards hand) {
  Split best{.hand = hand};
  for_each_group(hand, [&](const Play& play) { best.burden += burden_of(play); });
  for_each_chain(hand, [&](const Play& chain) {
    const Burden total = burden_of(chain) + burden(hand - chain.cards);
    if (total < best.burden) best = {hand, chain, total};
  });
  return best;
}

const std::vector<Play>& Planner::plan(Cards hand) {
  plan_.clear();
  for (Play chain; !(chain = best_split(hand).chain).is_pass(); hand -= chain.cards) {
    plan_.push_back(chain);
  }
  for_each_group(hand, [&](const Play& play) { plan_.push_back(play); });
  return plan_;
}

}  // namespace arena::doudizhu
