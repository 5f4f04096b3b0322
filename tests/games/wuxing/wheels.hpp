#pragma once

#include <map>

#include "referee/games/wuxing/position.hpp"

namespace arena::wuxing {

/// A match of 200 plies in which both hands are empty.
inline Position position_with(int ply, const std::map<Cell, Piece>& pieces,
                              std::uint64_t seed = 1) {
  Json cells(centre + 1, nullptr);
  for (const auto& [cell, piece] : pieces) {
    cells[cell] = {{"seat", piece.seat}, {"element", element_names[piece.element]}};
  }
  const Json view{
      {"ply", ply}, {"plies", 200}, {"cells", cells}, {"hands", Json(2, Json::array())}};
  return {Wheel::from_view(view), seed};
}

}  // namespace arena::wuxing
