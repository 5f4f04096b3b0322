#pragma once

#include <functional>
#include <string>
#include <vector>

namespace arena {

/// A game's own moves as `State::legal` lists them, in the same order.
template <typename Move>
std::vector<std::string> action_texts(const std::vector<Move>& moves, const auto& text_of) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move& move : moves) texts.push_back(std::invoke(text_of, move));
  return texts;
}

}  // namespace arena
