#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "arena/store/rows.hpp"
#include "referee/foreign/bot_protocol.hpp"
#include "referee/process/command.hpp"

namespace arena {

inline constexpr std::array<std::string_view, 3> house_bot_names{"random", "greedy", "search"};

bool is_house_bot(std::string_view name);

/// An entrant that can be run.
struct Bot {
  Entrant entrant;  ///< Its id and version are set once the store has entered it.
  Command command;
  TimeControl clock;
  std::map<std::string, std::string> files;  ///< The digest of each file that the command names.
  std::string bundle;  ///< For a submitted bot: the hash of its files in the store.
  BotProtocol protocol = BotProtocol::native;

  /// What a tournament keeps in order to run the bot again.
  Json launch() const;
  static Bot from_launch(Entrant entrant, const Json& launch);

  /// One of its files that is no longer what was entered.
  std::optional<std::string> changed_file() const;
};

Json clock_json(const TimeControl& clock);
TimeControl clock_from_json(const Json& json);

/// Throws UsageError for a name that is empty, too long or not UTF-8.
void check_bot_name(std::string_view name);

Command house_command(std::string_view player);
Bot house_bot(const std::string& game, const std::string& name, std::string_view player);

/// Throws UsageError if the command cannot be run.
Bot command_bot(const std::string& game, const std::string& name, std::vector<std::string> words,
                const std::filesystem::path& folder);

}  // namespace arena
