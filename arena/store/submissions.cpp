// Submitted bots: their files, and which version of each is playing.

#include <set>

#include "arena/store/store.hpp"
#include "referee/match/digest.hpp"

namespace arena {

void Store::add_bundle(const std::string& hash, const Recipe& recipe, const BundleFiles& files) {
  transaction([&] {
    if (bundle_recipe(hash)) return;
    db_.run(
        "INSERT INTO bundles VALUES (?, ?, ?)", hash, recipe.language,
        Json{{"build", recipe.build}, {"run", recipe.run}, {"protocol", recipe.protocol}}.dump());
    for (const auto& [path, bytes] : files) {
      const std::string content = digest(bytes);
      db_.run("INSERT OR IGNORE INTO contents VALUES (?, ?)", content, sql::Blob{bytes});
      db_.run("INSERT INTO bundle_files VALUES (?, ?, ?)", hash, path, content);
    }
  });
}

std::optional<Recipe> Store::bundle_recipe(const std::string& hash) {
  sql::Rows row = db_.query("SELECT language, recipe FROM bundles WHERE hash = ?", hash);
  if (!row.next()) return std::nullopt;
  const auto language = row.get<std::string>();
  const Json commands = Json::parse(row.get<std::string>());
  return Recipe{language, commands.at("build"), commands.at("run"),
                commands.value("protocol", "native")};
}

BundleFiles Store::bundle_files(const std::string& hash) {
  BundleFiles files;
  sql::Rows rows = db_.query(R"(
      SELECT path, bytes FROM bundle_files JOIN contents ON hash = content_hash
      WHERE bundle_hash = ?)",
                             hash);
  while (rows.next()) {
    const auto path = rows.get<std::string>();
    rows.read(files[path]);
  }
  return files;
}

void Store::submit(Id entrant, Id trial_match, const std::string& build_output) {
  transaction([&] {
    db_.run(R"(
        INSERT OR REPLACE INTO submissions
        VALUES (?, (SELECT coalesce(max(sequence), 0) + 1 FROM submissions), ?, NULL, ?, ?))",
            entrant, utc_now(), trial_match, build_output);
  });
}

void Store::retire(Id entrant) {
  transaction([&] {
    db_.run("UPDATE submissions SET retired_at = ? WHERE entrant_id = ? AND retired_at IS NULL",
            utc_now(), entrant);
  });
}

std::vector<Submission> Store::submissions(const std::optional<std::string>& game) {
  std::vector<Submission> found;
  std::set<std::pair<std::string, std::string>> playing;
  sql::Rows rows = db_.query(R"(
      SELECT id, language, submitted_at, retired_at, trial_match_id,
             coalesce(json_extract(recipe, '$.protocol'), 'native')
      FROM submissions JOIN entrants ON id = entrant_id JOIN bundles USING (hash)
      WHERE ?1 IS NULL OR game = ?1 ORDER BY game, name, sequence DESC)",
                             game);
  while (rows.next()) {
    Submission& s = found.emplace_back(Submission{entrant(rows.get<Id>())});
    rows.read(s.language, s.submitted_at, s.retired_at, s.trial_match, s.protocol);
    s.is_playing = !s.retired_at && playing.emplace(s.entrant.game, s.entrant.name).second;
  }
  return found;
}

std::string Store::build_output(Id entrant) {
  return db_
      .value<std::string>("SELECT build_output FROM submissions WHERE entrant_id = ?", entrant)
      .value_or("");
}

}  // namespace arena
