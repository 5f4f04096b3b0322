#pragma once

#include <optional>
#include <string_view>

namespace arena {

/// A file of the web app by its bare name, such as "index.html" or "app.js".
std::optional<std::string_view> web_asset(std::string_view name);

}  // namespace arena
