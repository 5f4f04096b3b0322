#pragma once

#include "bots/player.hpp"

namespace arena::bots {

Players rps_players();

}  // namespace arena::bots
