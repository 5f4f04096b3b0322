#include "referee/rules/game.hpp"

#include <algorithm>
#include <charconv>

#include "referee/text/spelling.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

Json checked_value(const OptionSpec& spec, const Json& value) {
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  const auto* integer = std::get_if<OptionSpec::Integer>(&spec.kind);
  if (integer == nullptr) {
    if (!is_utf8(text)) throw UsageError("option {} must be UTF-8 text", spec.name);
    return text;
  }
  const std::string_view digits = trimmed(text);
  int number = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
  if (error != std::errc{} || end != digits.end() || number < integer->min ||
      number > integer->max) {
    throw UsageError("option {} takes a whole number from {} to {}, not {}", spec.name,
                     integer->min, integer->max, in_quotes(text));
  }
  return number;
}

}  // namespace

Json OptionSpec::fallback() const {
  return std::visit([](const auto& typed) { return Json(typed.fallback); }, kind);
}

void Game::check_seats(int seats) const {
  if (seats >= info_.min_seats && seats <= info_.max_seats) return;
  const std::string range = info_.min_seats == info_.max_seats
                                ? std::to_string(info_.min_seats)
                                : fmt::format("{} to {}", info_.min_seats, info_.max_seats);
  throw UsageError("{} is played with {} seats, not {}", info_.name, range, seats);
}

Json Game::configure(const Json& given) const {
  Json options = Json::object();
  std::vector<std::string> names;
  for (const OptionSpec& spec : info_.options) {
    names.push_back(spec.name);
    options[spec.name] =
        given.contains(spec.name) ? checked_value(spec, given[spec.name]) : spec.fallback();
  }
  for (const auto& option : given.items()) {
    if (!options.contains(option.key())) {
      throw unknown_name(info_.name + " option", option.key(), names);
    }
  }
  check_options(options);
  return options;
}

}  // namespace arena
