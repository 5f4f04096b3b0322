#include "referee/text/spelling.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "referee/text/unicode.hpp"

namespace arena {
namespace {

/// Insertions, deletions, substitutions and swaps of neighbours cost one each.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::string> nearest_name(std::string_view typed,
                                        const std::vector<std::string>& known) {
  const std::string word = ascii_lowercase(typed.substr(0, 200));
  std::optional<std::string> nearest;
  std::size_t too_far = std::min(word.size(), 3 + word.size() / 8);
  for (const std::string& name : known) {
    const std::string lower = ascii_lowercase(name);
    const bool abbreviates = word.size() >= 3 && lower.starts_with(word);
    const std::size_t distance = std::min(edit_distance(word, lower), abbreviates ? 2 : too_far);
    if (distance < too_far) {
      too_far = distance;
      nearest = name;
    }
  }
  return nearest;
}

UsageError unknown_name(std::string_view kind, std::string_view typed,
                        const std::vector<std::string>& known) {
  std::string advice;
  if (const auto nearest = nearest_name(typed, known)) {
    advice = fmt::format("; did you mean {}?", in_quotes(*nearest));
  } else if (known.empty()) {
    advice = "; there are none";
  } else if (known.size() <= 24) {
    advice = printable(fmt::format("; choose from {}", fmt::join(known, ", ")));
  }
  return UsageError("unknown {} {}{}", kind, in_quotes(typed), advice);
}

std::string counted(long count, std::string_view singular, std::string_view plural) {
  return fmt::format("{} {}", count, count == 1 ? singular : plural);
}

}  // namespace arena
