#include "ratings/comparison.hpp"

#include <algorithm>

namespace arena::ratings {

std::span<const Comparison> Comparer::compare(MatchResult match) {
  seats_.assign(match.begin(), match.end());
  std::ranges::sort(seats_, {}, &SeatResult::team);
  sides_.clear();
  for (auto first = seats_.begin(); first != seats_.end();) {
    const auto last = std::ranges::upper_bound(seats_, first->team, {}, &SeatResult::team);
    sides_.emplace_back(first, last);
    first = last;
  }

  comparisons_.clear();
  terms_.clear();
  terms_.reserve(2 * seats_.size() * sides_.size());  // Comparisons point into it.
  for (std::size_t a = 0; a < sides_.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) add_comparison(sides_[b], sides_[a]);
  }
  return comparisons_;
}

void Comparer::add_comparison(MatchResult side, MatchResult other) {
  // Shares are whole numbers until the end, so that an entrant on both sides cancels exactly.
  const std::size_t first_term = terms_.size();
  add_side(side, std::ssize(other), first_term);
  add_side(other, -std::ssize(side), first_term);
  const std::span lead = std::span(terms_).subspan(first_term);
  if (lead.empty()) return;

  double points = 0;
  for (const SeatResult& seat : side) {
    for (const SeatResult& opponent : other) points += pair_score(seat, opponent);
  }
  const double pairs = side.size() * other.size();
  const bool reversed = lead.front().value < 0;
  for (Term& term : lead) term.value /= reversed ? -pairs : pairs;
  // The pairs in one ranking are correlated. Among n equal sides, the variance of a side's wins is
  // (n + 1) / 3 times that of as many separate matches.
  const double weight = 3.0 / (sides_.size() + 1);
  comparisons_.push_back({lead, (reversed ? pairs - points : points) / pairs, weight});
}

void Comparer::add_side(MatchResult side, double share, std::size_t first_term) {
  for (const SeatResult& seat : side) {
    add_term({seat.entrant, share}, first_term);
    if (first_role_) add_term({*first_role_ + seat.role, share}, first_term);
  }
}

void Comparer::add_term(Term term, std::size_t first_term) {
  const auto place = std::find_if(terms_.begin() + first_term, terms_.end(),
                                  [&](const Term& other) { return other.index >= term.index; });
  if (place == terms_.end() || place->index != term.index) {
    terms_.insert(place, term);
    return;
  }
  place->value += term.value;
  if (place->value == 0) terms_.erase(place);
}

}  // namespace arena::ratings
