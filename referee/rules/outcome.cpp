#include "referee/rules/outcome.hpp"

#include <utility>

namespace arena {

Outcome head_to_head(std::optional<int> winner, std::string reason) {
  Outcome outcome{{{.team = 0, .points = 0.5}, {.team = 1, .points = 0.5}}, std::move(reason)};
  if (winner) {
    outcome.seats[*winner].points = 1;
    outcome.seats[1 - *winner].points = 0;
    outcome.seats[1 - *winner].rank = 2;
  }
  return outcome;
}

}  // namespace arena
