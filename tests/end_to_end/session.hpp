#pragma once

#include <gmock/gmock.h>

#include "arena/store/sqlite.hpp"
#include "tests/support/arena_program.hpp"

namespace arena::testing {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

/// One field of every object in a list.
inline Json column(const Json& list, const char* field) {
  Json values = Json::array();
  for (const Json& item : list) values.push_back(item.at(field));
  return values;
}

/// A user at the command line, who can also query the database.
class Session : public ArenaTest {
 protected:
  /// No bot loses on time under it, however loaded the machine is.
  const Words unhurried{"--move-ms", "100000", "--startup-ms", "100000"};
  const std::string starter =
      "mine=" + join_words({python(), source_path("examples/python/bot.py")});

  sql::Connection database(const std::string& file = "arena.db") const {
    return {folder / file, [](int) { return true; }};
  }

  bool exists(const std::string& file) const { return std::filesystem::exists(folder / file); }

  int stored_matches() const {
    if (!exists("arena.db") || database().value<int>("PRAGMA user_version") == 0) return 0;
    return *database().value<int>("SELECT count(*) FROM matches");
  }

  /// Every tournament match, with its seats and actions but without ids and times.
  std::vector<std::string> content_of(const std::string& file) const {
    sql::Connection db = database(file);
    sql::Rows rows = db.query(R"(
        SELECT fixture || ' ' || seed || ' ' ||
               (SELECT group_concat(name || ':' || rank || ':' || points || coalesce(fault, ''))
                FROM seats JOIN entrants e ON e.id = entrant_id WHERE match_id = m.id) || ' ' ||
               (SELECT group_concat(action) FROM steps WHERE match_id = m.id)
        FROM matches m ORDER BY fixture)");
    std::vector<std::string> matches;
    while (rows.next()) matches.push_back(rows.get<std::string>());
    return matches;
  }
};

}  // namespace arena::testing
