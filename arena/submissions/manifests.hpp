#pragma once

// Files in which an author says how a bot is made. Each function throws UsageError.

#include "arena/store/rows.hpp"

namespace arena {

Recipe recipe_from_bot_toml(const std::string& bytes);
Recipe recipe_from_cargo_toml(const std::string& bytes);

}  // namespace arena
