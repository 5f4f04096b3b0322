#pragma once

#include "arena/tournament/formats/format.hpp"

namespace arena {

inline constexpr int max_tables = 1000;

struct Combinations {
  std::vector<Table> tables;
  bool sampled = false;
};

/// Every way to choose `size` of the entrants. Past `max_tables` it is a sample in which everyone
/// sits at equally many tables, and pairs meet about equally often.
Combinations combinations(int entrants, int size, std::uint64_t seed);

}  // namespace arena
