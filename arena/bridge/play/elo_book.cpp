#include "arena/bridge/play/elo_book.hpp"

#include <cmath>

#include "arena/tournament/standings.hpp"

namespace arena::bridge {

void EloBook::settle(const StoredMatch& match) {
  seats_.clear();
  for (const Id id : match.entrants) {
    const Placing& placing = match.record.seats[seats_.size()].placing;
    seats_.push_back({static_cast<int>(id), placing.team, placing.rank});
  }
  ratings_.record(seats_);
}

/// Other programs' results are read in at most a tenth of the time.
void EloBook::catch_up(Store& store, const std::string& game) {
  Reading& reading = readings_[game];
  const Instant began = std::chrono::steady_clock::now();
  const std::int64_t version = store.data_version();
  if (reading.data_version == version || began < reading.next) return;
  for (const Entrant& entrant : store.entrants(game)) ratings_.reset(static_cast<int>(entrant.id));
  for_each_rated_match(store, game, [&](const StoredMatch& match) { settle(match); });
  reading = {version, began + 10 * (std::chrono::steady_clock::now() - began)};
}

double EloBook::elo_of(Store& store, const Entrant& entrant) {
  const std::optional<Id> id = store.entrant_id(entrant);
  if (!id) return ratings::average_elo;
  catch_up(store, entrant.game);
  return rating(*id);
}

Json EloBook::record(Store& store, const StoredMatch& match) {
  if (!match.rated) {
    store.add_match(match);
    return nullptr;
  }
  catch_up(store, store.ruleset(match.ruleset).game);
  store.add_match(match);

  const auto shown = [&](Id entrant) { return std::round(rating(entrant) * 10) / 10; };
  Json changes;
  for (const Id id : match.entrants) changes.push_back({{"before", shown(id)}});
  settle(match);
  for (std::size_t seat = 0; const Id id : match.entrants) changes[seat++]["after"] = shown(id);
  return changes;
}

}  // namespace arena::bridge
