#include "arena/bridge/play/elo_book.hpp"

#include <cmath>

#include "arena/tournament/standings.hpp"
#include "ratings/running_elo.hpp"

namespace arena::bridge {

/// Other programs' results are read in at most a tenth of the time.
EloBook::Ratings& EloBook::ratings_of(Store& store, const std::string& game) {
  Page& page = pages_[game];
  const Instant began = std::chrono::steady_clock::now();
  const std::int64_t version = store.data_version();
  if (page.data_version == version || began < page.next_reading) return page.ratings;
  for (const Standing& row : rated_standings(store, game, {}).rows_with_running_elo()) {
    page.ratings[{row.entrant.name, row.entrant.hash}] = row.running_elo;
  }
  page.data_version = version;
  page.next_reading = began + 10 * (std::chrono::steady_clock::now() - began);
  return page.ratings;
}

double EloBook::elo_of(Store& store, const Entrant& entrant) {
  const Ratings& known = ratings_of(store, entrant.game);
  const auto found = known.find({entrant.name, entrant.hash});
  return found == known.end() ? ratings::average_elo : found->second;
}

Json EloBook::record(Store& store, const StoredMatch& match) {
  if (!match.rated) {
    store.add_match(match);
    return nullptr;
  }
  Ratings& known = ratings_of(store, store.ruleset(match.ruleset).game);
  store.add_match(match);

  std::vector<double*> entries;
  std::vector<double> before;
  std::vector<ratings::SeatResult> seats;
  for (const Id id : match.entrants) {
    const Entrant& entrant = store.entrant(id);
    entries.push_back(
        &known.try_emplace({entrant.name, entrant.hash}, ratings::average_elo).first->second);
    before.push_back(*entries.back());
    // An entrant with several seats goes by the first of them.
    const int index = std::ranges::find(match.entrants, id) - match.entrants.begin();
    const Placing& placing = match.record.seats[seats.size()].placing;
    seats.push_back({index, placing.team, placing.rank});
  }
  ratings::RunningElo running(before);
  running.record(seats);

  const auto tenths = [](double elo) { return std::round(elo * 10) / 10; };
  Json changes;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    *entries[seat] = running.rating(seats[seat].entrant);
    changes.push_back({{"before", tenths(before[seat])}, {"after", tenths(*entries[seat])}});
  }
  return changes;
}

}  // namespace arena::bridge
