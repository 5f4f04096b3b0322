// Entrants and rulesets: who played, and under what.

#include "arena/store/store.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena {
namespace {

constexpr std::string_view select_entrants =
    R"(
    SELECT id, game, name, version, hash, kind, command, created_at,
           NOT EXISTS (SELECT 1 FROM entrants WHERE game = e.game AND name = e.name AND id != e.id)
    FROM entrants e)";

Entrant read_entrant(sql::Rows& row) {
  Entrant e;
  row.read(e.id, e.game, e.name, e.version, e.hash, e.kind, e.command, e.created_at,
           e.is_only_version);
  return e;
}

}  // namespace

Entrant Store::enter(const Entrant& candidate) {
  const std::string& game = candidate.game;
  const std::string& name = candidate.name;
  std::optional<Id> id;
  transaction([&] {
    id = entrant_id(candidate);
    if (id) return;
    if (!candidate.is_person() && person_named(name)) {
      throw UsageError("{} is a person's name; give the bot another", in_quotes(name));
    }
    const auto newest =
        db_.value<int>("SELECT max(version) FROM entrants WHERE game = ? AND name = ?", game, name);
    const bool is_free =
        candidate.version > 0 &&
        !db_.value<Id>("SELECT id FROM entrants WHERE game = ? AND name = ? AND version = ?", game,
                       name, candidate.version);
    id = db_.insert(R"(
        INSERT INTO entrants (game, name, version, hash, kind, command, created_at)
        VALUES (?, ?, ?, ?, ?, ?, ?))",
                    game, name, is_free ? candidate.version : newest.value_or(0) + 1,
                    candidate.hash, candidate.kind, candidate.command, utc_now());
    if (!newest) return;
    for (auto& [known_id, known] : entrants_) {
      if (known.game == game && known.name == name) known.is_only_version = false;
    }
  });
  return entrant(*id);
}

std::optional<Id> Store::entrant_id(const Entrant& candidate) {
  return db_.value<Id>("SELECT id FROM entrants WHERE game = ? AND name = ? AND hash = ?",
                       candidate.game, candidate.name, candidate.hash);
}

const Entrant& Store::entrant(Id id) {
  if (const auto known = entrants_.find(id); known != entrants_.end()) return known->second;
  sql::Rows row = db_.query(std::string(select_entrants) + " WHERE id = ?", id);
  if (!row.next()) throw std::runtime_error("the database lacks entrant " + std::to_string(id));
  return entrants_[id] = read_entrant(row);
}

std::vector<Entrant> Store::entrants(const std::optional<std::string>& game) {
  std::vector<Entrant> found;
  sql::Rows rows = db_.query(
      std::string(select_entrants) + " WHERE ?1 IS NULL OR game = ?1 ORDER BY game, name, version",
      game);
  while (rows.next()) found.push_back(read_entrant(rows));
  return found;
}

Id Store::add_ruleset(const Ruleset& ruleset) {
  const std::string options = ruleset.options.dump();
  Id id = 0;
  transaction([&] {
    db_.run("INSERT OR IGNORE INTO rulesets (game, rules_version, options) VALUES (?, ?, ?)",
            ruleset.game, ruleset.rules_version, options);
    id = *db_.value<Id>(
        "SELECT id FROM rulesets WHERE game = ? AND rules_version = ? AND options = ?",
        ruleset.game, ruleset.rules_version, options);
  });
  return id;
}

const Ruleset& Store::ruleset(Id id) {
  if (const auto known = rulesets_.find(id); known != rulesets_.end()) return known->second;
  sql::Rows row = db_.query("SELECT game, rules_version, options FROM rulesets WHERE id = ?", id);
  if (!row.next()) throw std::runtime_error("the database lacks ruleset " + std::to_string(id));
  return rulesets_[id] = {row.get<std::string>(), row.get<int>(),
                          Json::parse(row.get<std::string>())};
}

std::vector<std::string> Store::games() {
  std::vector<std::string> names;
  sql::Rows rows = db_.query(
      "SELECT game FROM rulesets UNION SELECT game FROM entrants UNION SELECT name FROM games");
  while (rows.next()) names.push_back(rows.get<std::string>());
  return names;
}

}  // namespace arena
