#include "arena/cluster/outfit.hpp"

#include <fmt/core.h>

#include "arena/store/bundle_folder.hpp"
#include "arena/submissions/bundle.hpp"
#include "arena/tournament/registered_game.hpp"
#include "referee/foreign/plug_in.hpp"
#include "referee/games/catalogue.hpp"
#include "referee/match/protocol.hpp"
#include "referee/text/unicode.hpp"

namespace arena::cluster {
namespace {

constexpr int game_memory_mb = 2048;

void check_version(std::string_view what, int theirs, int ours) {
  if (theirs == ours) return;
  throw std::runtime_error(
      fmt::format("the run needs version {} of {}, and the worker has version {}; upgrade the {}",
                  theirs, what, ours, theirs > ours ? "worker" : "coordinator"));
}

const Game& built_in_game(const Ruleset& ruleset) {
  const Game& newest = find_game(ruleset.game);
  try {
    return find_game(ruleset.game, ruleset.rules_version);
  } catch (const std::runtime_error&) {
    check_version(fmt::format("the {} rules", ruleset.game), ruleset.rules_version,
                  newest.info().rules_version);
    throw;
  }
}

Terms agreed_terms(Broker& broker, const WorkerSettings& settings, const Announcement& run) {
  check_version("the cluster protocol", run.protocol, cluster_protocol);
  Terms terms = fetch_terms(broker, run.session, run.terms);
  check_version("the bot protocol", terms.bot_protocol, protocol_version);
  terms.policy.trusted = settings.trusted;
  return terms;
}

}  // namespace

Outfit::Outfit(Broker& broker, const WorkerSettings& settings, const Announcement& run)
    : broker_(broker),
      settings_(settings),
      session_(run.session),
      terms_(agreed_terms(broker, settings, run)),
      builds_(settings.builds, terms_.policy) {
  if (!terms_.plug_in.is_null()) plug_in_ = plug_in_game();
  terms_.conditions.game = plug_in_ ? plug_in_.get() : &built_in_game(terms_.ruleset);
}

/// Here the game is a stranger's program, so it is run as a submitted bot is.
std::unique_ptr<Game> Outfit::plug_in_game() {
  const Json& registration = terms_.plug_in;
  BuildCache cache(settings_.builds, {.trusted = settings_.trusted, .memory_mb = game_memory_mb});
  Command command =
      built(cache, registration.at("bundle"), {.run = registration.at("words")}, game_bundle_hash);
  return make_plug_in_game(PlugIn::from_json(registration), [command] { return command; });
}

Bot Outfit::bot(const Player& player) {
  const std::scoped_lock lock(mutex_);
  Bot bot = player.bot;
  const auto known = commands_.find(bot.entrant.id);
  if (known != commands_.end() &&
      (bot.bundle.empty() || std::filesystem::exists(known->second.folder))) {
    bot.command = known->second;
    return bot;
  }
  try {
    bot.command = commands_[bot.entrant.id] = command_for(player);
    return bot;
  } catch (const BrokerError&) {
    throw;
  } catch (const std::exception& error) {
    throw std::runtime_error(
        fmt::format("it cannot run {}: {}", in_quotes(bot.entrant.name), error.what()));
  }
}

std::string Outfit::caveat() const {
  return has_other_house_bots_ ? "its house bots are another build, and may play differently" : "";
}

Command Outfit::command_for(const Player& player) {
  const Bot& bot = player.bot;
  if (!bot.bundle.empty()) return built(builds_, bot.bundle, player.recipe, bundle_hash);
  if (bot.entrant.kind != "house") return terms_.policy.applied_to_own(own_command(bot));
  if (!is_house_bot(bot.entrant.command)) throw std::runtime_error("it has no such house bot");
  const Bot ours = house_bot(terms_.ruleset.game, bot.entrant.name, bot.entrant.command);
  has_other_house_bots_ = ours.entrant.hash != bot.entrant.hash;
  return terms_.policy.applied_to_own(ours.command);
}

Command Outfit::built(BuildCache& cache, const std::string& bundle, const Recipe& recipe,
                      BundleHasher hash_of) {
  if (recipe.run.empty()) throw std::runtime_error("its recipe runs nothing");
  const auto fetch = [&](const std::filesystem::path& folder) {
    settings_.say(fmt::format("Fetching and building {:.12}.", printable(bundle)));
    write_bundle(fetch_bundle(broker_, session_, bundle, hash_of), folder);
  };
  return cache.build(bundle, recipe, fetch).command;
}

/// A command is not fetched. This machine must have the same files at the same paths.
Command Outfit::own_command(const Bot& bot) const {
  if (!settings_.allow_commands) {
    throw std::runtime_error(
        "that is a command-line bot; submit it with `arena bot add`, or start the worker with "
        "--allow-commands");
  }
  if (const auto path = bot.changed_file()) {
    throw std::runtime_error(
        fmt::format("its {} is missing or differs from the coordinator's", printable(*path)));
  }
  std::vector<std::string> words = bot.command.words;
  const std::filesystem::path program = words.at(0);
  if (!std::filesystem::exists(program)) words[0] = program.filename();
  const std::filesystem::path& folder = bot.command.folder;
  if (std::filesystem::is_directory(folder)) return resolve_command(std::move(words), folder);
  return resolve_command(std::move(words), std::filesystem::current_path());
}

}  // namespace arena::cluster
