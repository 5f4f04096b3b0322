#include "arena/tournament/game_library.hpp"

#include "arena/tournament/bot.hpp"
#include "referee/games/catalogue.hpp"

namespace arena {

const Game& game_named(Store& /*store*/, std::string_view name) { return find_game(name); }

const Game& game_of(Store& /*store*/, const Ruleset& ruleset) {
  return find_game(ruleset.game, ruleset.rules_version);
}

std::vector<const Game*> known_games(Store& /*store*/) {
  return {catalogue().begin(), catalogue().end()};
}

std::vector<std::string> house_bots_of(const Game& game) {
  if (!game.info().lists_actions) return {};
  if (game.info().is_plug_in()) return {"random"};
  return {house_bot_names.begin(), house_bot_names.end()};
}

std::optional<std::string> stand_in_of(const Game& game) {
  if (!game.info().lists_actions) return std::nullopt;
  return game.info().is_plug_in() ? "random" : "greedy";
}

std::optional<std::string> viewer_of(Store& /*store*/, std::string_view /*game*/) {
  return std::nullopt;
}

}  // namespace arena
