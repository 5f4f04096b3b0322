#pragma once

#include "referee/rules/game.hpp"

namespace arena::snake {

const Game& game();

}  // namespace arena::snake
