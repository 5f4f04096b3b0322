#pragma once

#include "referee/games/snake/position.hpp"

namespace arena::snake {

/// How many more cells the seat can reach first than its opponent can. A body's cell counts from
/// the turn on which the tail leaves it.
int territory_lead(const Position& position, int seat);

}  // namespace arena::snake
