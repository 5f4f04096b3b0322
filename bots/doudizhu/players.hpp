#pragma once

#include "bots/player.hpp"

namespace arena::bots {

Players doudizhu_players();

}  // namespace arena::bots
