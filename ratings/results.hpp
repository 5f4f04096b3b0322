#pragma once

#include <cstdint>
#include <vector>

#include "ratings/result.hpp"

namespace arena::ratings {

/// The matches to fit, in 12 bytes each and 8 for every seat.
class Results {
 public:
  /// Matches with one `cluster` key, such as a seed's rotations, may depend on each other. Keys are
  /// arbitrary and need not be adjacent.
  void add(MatchResult match, std::int64_t cluster);

  int size() const { return std::ssize(clusters_); }
  std::int64_t cluster(int match) const { return clusters_[match]; }

  /// Fills `seats` with a match. Teams and ranks are renumbered, and mean the same.
  void read(int match, std::vector<SeatResult>& seats) const;

  /// Whether every entrant and role so far is below these counts.
  bool within(int entrants, int roles) const { return entrants_ <= entrants && roles_ <= roles; }

 private:
  struct PackedSeat {
    std::int32_t entrant;
    std::uint16_t role;
    std::uint8_t team;
    std::uint8_t rank;
  };

  std::vector<PackedSeat> seats_;
  std::vector<std::uint32_t> starts_{0};  ///< Of each match in `seats_`, and then the end.
  std::vector<std::int64_t> clusters_;
  int entrants_ = 0;
  int roles_ = 0;
};

}  // namespace arena::ratings
