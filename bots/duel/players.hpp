#pragma once

#include "bots/player.hpp"

namespace arena::bots {

Players duel_players();

}  // namespace arena::bots
