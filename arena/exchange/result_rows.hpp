#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace arena {

/// One row of a results file in any format: its cells that are not empty, by lower-case column.
/// It holds either a whole match (a, b, score) or one seat of a match (match, bot, rank).
struct ResultRow {
  int line = 0;
  std::map<std::string, std::string, std::less<>> cells;
  bool is_whole_match = false;

  /// Empty if absent.
  std::string_view operator[](std::string_view column) const {
    const auto found = cells.find(column);
    return found == cells.end() ? std::string_view("") : found->second;
  }
};

/// Reads CSV as people save it, JSON Lines or a JSON array. Throws LineError.
void for_each_result_row(std::string_view text, const std::function<void(const ResultRow&)>& visit);

}  // namespace arena
