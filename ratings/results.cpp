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
  clusters_.push_back(cluster);
}

void Results::read(int match, std::vector<SeatResult>& seats) const {
  seats.resize(starts_[match + 1] - starts_[match]);
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const PackedSeat& seat = seats_[starts_[match] + i];
    seats[i] = {.entrant = seat.entrant, .team = seat.team, .rank = seat.rank, .role = seat.role};
  }
}

}  // namespace arena::ratings
