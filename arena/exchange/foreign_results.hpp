#pragma once

#include <functional>
#include <string_view>

#include "arena/store/rows.hpp"

namespace arena {

/// A match from a results file.
struct ForeignResult {
  int line = 0;
  std::string game;               ///< Empty if the file does not say.
  std::vector<Entrant> entrants;  ///< By seat, with what the file says of them.
  StoredMatch match;              ///< `started_at` is empty if the file does not say.
};

/// Throws LineError at the first row that is wrong or could be read two ways.
void for_each_foreign_result(std::string_view text,
                             const std::function<void(ForeignResult&)>& visit);

}  // namespace arena
