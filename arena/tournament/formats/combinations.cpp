#include "arena/tournament/formats/combinations.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>

#include "referee/match/digest.hpp"
#include "referee/rules/rng.hpp"

namespace arena {
namespace {

/// Stops one past the limit.
std::vector<Table> first_combinations(int entrants, int size) {
  std::vector<char> chosen(entrants);
  std::fill_n(chosen.begin(), size, 1);
  std::vector<Table> tables;
  do {
    Table& table = tables.emplace_back();
    for (int entrant = 0; entrant < entrants; ++entrant) {
      if (chosen[entrant] != 0) table.push_back(entrant);
    }
  } while (tables.size() <= max_tables && std::ranges::prev_permutation(chosen).found);
  return tables;
}

/// Puts the entrants round a circle, and turns a few patterns through every position. That seats
/// everyone equally often. How often two meet then depends only on the gap between them, so each
/// new pattern is the one, of some random tries, whose gaps have been used least.
class CyclicSample {
 public:
  CyclicSample(int entrants, int size, std::uint64_t seed)
      : size_(size), rng_(seed), circle_(entrants), gap_uses_(entrants) {
    std::iota(circle_.begin(), circle_.end(), 0);
    add(Table(circle_.begin(), circle_.begin() + size));  // Neighbours connect everyone.
    while (tables_.size() + entrants <= max_tables) {
      const Table pattern = fresh_pattern();
      if (pattern.empty()) break;
      add(pattern);
    }
  }

  /// With the entrants in random places, so that the order of entry decides nothing.
  std::vector<Table> tables() {
    rng_.shuffle(circle_);
    std::vector<Table> tables(tables_.begin(), tables_.end());
    for (Table& table : tables) {
      for (int& place : table) place = circle_[place];
    }
    return tables;
  }

 private:
  std::set<Table> turns(Table pattern) const {
    std::set<Table> tables;
    for (std::size_t turn = 0; turn < circle_.size(); ++turn) {
      for (int& place : pattern) place = (place + 1) % std::ssize(circle_);
      std::ranges::sort(pattern);
      tables.insert(pattern);
    }
    return tables;
  }

  std::vector<int> gap_uses_with(const Table& pattern) const {
    std::vector<int> uses = gap_uses_;
    for (const int a : pattern) {
      for (const int b : pattern) ++uses[(a - b + std::ssize(uses)) % std::ssize(uses)];
    }
    return uses;
  }

  Table fresh_pattern() {
    Table best;
    long least = std::numeric_limits<long>::max();
    for (int attempt = 0; attempt < 200; ++attempt) {
      rng_.shuffle(circle_);
      Table pattern(circle_.begin(), circle_.begin() + size_);
      std::ranges::sort(pattern);
      const std::vector<int> uses = gap_uses_with(pattern);
      const long unevenness = std::inner_product(uses.begin(), uses.end(), uses.begin(), 0L);
      if (unevenness < least && !tables_.contains(pattern) &&
          turns(pattern).size() == circle_.size()) {
        least = unevenness;
        best = pattern;
      }
    }
    return best;
  }

  void add(const Table& pattern) {
    gap_uses_ = gap_uses_with(pattern);
    tables_.merge(turns(pattern));
  }

  int size_;
  Rng rng_;
  std::vector<int> circle_;
  std::vector<int> gap_uses_;
  std::set<Table> tables_;
};

}  // namespace

Combinations combinations(int entrants, int size, std::uint64_t seed) {
  std::vector<Table> all = first_combinations(entrants, size);
  if (all.size() <= max_tables) return {std::move(all)};
  return {CyclicSample(entrants, size, derived_seed(seed, "sample", 0)).tables(), true};
}

}  // namespace arena
