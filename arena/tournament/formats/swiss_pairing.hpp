#pragma once

#include "arena/tournament/formats/format.hpp"

namespace arena {

struct SwissPairing {
  std::vector<Table> tables;
  std::vector<int> byes;
};

struct SwissHistory {
  explicit SwissHistory(int entrants)
      : meetings(entrants, std::vector<int>(entrants)), byes(entrants) {}

  void add(const SwissPairing& pairing, int times = 1);

  std::vector<std::vector<int>> meetings;
  std::vector<int> byes;
};

/// Seats entrants with their neighbours in `order` (best first), as far as that avoids repeat
/// meetings, now and in the stages left, which include this one. Those left over get a bye: the
/// lowest placed among those who have had the fewest.
SwissPairing pair_swiss(const std::vector<int>& order, int table_size, const SwissHistory& history,
                        int stages_left);

}  // namespace arena
