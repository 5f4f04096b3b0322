#pragma once

#include <span>

namespace arena::ratings {

/// Where the running Elo starts, and where the fit centres.
inline constexpr double average_elo = 1500;

/// One seat of a finished match, reduced to what the arithmetic needs.
struct SeatResult {
  int entrant = 0;  ///< An index from 0. One entrant may hold several seats.
  int team = 0;
  int rank = 1;  ///< Lower is better.
  int role = 0;  ///< An index from 0. Seats of one role share a fitted advantage.
};

using MatchResult = std::span<const SeatResult>;

/// 1 if `seat` outranks `other`, 0.5 if they are level, and otherwise 0.
double pair_score(const SeatResult& seat, const SeatResult& other);

/// How many seats are on other teams than `seat`.
int opponents_of(MatchResult match, const SeatResult& seat);

/// The share of the seats on other teams that `seat` outranks, ties counting half.
double seat_score(MatchResult match, const SeatResult& seat);

/// The score expected of the side that is `elo_difference` stronger.
double expected_score(double elo_difference);

}  // namespace arena::ratings
