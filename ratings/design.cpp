#include "ratings/design.hpp"

#include <algorithm>
#include <bit>

#include <boost/container_hash/hash.hpp>
#include <boost/pending/disjoint_sets.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

namespace arena::ratings {

Design::Design(const Results& results, int entrants, int roles)
    : entrants_(entrants), roles_(roles) {
  tally(results);
  find_groups();
}

void Design::tally(const Results& results) {
  const auto hash = [this](int row) {
    std::size_t seed = 0;
    for (const Term& term : lead(rows_[row])) {
      boost::hash_combine(seed, term.index + std::bit_cast<std::uint64_t>(term.value));
    }
    return seed;
  };
  const auto same = [this](int a, int b) {
    return std::ranges::equal(lead(rows_[a]), lead(rows_[b]));
  };
  // Room for two-seat matches that are all distinct. Pages that stay unused cost nothing.
  boost::unordered_flat_set<int, decltype(hash), decltype(same)> known(results.size(), hash, same);
  rows_.reserve(results.size());
  terms_.reserve(4 * rows_.capacity());

  Comparer splitter = comparer();
  std::vector<SeatResult> seats;
  for (int match = 0; match < results.size(); ++match) {
    results.read(match, seats);
    for (const Comparison& comparison : splitter.compare(seats)) {
      // The set holds row numbers, so a lead is looked up by adding it as a row on trial.
      rows_.push_back({.first_term = static_cast<std::uint32_t>(terms_.size()),
                       .terms = static_cast<std::uint32_t>(comparison.lead.size())});
      terms_.insert(terms_.end(), comparison.lead.begin(), comparison.lead.end());
      const auto [row, is_new] = known.insert(static_cast<int>(rows_.size() - 1));
      if (!is_new) {
        terms_.resize(rows_.back().first_term);
        rows_.pop_back();
      }
      rows_[*row].weight += comparison.weight;
      rows_[*row].points += comparison.weight * comparison.score;
    }
  }
}

void Design::find_groups() {
  boost::disjoint_sets_with_storage<> sets(parameters());
  for (const Row& row : rows_) {
    const SparseVector terms = lead(row);
    for (std::size_t i = 1; i < terms.size(); ++i) {
      const int a = terms[i - 1].index;
      const int b = terms[i].index;
      if ((a < entrants_) == (b < entrants_)) sets.union_set(a, b);
    }
  }
  std::vector<int> group_of_root(parameters(), -1);
  for (int parameter = 0; parameter < parameters(); ++parameter) {
    int& group = group_of_root[sets.find_set(parameter)];
    if (group < 0) {
      group = std::ssize(groups_);
      groups_.emplace_back();
    }
    groups_[group].push_back({parameter, 1});
  }
}

}  // namespace arena::ratings
