#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "referee/process/command.hpp"

namespace arena::testing {

/// arena, arena-bot or arena-keeper.
std::filesystem::path built_program(std::string_view name);

std::string python();

/// tests/support/unruly_bot.py, with one of its habits and that habit's arguments.
Command unruly_bot(std::vector<std::string> habit);
/// The same as a BOT argument.
std::string unruly_entry(const std::string& name, std::vector<std::string> habit);

/// False for a zombie too.
bool is_alive(pid_t pid);

/// Polls for up to a minute, so that a loaded machine is only slow and never wrong.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace arena::testing
