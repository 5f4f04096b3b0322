// Plug-in games: their versions, their renderers and the frames of their matches.

#include "arena/store/store.hpp"

namespace arena {

void Store::put_game(const StoredGame& game) {
  transaction([&] {
    db_.run(R"(
        INSERT OR REPLACE INTO games
        VALUES (?, ?, (SELECT coalesce(max(sequence), 0) + 1 FROM games), ?, ?, ?, ?))",
            game.name, game.rules_version, game.registration.at("bundle").get<std::string>(),
            game.registration.dump(), game.origin.dump(), utc_now());
  });
}

std::vector<StoredGame> Store::game_versions(std::string_view name) {
  std::vector<StoredGame> versions;
  sql::Rows rows = db_.query(R"(
      SELECT name, rules_version, registration, origin
      FROM games WHERE name = ? ORDER BY sequence DESC)",
                             name);
  while (rows.next()) {
    StoredGame& game = versions.emplace_back();
    rows.read(game.name, game.rules_version);
    game.registration = Json::parse(rows.get<std::string>());
    game.origin = Json::parse(rows.get<std::string>());
  }
  return versions;
}

std::vector<std::string> Store::plug_in_names() {
  std::vector<std::string> names;
  sql::Rows rows = db_.query("SELECT DISTINCT name FROM games ORDER BY name");
  while (rows.next()) names.push_back(rows.get<std::string>());
  return names;
}

void Store::put_viewer(const std::string& game, const std::string& source) {
  transaction([&] { db_.run("INSERT OR REPLACE INTO viewers VALUES (?, ?)", game, source); });
}

std::optional<std::string> Store::viewer(std::string_view game) {
  return db_.value<std::string>("SELECT source FROM viewers WHERE game = ?", game);
}

void Store::add_frames(const StoredMatch& match) {
  for (int turn = 0; const Frame& frame : match.record.frames) {
    const auto add = [&](const std::string& audience, const std::string& view) {
      if (view.empty()) return;
      db_.run("INSERT INTO frames VALUES (?, ?, ?, ?)", match.id, turn, audience, view);
    };
    add("public", frame.spectators);
    add("full", frame.full);
    for (int seat = 0; const std::string& view : frame.seats) add(std::to_string(seat++), view);
    ++turn;
  }
}

void Store::read_frames(StoredMatch& match) {
  std::vector<Frame>& frames = match.record.frames;
  frames.clear();
  sql::Rows rows = db_.query(
      "SELECT turn, audience, view FROM frames WHERE match_id = ? ORDER BY turn", match.id);
  while (rows.next()) {
    if (rows.get<int>() >= std::ssize(frames)) {
      frames.emplace_back().seats.resize(match.record.seats.size());
    }
    Frame& frame = frames.back();
    const auto audience = rows.get<std::string>();
    if (audience == "public") {
      rows.read(frame.spectators);
    } else {
      rows.read(audience == "full" ? frame.full : frame.seats.at(std::stoi(audience)));
    }
  }
}

}  // namespace arena
