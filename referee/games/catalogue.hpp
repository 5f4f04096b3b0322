#pragma once

#include <span>
#include <string_view>

#include "referee/rules/game.hpp"

namespace arena {

/// Every built-in game, under its current rules.
std::span<const Game* const> catalogue();

/// Throws UsageError for an unknown name.
const Game& find_game(std::string_view name);

/// The rules that a stored match was played under. Throws if this build does not have them.
const Game& find_game(std::string_view name, int rules_version);

}  // namespace arena
