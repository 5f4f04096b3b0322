#pragma once

#include <nlohmann/json.hpp>

namespace arena {

/// A JSON value, for everything off the hot path. Objects keep the order that they were built in.
using Json = nlohmann::ordered_json;

}  // namespace arena
