#pragma once

#include <cstdlib>
#include <string>

namespace arena::cli {

/// Empty if the variable is not set.
inline std::string environment_text(const char* name) {
  const char* value = secure_getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace arena::cli
