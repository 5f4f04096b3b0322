#pragma once

#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace arena {

/// The user asked for something that cannot be meant. The message says what to change.
class UsageError : public std::runtime_error {
 public:
  template <typename... Args>
  explicit UsageError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

}  // namespace arena
