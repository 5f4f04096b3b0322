#pragma once

#include "referee/rules/game.hpp"

namespace arena::rps {

const Game& game();

}  // namespace arena::rps
