#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <vector>

#include "ratings/result.hpp"
#include "referee/rules/outcome.hpp"

namespace arena {

/// What one entrant takes from one match. With several seats, its points are their mean, and they
/// do not count as each other's opponents.
struct Share {
  int entrant = 0;
  double score = 0;
  double points = 0;
};

std::vector<Share> shares_of(ratings::MatchResult match, std::span<const Placing> placings);

/// The share of the pairs of opposing seats that `entrant` won, against `rival` or else against all
/// others. None if there is no such pair.
std::optional<double> score_against(ratings::MatchResult match, int entrant,
                                    std::optional<int> rival);

/// Sums of thirds and sixths pick up rounding error, which must not break a tie.
inline double without_noise(double sum) { return std::round(sum * 1e6) / 1e6; }

}  // namespace arena
