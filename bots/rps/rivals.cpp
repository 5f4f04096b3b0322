#include "bots/rps/rivals.hpp"

#include <algorithm>
#include <cmath>

#include "bots/rps/heuristic.hpp"

namespace arena::rps {
namespace {

// Evidence is in log odds, and counts for blind play when positive.

/// The heuristic duels in nearly every round.
double evidence_of_pace(const Table& table, int rival) {
  const int fought = size_of(full_hand) - size_of(table.seat(rival).hand);
  const int idle = std::max(table.round() - 1 - fought, 0);
  return idle - 0.5 * fought;
}

/// At a table for two the whole match can be replayed, to see what the heuristic would have done.
double evidence_of_cards(const Table& table, int rival, Rng& rng) {
  constexpr int tries = 8;  // It settles close calls at random.
  Table replay(std::vector<Seat>(2), table.rounds());
  double evidence = 0;
  for (const Duel& duel : table.duels()) {
    std::array<Move, 2> moves;
    for (const int side : {0, 1}) {
      moves[duel.seats[side]] = {Move::challenge, duel.seats[1 - side], duel.cards[side]};
    }
    int agreed = 0;
    for (int i = 0; i < tries; ++i) {
      if (greedy_card(replay, rival, 1 - rival, rng) == moves[rival].card) ++agreed;
    }
    const auto kinds = std::ranges::count_if(replay.seat(rival).hand, [](int n) { return n > 0; });
    evidence -= std::log(kinds * (0.01 + 0.99 * agreed / tries));
    replay.play(moves);
  }
  return evidence;
}

}  // namespace

double chance_of_blind_play(const Table& table, int rival, Rng& rng) {
  const double evidence =
      table.size() == 2 ? evidence_of_cards(table, rival, rng) : evidence_of_pace(table, rival);
  return 1 / (1 + std::exp(-evidence));
}

}  // namespace arena::rps
