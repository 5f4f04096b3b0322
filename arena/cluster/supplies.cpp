#include "arena/cluster/supplies.hpp"

#include "arena/cluster/record_codec.hpp"
#include "arena/tournament/game_library.hpp"
#include "referee/match/digest.hpp"
#include "referee/match/protocol.hpp"

namespace arena::cluster {
namespace {

/// Each machine has its own build of an interpreter, so that need not be the same file.
bool is_interpreter_of(const Bot& bot, const std::filesystem::path& program) {
  std::error_code missing;
  const auto on_path = find_on_path(program.filename().native());
  const bool is_installed = program.native().starts_with("/usr/") ||
                            (on_path && std::filesystem::equivalent(*on_path, program, missing));
  return is_installed && bot.command.words.size() > 1;
}

}  // namespace

Supplies::Supplies(const std::filesystem::path& database, const Plan& plan)
    : store_(database, Store::Access::read) {
  Terms terms{protocol_version, plan.conditions.ruleset(), plan.conditions,
              Policy::from_json(plan.policy), plan.affinity};
  terms.policy.trusted = false;
  if (const auto registration = registration_of(store_, terms.ruleset)) {
    terms.plug_in = *registration;
    bundles_.insert(registration->at("bundle").get<std::string>());
  }
  terms_ = terms.encode();
  terms_hash_ = digest(terms_);
}

Order Supplies::order_for(const Assignment& assignment) {
  const std::scoped_lock lock(mutex_);
  Order order{assignment.fixture.number, assignment.fixture.seed, terms_hash_};
  for (const Bot* bot : assignment.seating) {
    const Id id = bot->entrant.id;
    if (!players_.contains(id)) players_[id] = describe(*bot);
    order.players.push_back(players_[id]);
  }
  return order;
}

Player Supplies::describe(const Bot& bot) {
  Player player{bot};
  Bot& sent = player.bot;
  if (!bot.bundle.empty()) {
    player.recipe = store_.bundle_recipe(bot.bundle).value();
    bundles_.insert(bot.bundle);
  }
  if (!bot.bundle.empty() || bot.entrant.kind == "house") {
    sent.command = {};
    sent.files.clear();
    return player;
  }
  if (is_interpreter_of(bot, bot.command.words[0])) sent.files.erase(bot.command.words[0]);
  // As they are now, which after `resume --allow-changed` is not as they were entered.
  for (auto& [path, hash] : sent.files) {
    if (std::filesystem::exists(path)) hash = file_digest(path);
  }
  return player;
}

std::string Supplies::file(const std::string& hash) {
  if (hash == terms_hash_) return terms_;
  const std::scoped_lock lock(mutex_);
  if (!bundles_.contains(hash)) throw std::runtime_error("it is no part of this run");
  return pack(files_json(store_.bundle_files(hash)));
}

}  // namespace arena::cluster
