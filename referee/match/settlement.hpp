#pragma once

#include <optional>
#include <span>

#include "referee/match/record.hpp"
#include "referee/rules/game.hpp"

namespace arena {

/// A match goes on while at least two seats have not faulted, unless it is abandoned.
bool is_contested(std::span<const SeatRecord> seats);

/// The same, but it also ends at a fault where no stand-in could play on.
bool goes_on(const GameInfo& game, const State& state, std::span<const SeatRecord> seats);

/// The result once faults are paid for. `played` is the game's own, or none if it was cut short.
/// A faulty seat ranks below all that lasted longer, and gets the match's lowest points.
Outcome settle(std::optional<Outcome> played, std::span<const SeatRecord> seats);

}  // namespace arena
