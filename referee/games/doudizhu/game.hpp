#pragma once

#include "referee/rules/game.hpp"

namespace arena::doudizhu {

const Game& game();

}  // namespace arena::doudizhu
