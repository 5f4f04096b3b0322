#include "ratings/comparison.hpp"

#include <algorithm>
#include <cmath>

namespace arena::ratings {
namespace {

/// Puts `terms` in order, adds up those with one index, and drops the zeros.
std::span<Term> collected(std::span<Term> terms) {
  for (std::size_t i = 1; i < terms.size(); ++i) {  // They are few, and nearly in order.
    for (std::size_t j = i; j > 0 && terms[j].index < terms[j - 1].index; --j) {
      std::swap(terms[j], terms[j - 1]);
    }
  }
  std::size_t kept = 0;
  for (std::size_t i = 0; i < terms.size(); ++i) {
    if (i + 1 < terms.size() && terms[i + 1].index == terms[i].index) {
      terms[i + 1].value += terms[i].value;
    } else if (terms[i].value != 0) {
      terms[kept++] = terms[i];
    }
  }
  return terms.first(kept);
}

double points_between(MatchResult side, MatchResult other) {
  double points = 0;
  for (const SeatResult& seat : side) {
    for (const SeatResult& opponent : other) points += pair_score(seat, opponent);
  }
  return points;
}

}  // namespace

std::span<const Comparison> Comparer::compare(MatchResult match) {
  find_sides(match);
  // The pairs in one ranking are correlated. Among n equal sides, the variance of a side's wins is
  // (n + 1) / 3 times that of as many separate matches.
  const double weight = 3.0 / (sides_.size() + 1);
  comparisons_.clear();
  terms_.resize(2 * match.size() * sides_.size());
  Term* room = terms_.data();
  for (std::size_t a = 0; a < sides_.size(); ++a) {
    for (std::size_t b = a + 1; b < sides_.size(); ++b) {
      const std::span<Term> lead = write_lead(sides_[a], sides_[b], room);
      if (lead.empty()) continue;
      room += lead.size();
      const double pairs = sides_[a].size() * sides_[b].size();
      const double divisor = std::copysign(pairs, lead.front().value);
      for (Term& term : lead) term.value /= divisor;
      const double score = 0.5 + (points_between(sides_[a], sides_[b]) - pairs / 2) / divisor;
      comparisons_.push_back({lead, score, weight});
    }
  }
  return comparisons_;
}

void Comparer::find_sides(MatchResult match) {
  if (!std::ranges::is_sorted(match, {}, &SeatResult::team)) {
    seats_.assign(match.begin(), match.end());
    std::ranges::sort(seats_, {}, &SeatResult::team);
    match = seats_;
  }
  sides_.clear();
  for (std::size_t first = 0, end = 1; end <= match.size(); ++end) {
    if (end < match.size() && match[end].team == match[first].team) continue;
    sides_.push_back(match.subspan(first, end - first));
    first = end;
  }
}

/// The lead times both sides' sizes: whole numbers, so that an entrant on both cancels exactly.
std::span<Term> Comparer::write_lead(MatchResult side, MatchResult other, Term* room) const {
  Term* end = room;
  const auto write = [&](int SeatResult::* field, int offset) {
    for (const SeatResult& seat : side) *end++ = {offset + seat.*field, 1.0 * std::ssize(other)};
    for (const SeatResult& seat : other) *end++ = {offset + seat.*field, -1.0 * std::ssize(side)};
  };
  write(&SeatResult::entrant, 0);
  if (first_role_) write(&SeatResult::role, *first_role_);
  return collected({room, end});
}

}  // namespace arena::ratings
