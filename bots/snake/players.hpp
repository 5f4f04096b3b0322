#pragma once

#include "bots/player.hpp"

namespace arena::bots {

Players snake_players();

}  // namespace arena::bots
