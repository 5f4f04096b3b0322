#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ratings/matrix.hpp"
#include "ratings/result.hpp"

namespace arena::ratings {

/// One side of a match against another. A side is a team, and is as strong as its seats' mean.
struct Comparison {
  /// The first side's lead in strength, as a combination of the parameters: the entrants, then the
  /// roles. It is never empty, and starts with a positive term.
  SparseVector lead;
  double score = 0;   ///< The first side's, from 0 to 1.
  double weight = 0;  ///< How many two-seat matches it is worth.
};

/// Splits matches into comparisons, reusing its memory.
class Comparer {
 public:
  /// `first_role` is the parameter of role 0. Without it, roles are ignored.
  explicit Comparer(std::optional<int> first_role = {}) : first_role_(first_role) {}

  /// Every pair of sides that differ in entrants or roles. Valid until the next call.
  std::span<const Comparison> compare(MatchResult match);

 private:
  void find_sides(MatchResult match);
  std::span<Term> write_lead(MatchResult side, MatchResult other, Term* room) const;

  std::optional<int> first_role_;
  std::vector<SeatResult> seats_;
  std::vector<MatchResult> sides_;
  std::vector<Term> terms_;  ///< Room for all the leads of a match.
  std::vector<Comparison> comparisons_;
};

}  // namespace arena::ratings
