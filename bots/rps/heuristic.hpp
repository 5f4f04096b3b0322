#pragma once

#include "referee/games/rps/table.hpp"

namespace arena::rps {

/// Duels whenever it can, since only an empty hand escapes, and counts cards to choose its own. It
/// reads nothing on the table that the seat could not know.
Move greedy_move(const Table& table, int seat, Rng& rng);

/// The card that `greedy_move` would play against that rival.
Card greedy_card(const Table& table, int seat, int rival, Rng& rng);

}  // namespace arena::rps
