#pragma once

#include <functional>
#include <set>

#include <gmock/gmock.h>

#include "arena/tournament/formats/format.hpp"
#include "referee/rules/rng.hpp"

namespace arena::testing {

/// How well an entrant does in a match. More is better.
using Merit = std::function<double(int entrant, const Fixture& fixture)>;

inline double earlier_entrant_wins(int entrant, const Fixture& /*fixture*/) { return -entrant; }

inline double luck_decides(int entrant, const Fixture& fixture) {
  return Rng(fixture.seed + 1000 * fixture.number + entrant).unit();
}

inline FixtureResult judged(const Fixture& fixture, const Merit& merit) {
  Outcome outcome;
  std::vector<double> merits;
  for (const int entrant : fixture.seating) {
    outcome.seats.push_back({.team = static_cast<int>(merits.size())});
    merits.push_back(merit(entrant, fixture));
  }
  rank_by(merits, outcome);
  return {fixture, outcome.seats};
}

/// Plays a format to its end, and returns its fixtures.
inline std::vector<Fixture> played_out(Format& format, const Merit& merit = earlier_entrant_wins) {
  std::vector<Fixture> fixtures;
  while (!format.is_over(std::ssize(fixtures))) {
    format.record(
        judged(fixtures.emplace_back(format.fixture(std::ssize(fixtures)).value()), merit));
  }
  EXPECT_EQ(format.fixture(std::ssize(fixtures)), std::nullopt);
  return fixtures;
}

inline std::set<int> entrants_in(const Fixture& fixture) {
  return {fixture.seating.begin(), fixture.seating.end()};
}

}  // namespace arena::testing
