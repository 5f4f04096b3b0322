#pragma once

#include "arena/cli/arguments.hpp"

namespace arena::cli {

/// What a tournament file holds beside flags.
struct ConfigFile {
  struct Entry {
    Arguments::Value bot;
    std::string name;
    Arguments clock;  ///< The clock flags that this bot has for itself.
  };

  std::optional<std::string> game;
  std::vector<Entry> entries;
};

/// Reads a TOML file whose keys are the `flags`, and adds them to `arguments` beneath the command
/// line's own. Throws UsageError, naming the line.
ConfigFile read_config_file(const std::filesystem::path& path, const Flags& flags,
                            Arguments& arguments);

}  // namespace arena::cli
