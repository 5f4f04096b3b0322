#pragma once

#include <string_view>
#include <vector>

#include "ratings/result.hpp"
#include "referee/rules/rng.hpp"

namespace arena::ratings::simulate {

using Match = std::vector<SeatResult>;
using Seating = std::vector<int>;  ///< The entrant in each seat.

/// What a seed fixes across its rotations.
enum class Luck {
  none,
  of_seat,     ///< As a deal does: the same seat wins whoever holds it.
  of_entrant,  ///< As a map that suits one bot does: it wins from any seat.
};

/// An imaginary game. Each side performs at its strength plus Gumbel noise, so any two sides
/// finish in the order that Elo predicts, whatever the seed fixes.
struct World {
  std::string_view name;
  std::vector<int> teams;  ///< Of each seat. Seat 0 is role 0, and the rest are role 1.
  double advantage = 0;    ///< Of role 0 over role 1, in Elo.
  Luck luck = Luck::none;  ///< It applies in four seeds out of five.
  double draws = 0;        ///< The chance of a draw between two level sides.

  int seats() const { return std::ssize(teams); }

  /// One seed: a match for each seating.
  std::vector<Match> play(const std::vector<Seating>& seatings, const std::vector<double>& elos,
                          Rng& rng) const;
};

/// The teams of a table where each seat plays for itself.
std::vector<int> free_for_all(int seats);

inline const World duel{"two seats", {0, 1}, 40};
inline const World drawish_duel{"two seats, 60% draws", {0, 1}, 40, Luck::none, 0.6};
inline const World dealt_duel{"two seats, the seed favours a seat", {0, 1}, 40, Luck::of_seat};
inline const World mapped_duel{"two seats, the seed favours a bot", {0, 1}, 0, Luck::of_entrant};
inline const World lone_seat{"one against two", {0, 1, 1}, -60};
inline const World dealt_lone_seat{
    "one against two, the seed favours a seat", {0, 1, 1}, -60, Luck::of_seat};
inline const World three_seats{"three seats", free_for_all(3), 40};
inline const World four_seats{"four seats", free_for_all(4), 40};
inline const World dealt_four_seats{"four seats, the seed favours a seat", free_for_all(4), 40,
                                    Luck::of_seat};
inline const World sixteen_seats{"sixteen seats", free_for_all(16), 40};

}  // namespace arena::ratings::simulate
