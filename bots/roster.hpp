#pragma once

#include <string_view>

#include "bots/player.hpp"

namespace arena::bots {

/// The house bot of that name for a game. `random` can play any game that lists its actions.
/// Throws UsageError where there is none.
Player find_player(std::string_view game, std::string_view name);

}  // namespace arena::bots
