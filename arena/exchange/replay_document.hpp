#pragma once

// Going through a stored match again. Each takes a match with its details, as from Store::match,
// and throws UsageError for an imported result, or where it needs steps that were not kept.

#include "arena/store/store.hpp"
#include "referee/match/observer.hpp"
#include "referee/rules/game.hpp"

namespace arena {

const Game& rules_of(Store& store, const StoredMatch& match);

/// Referees it again. Throws ReplayMismatch where the rules do not bear the record out.
void verify_stored(Store& store, const StoredMatch& match, MatchObserver& observer);

/// Raises the events of the live match. A plug-in game's program is not run for this.
void replay_stored(Store& store, const StoredMatch& match, MatchObserver& observer);

// A replay is written in two parts. Frames run to megabytes, and making a tree of them would take
// several times as long as all the rest. Steps and frames are empty if `steps_stored` is false.

/// The match with its `options` and `steps`, which are the same for every audience.
Json replay_without_frames(Store& store, const StoredMatch& match);
/// As json_text would write that object with its `frames` added.
std::string text_with_frames(const Json& replay, Store& store, const StoredMatch& match,
                             Audience audience);

}  // namespace arena
