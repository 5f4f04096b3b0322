#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "ratings/result.hpp"

namespace arena::ratings {

/// The matches to fit, in 4 bytes each, 8 for every seat and 12 for every stretch.
class Results {
 public:
  /// Matches with one `cluster` key, such as a seed's rotations, may depend on each other. Keys are
  /// arbitrary and need not be adjacent.
  void add(MatchResult match, std::int64_t cluster);

  int size() const { return std::ssize(starts_) - 1; }
  std::int64_t cluster(int match) const;

  /// A stretch is a run of adjacent matches in one cluster.
  int stretches() const { return std::ssize(stretch_keys_); }
  std::int64_t stretch_key(int stretch) const { return stretch_keys_[stretch]; }
  /// Its first match. For one past the last stretch, the end of the matches.
  int stretch_start(int stretch) const { return stretch_starts_[stretch]; }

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

  // A vector would need twice the memory while it grows.
  std::deque<PackedSeat> seats_;
  std::deque<std::uint32_t> starts_{0};  ///< Of each match in `seats_`, and then the end.
  std::vector<std::int64_t> stretch_keys_;
  std::vector<int> stretch_starts_{0};
  int entrants_ = 0;
  int roles_ = 0;
};

}  // namespace arena::ratings
