#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arena {

/// A program to run. No shell is involved.
struct Command {
  std::vector<std::string> words;  ///< The program's path, then its arguments.
  std::filesystem::path folder;    ///< Where it runs. Empty: where the arena runs.

  bool operator==(const Command&) const = default;
};

/// Splits at blanks, honouring quotes and backslashes as a POSIX shell does, and expands nothing.
std::vector<std::string> split_words(std::string_view line);

/// The inverse: a line that a shell would split into these words.
std::string join_words(const std::vector<std::string>& words);

std::optional<std::filesystem::path> find_on_path(std::string_view name);

/// The command that runs these words from `folder`: the program is looked up, and a script that
/// cannot run by itself gets its interpreter. Throws UsageError, naming what is missing, rather
/// than let a mistyped path lose matches.
Command resolve_command(std::vector<std::string> words, const std::filesystem::path& folder);

/// A program that is installed beside the running one.
std::filesystem::path companion_program(std::string_view name);

}  // namespace arena
