#pragma once

#include <string>
#include <vector>

namespace arena {

/// Every view of one position, as JSON. A view that is the same as the spectators' is left empty.
struct Frame {
  std::string spectators;
  std::string full;
  std::vector<std::string> seats;

  bool operator==(const Frame&) const = default;

  std::size_t bytes() const {
    std::size_t total = spectators.size() + full.size();
    for (const std::string& view : seats) total += view.size();
    return total;
  }
};

}  // namespace arena
