#include "arena/bridge/play/elo_book.hpp"

#include <cmath>

#include "arena/tournament/standings.hpp"
#include "ratings/running_elo.hpp"

namespace arena::bridge {

double EloBook::Ratings::of(Id entrant) const {
  return entrant < std::ssize(by_id_) ? by_id_.at(entrant) : ratings::average_elo;
}

void EloBook::Ratings::settle(const StoredMatch& match) {
  std::vector<double> before;
  std::vector<ratings::SeatResult> seats;
  for (const Id id : match.entrants) {
    before.push_back(of(id));
    // An entrant with several seats goes by the first of them.
    const int index = std::ranges::find(match.entrants, id) - match.entrants.begin();
    const Placing& placing = match.record.seats[seats.size()].placing;
    seats.push_back({index, placing.team, placing.rank});
  }
  ratings::RunningElo running(std::move(before));
  running.record(seats);
  for (const ratings::SeatResult& seat : seats) {
    const Id id = match.entrants[seat.entrant];
    if (id >= std::ssize(by_id_)) by_id_.resize(id + 1, ratings::average_elo);
    by_id_[id] = running.rating(seat.entrant);
  }
}

/// Other programs' results are read in at most a tenth of the time.
EloBook::Ratings& EloBook::ratings_of(Store& store, const std::string& game) {
  Page& page = pages_[game];
  const Instant began = std::chrono::steady_clock::now();
  const std::int64_t version = store.data_version();
  if (page.data_version == version || began < page.next_reading) return page.ratings;
  Ratings current;
  for_each_rated_match(store, game, [&](const StoredMatch& match) { current.settle(match); });
  page = {std::move(current), version, began + 10 * (std::chrono::steady_clock::now() - began)};
  return page.ratings;
}

double EloBook::elo_of(Store& store, const Entrant& entrant) {
  const std::optional<Id> id = store.entrant_id(entrant);
  return id ? ratings_of(store, entrant.game).of(*id) : ratings::average_elo;
}

Json EloBook::record(Store& store, const StoredMatch& match) {
  if (!match.rated) {
    store.add_match(match);
    return nullptr;
  }
  Ratings& known = ratings_of(store, store.ruleset(match.ruleset).game);
  store.add_match(match);

  const auto shown = [&](Id entrant) { return std::round(known.of(entrant) * 10) / 10; };
  Json changes;
  for (const Id id : match.entrants) changes.push_back({{"before", shown(id)}});
  known.settle(match);
  for (std::size_t seat = 0; const Id id : match.entrants) changes[seat++]["after"] = shown(id);
  return changes;
}

}  // namespace arena::bridge
