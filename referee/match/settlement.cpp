#include "referee/match/settlement.hpp"

#include <algorithm>
#include <limits>

namespace arena {
namespace {

Outcome forfeit(std::span<const SeatRecord> seats) {
  Outcome outcome{.reason = "forfeit"};
  for (int team = 0; const SeatRecord& seat : seats) {
    outcome.seats.push_back({.team = team++, .points = seat.fault ? 0.0 : 1.0});
  }
  return outcome;
}

}  // namespace

bool is_contested(std::span<const SeatRecord> seats) {
  int sound = 0;
  for (const SeatRecord& seat : seats) {
    if (seat.fault && seat.fault->kind == FaultKind::abandoned) return false;
    if (!seat.fault) ++sound;
  }
  return sound >= 2;
}

bool goes_on(const GameInfo& game, const State& state, std::span<const SeatRecord> seats) {
  const auto has_faulted = [](const SeatRecord& seat) { return seat.fault.has_value(); };
  if (!game.is_plug_in() || std::ranges::none_of(seats, has_faulted)) return is_contested(seats);
  // A game that mostly lists its actions may still leave the list out of a turn.
  const auto is_stranded = [&](int seat) { return seats[seat].fault && state.legal(seat).empty(); };
  return is_contested(seats) && game.lists_actions &&
         std::ranges::none_of(state.to_move(), is_stranded);
}

Outcome settle(std::optional<Outcome> played, std::span<const SeatRecord> seats) {
  Outcome outcome = played ? std::move(*played) : forfeit(seats);
  const double lowest = std::ranges::min(outcome.seats, {}, &Placing::points).points;

  std::vector<std::pair<int, int>> merits;  // How long a seat lasted, then how well it played.
  for (std::size_t i = 0; i < seats.size(); ++i) {
    if (const auto& fault = seats[i].fault) {
      // One who never came back is last, however long the stand-in lasted for them.
      merits.emplace_back(
          fault->kind == FaultKind::abandoned ? std::numeric_limits<int>::min() : fault->turn, 0);
      outcome.seats[i].points = lowest;
    } else {
      merits.emplace_back(std::numeric_limits<int>::max(), -outcome.seats[i].rank);
    }
  }
  rank_by(merits, outcome);
  return outcome;
}

}  // namespace arena
