#pragma once

#include "referee/rules/game.hpp"

namespace arena::wuxing {

const Game& game();

}  // namespace arena::wuxing
