#pragma once

#include "arena/tournament/formats/format.hpp"
#include "ratings/result.hpp"

namespace arena {

/// How many matches a table of that many entrants plays on one seed.
int rotations(int entrants, int seats);

/// Who sits where in one of them. Over all rotations, every entrant has every seat equally often.
Table rotated(const Table& order, int seats, int rotation);

/// The seed of the rotations that begin with this fixture. It tells nothing of any other seed.
std::uint64_t deal_seed(const FormatSettings& settings, std::int64_t first_fixture);

/// One of the matches that a table plays in a round, which begins at `first_fixture`.
Fixture table_fixture(const FormatSettings& settings, Table table, int round,
                      std::int64_t first_fixture, int rotation);

/// With each seat as its own role.
std::vector<ratings::SeatResult> seat_results(const FixtureResult& result);

}  // namespace arena
