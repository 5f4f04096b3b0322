#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string_view>

#include "referee/text/unicode.hpp"

namespace arena {

/// The finite number that is the whole of the text, blanks and a plus sign aside.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || end != text.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace arena
