#include "arena/tournament/formats/shares.hpp"

#include <algorithm>

namespace arena {

std::optional<double> score_against(ratings::MatchResult match, int entrant,
                                    std::optional<int> rival) {
  double total = 0;
  int pairs = 0;
  for (const ratings::SeatResult& mine : match) {
    if (mine.entrant != entrant) continue;
    for (const ratings::SeatResult& theirs : match) {
      const bool is_rival =
          theirs.entrant != entrant && theirs.entrant == rival.value_or(theirs.entrant);
      if (!is_rival || theirs.team == mine.team) continue;
      total += ratings::pair_score(mine, theirs);
      ++pairs;
    }
  }
  return pairs == 0 ? std::nullopt : std::optional(total / pairs);
}

std::vector<Share> shares_of(ratings::MatchResult match, std::span<const Placing> placings) {
  std::vector<Share> shares;
  shares.reserve(match.size());
  for (std::size_t seat = 0; seat < match.size(); ++seat) {
    const int entrant = match[seat].entrant;
    auto share = std::ranges::find(shares, entrant, &Share::entrant);
    if (share == shares.end()) {
      share = shares.insert(share,
                            {entrant, score_against(match, entrant, std::nullopt).value_or(0.5)});
    }
    share->points +=
        placings[seat].points / std::ranges::count(match, entrant, &ratings::SeatResult::entrant);
  }
  return shares;
}

}  // namespace arena
