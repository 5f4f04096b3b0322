#include "referee/match/clock.hpp"

#include <fmt/chrono.h>

namespace arena {

std::string utc_now() { return fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))); }

std::string TimeControl::describe() const {
  if (is_off()) return "no clock";
  std::string text = fmt::format("{} ms a move", move_ms);
  if (bank_ms > 0 || increment_ms > 0)
    text += fmt::format(", bank {}+{} ms", bank_ms, increment_ms);
  return text;
}

}  // namespace arena
