#pragma once

#include <utility>
#include <vector>

#include "ratings/result.hpp"

namespace arena::ratings {

/// The classic rating that moves after every match, and so depends on their order.
class RunningElo {
 public:
  /// The most that one match can move a rating through one seat.
  static constexpr double k_factor = 16;

  explicit RunningElo(int entrants) : ratings_(entrants, average_elo) {}
  explicit RunningElo(std::vector<double> ratings) : ratings_(std::move(ratings)) {}

  /// Settles each pair of opposing seats that different entrants hold. What one gains, the other
  /// loses.
  void record(MatchResult match);

  double rating(int entrant) const { return ratings_.at(entrant); }

 private:
  std::vector<double> ratings_;
};

}  // namespace arena::ratings
