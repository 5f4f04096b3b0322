#include "ratings/results.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace arena::ratings {

void Results::add(MatchResult match, std::int64_t cluster) {
  const auto packable = [](const SeatResult& seat) {
    return seat.entrant >= 0 && std::in_range<std::uint16_t>(seat.role);
  };
  if (!std::in_range<std::uint8_t>(match.size()) || !std::ranges::all_of(match, packable)) {
    throw std::invalid_argument("a match has over 255 seats, or an entrant or role out of range");
  }
  for (const SeatResult& seat : match) {
    std::uint8_t team = 0;
    std::uint8_t rank = 1;
    for (const SeatResult& other : match) {
      team += other.team < seat.team ? 1 : 0;
      rank += other.rank < seat.rank ? 1 : 0;
    }
    seats_.push_back({seat.entrant, static_cast<std::uint16_t>(seat.role), team, rank});
    entrants_ = std::max(entrants_, seat.entrant + 1);
    roles_ = std::max(roles_, seat.role + 1);
  }
  starts_.push_back(seats_.size());
  if (stretch_keys_.empty() || stretch_keys_.back() != cluster) {
    stretch_keys_.push_back(cluster);
    stretch_starts_.emplace_back();
  }
  stretch_starts_.back() = size();
}

std::int64_t Results::cluster(int match) const {
  return stretch_keys_[std::ranges::upper_bound(stretch_starts_, match) - stretch_starts_.begin() -
                       1];
}

void Results::read(int match, std::vector<SeatResult>& seats) const {
  const auto start = starts_.begin() + match;
  seats.resize(*std::next(start) - *start);
  for (auto packed = seats_.begin() + *start; SeatResult & seat : seats) {
    seat = {.entrant = packed->entrant,
            .team = packed->team,
            .rank = packed->rank,
            .role = packed->role};
    ++packed;
  }
}

}  // namespace arena::ratings
