#pragma once

// Going through a stored match again. Each takes a match with its details, as from Store::match,
// and throws UsageError for an imported result.

#include "arena/store/store.hpp"
#include "referee/match/observer.hpp"
#include "referee/rules/game.hpp"

namespace arena {

const Game& rules_of(Store& store, const StoredMatch& match);

/// Referees it again. Throws ReplayMismatch where the rules do not bear the record out.
void verify_stored(Store& store, const StoredMatch& match, MatchObserver& observer);

/// Raises the events of the live match. A plug-in game's program is not run for this.
void replay_stored(Store& store, const StoredMatch& match, MatchObserver& observer);

/// The match with its `options`, `steps` and `frames`. Only the frames depend on the audience.
Json replay_json(Store& store, const StoredMatch& match, Audience audience);

}  // namespace arena
