#pragma once

#include "arena/cli/arguments.hpp"
#include "arena/submissions/game_candidate.hpp"
#include "referee/rules/game.hpp"

namespace arena::cli {

/// The flags that say how a game's program is run.
Flags game_source_flags();
GameSource game_source_of(const Arguments& arguments, const std::string& command);

/// The game for new matches. A plug-in whose files have been edited is first added again, as a bot
/// that has been edited becomes a new version.
const Game& game_to_play(const Arguments& arguments, const std::string& name);

/// Says so if the game failed its trial, or does not run from a copy of its files.
void warn_of_failures(const Arguments& arguments, const GameCandidate& candidate);

}  // namespace arena::cli
