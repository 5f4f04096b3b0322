#pragma once

#include "referee/rules/game.hpp"

namespace arena::duel {

const Game& game();

}  // namespace arena::duel
