#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/text/usage_error.hpp"

namespace arena {

/// The known name that `typed` is most likely a slip for, if any is close.
std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& known);

/// "unknown game 'snek'; did you mean 'snake'?", or with the choices where none is close.
UsageError unknown_name(std::string_view kind, std::string_view typed,
                        const std::vector<std::string>& known);

/// "1 match", "2 matches".
std::string counted(long count, std::string_view singular, std::string_view plural);

}  // namespace arena
