#pragma once

#include <chrono>
#include <filesystem>
#include <string>

#include "referee/process/cancellation.hpp"
#include "referee/process/command.hpp"
#include "referee/process/keeper.hpp"

namespace arena {

struct Finished {
  Exit exit;
  bool timed_out = false;
  std::string output;  ///< The head and tail of stdout and stderr together, as valid UTF-8.
};

/// The head and tail of all that a pipe delivers, as valid UTF-8.
std::string read_to_end(const Descriptor& source);

/// Runs a program with no input, and kills it after `limit`. Throws if it is cancelled, or if the
/// host or the sandbox fails, which includes a program that does not exist.
Finished run_to_end(const Command& command, std::chrono::milliseconds limit,
                    const std::filesystem::path& keeper_program = companion_program("arena-keeper"),
                    const Cancellation* cancellation = nullptr);

}  // namespace arena
