#pragma once

#include "referee/games/rps/table.hpp"

namespace arena::rps {

/// The chance that a rival picks its cards blindly rather than by the greedy heuristic, judged by
/// how it has played. The table's record must hold all the duels of the seat that asks.
double chance_of_blind_play(const Table& table, int rival, Rng& rng);

}  // namespace arena::rps
