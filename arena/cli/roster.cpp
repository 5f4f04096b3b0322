#include "arena/cli/roster.hpp"

#include "referee/text/spelling.hpp"
#include "referee/text/unicode.hpp"

namespace arena::cli {
namespace {

bool names_a_file(const BotRequest& request) {
  std::error_code unreachable;
  return std::filesystem::is_regular_file(request.folder / request.what, unreachable);
}

/// A path is run as it stands, and never looked for on PATH.
Bot bot_at_path(const std::string& game, const BotRequest& request) {
  const std::filesystem::path path = request.folder / request.what;
  std::string name = request.name;
  if (name.empty()) name = is_house_bot(path.stem().native()) ? path.filename() : path.stem();
  return command_bot(game, name, {path}, request.folder);
}

Bot find_bot(const std::string& game, const BotRequest& request) {
  const auto& [name, what, folder, clock, origin] = request;
  if (is_house_bot(what)) return house_bot(game, name.empty() ? what : name, what);
  if (names_a_file(request)) return bot_at_path(game, request);
  if (!name.empty()) return command_bot(game, name, split_words(what), folder);

  // From the second character on, so that a name may begin with '='.
  if (const auto equals = what.find('=', 1); equals != std::string::npos) {
    check_bot_name(what.substr(0, equals));
    return find_bot(game, {tidied(what.substr(0, equals)), what.substr(equals + 1), folder});
  }
  if (what.find(' ') != std::string::npos) {
    throw UsageError("there is no file {}; a command needs a name, as in {}", in_quotes(what),
                     in_quotes("mine=" + what));
  }
  if (what.find_first_of("/.") != std::string::npos) {
    throw UsageError("there is no program or script {}", in_quotes(what));
  }
  throw unknown_name("bot", what, {house_bot_names.begin(), house_bot_names.end()});
}

Bot resolve_request(const std::string& game, const BotRequest& request) try {
  Bot bot = find_bot(game, request);
  const Entrant& entrant = bot.entrant;
  if (is_house_bot(entrant.name) && (entrant.kind != "house" || entrant.command != entrant.name)) {
    throw UsageError("{} is a house bot's name; choose another with NAME=COMMAND",
                     in_quotes(entrant.name));
  }
  bot.clock = request.clock;
  return bot;
} catch (const UsageError& error) {
  if (request.origin.empty()) throw;
  throw UsageError("{}: {}", request.origin, error.what());
}

}  // namespace

std::vector<Bot> Roster::resolve() const {
  std::vector<Bot> bots;
  bots.reserve(requests.size());
  for (const BotRequest& request : requests) bots.push_back(resolve_request(game, request));
  return bots;
}

Json Roster::to_json() const {
  Json json{{"game", game}, {"bots", Json::array()}};
  for (const auto& [name, what, folder, clock, origin] : requests) {
    json["bots"].push_back({{"name", name},
                            {"what", what},
                            {"folder", folder.native()},
                            {"clock", clock_json(clock)}});
  }
  return json;
}

Roster Roster::from_json(const Json& json) {
  Roster roster{json.at("game")};
  for (const Json& bot : json.at("bots")) {
    roster.requests.push_back({bot.at("name"), bot.at("what"), bot.at("folder").get<std::string>(),
                               clock_from_json(bot.at("clock"))});
  }
  return roster;
}

}  // namespace arena::cli
