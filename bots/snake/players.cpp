#include "bots/snake/players.hpp"

#include "referee/games/snake/position.hpp"

namespace arena::bots {
namespace {

std::string any_safe_direction(const Turn& turn, Rng& rng) {
  const auto position = snake::Position::from_view(turn.observation);
  std::vector<std::string> safe;
  for (const snake::Direction direction : snake::directions) {
    if (!position.is_fatal(turn.seat, direction)) {
      safe.emplace_back(snake::direction_names[static_cast<int>(direction)]);
    }
  }
  return rng.pick(safe.empty() ? turn.legal : safe);
}

}  // namespace

Players snake_players() { return {.random = any_safe_direction}; }

}  // namespace arena::bots
