#include "ratings/result.hpp"

#include <algorithm>

#include "ratings/scale.hpp"

namespace arena::ratings {

double pair_score(const SeatResult& seat, const SeatResult& other) {
  if (seat.rank == other.rank) return 0.5;
  return seat.rank < other.rank ? 1 : 0;
}

int opponents_of(MatchResult match, const SeatResult& seat) {
  return std::ssize(match) - std::ranges::count(match, seat.team, &SeatResult::team);
}

double seat_score(MatchResult match, const SeatResult& seat) {
  double total = 0;
  for (const SeatResult& other : match) {
    if (other.team != seat.team) total += pair_score(seat, other);
  }
  const int opponents = opponents_of(match, seat);
  return opponents == 0 ? 0.5 : total / opponents;
}

double expected_score(double elo_difference) { return logistic(elo_difference / elo_per_logit); }

}  // namespace arena::ratings
