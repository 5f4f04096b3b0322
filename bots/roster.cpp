#include "bots/roster.hpp"

#include "bots/doudizhu/players.hpp"
#include "bots/duel/players.hpp"
#include "bots/rps/players.hpp"
#include "bots/snake/players.hpp"
#include "bots/wuxing/players.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::bots {
namespace {

Players players_for(std::string_view game) {
  if (game == "snake") return snake_players();
  if (game == "doudizhu") return doudizhu_players();
  if (game == "rps") return rps_players();
  if (game == "wuxing") return wuxing_players();
  if (game == "duel") return duel_players();
  return {.random = any_legal_action};
}

}  // namespace

Player find_player(std::string_view game, std::string_view name) {
  const Players players = players_for(game);
  Player player = nullptr;
  if (name == "random") player = players.random;
  if (name == "greedy") player = players.greedy;
  if (name == "search") player = players.search;
  if (player == nullptr) {
    throw UsageError("no house bot {} plays {}", in_quotes(name), in_quotes(game));
  }
  return player;
}

}  // namespace arena::bots
