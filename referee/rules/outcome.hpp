#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// How one seat finished.
struct Placing {
  int team = 0;
  int rank = 1;  ///< 1 plus the number of seats that did better.
  double points = 0;
  std::string role;  ///< Where play assigns one, such as "landlord". Empty: the seat is the role.

  bool operator==(const Placing&) const = default;
};

struct Outcome {
  std::vector<Placing> seats;
  std::string reason;

  bool operator==(const Outcome&) const = default;
};

/// A two-seat result worth 1, 0.5 or 0. No winner is a draw.
Outcome head_to_head(std::optional<int> winner, std::string reason);

/// Sets each seat's rank from its merit, which is anything ordered. More is better.
template <typename Merit>
void rank_by(const std::vector<Merit>& merits, Outcome& outcome) {
  for (std::size_t seat = 0; seat < merits.size(); ++seat) {
    outcome.seats[seat].rank =
        1 + std::ranges::count_if(merits, [&](const Merit& other) { return other > merits[seat]; });
  }
}

}  // namespace arena
