#pragma once

#include "referee/games/duel/moves.hpp"

namespace arena::duel {

/// How much the seat to move likes a move at first sight, from what it can see. Ending the turn
/// and passing are at 0, so a move below that is better left unmade.
int appeal_of(const Table& table, const Move& move);

/// The first of the most appealing moves.
const Move& most_appealing(const Table& table, const Moves& moves);

}  // namespace arena::duel
