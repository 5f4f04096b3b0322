#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "arena/submissions/submitted_bots.hpp"

namespace arena::cli {

/// One bot as the user named it.
struct BotRequest {
  std::string name;  ///< Empty: taken from `what`.
  std::string what;  ///< A BOT argument, or with a name, a command.
  std::filesystem::path folder;
  TimeControl clock;
  std::string origin;  ///< Where it was written, for messages. Empty on the command line.
};

/// Who is to play, in a form that can be stored and looked up again.
struct Roster {
  std::string game;
  std::vector<BotRequest> requests;
  /// If set, every submitted bot of the game plays too, on this clock.
  std::optional<TimeControl> all_submitted;

  /// Throws UsageError for a bot that is unknown or cannot be run. Stores nothing.
  std::vector<Bot> resolve(SubmittedBots& submitted) const;
  /// The same for rules that the store need not have.
  std::vector<Bot> resolve(SubmittedBots& submitted, const Game& rules) const;
  /// For a ladder under way: of `all_submitted`, what no longer builds is left out with a warning.
  std::vector<Bot> resolve_what_builds(SubmittedBots& submitted) const;

  Json to_json() const;
  static Roster from_json(const Json& json);
};

inline constexpr const char* bot_syntax =
    "BOT is a house bot (random, greedy, search), a submitted bot (NAME or NAME@VERSION), the path "
    "of a\nprogram or script, or NAME=COMMAND. A COMMAND is split into words as a shell would, "
    "and run\nwithout one.";

}  // namespace arena::cli
