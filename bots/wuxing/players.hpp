#pragma once

#include "bots/player.hpp"

namespace arena::bots {

Players wuxing_players();

}  // namespace arena::bots
