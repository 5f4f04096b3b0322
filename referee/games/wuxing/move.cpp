#include "referee/games/wuxing/move.hpp"

#include <algorithm>

namespace arena::wuxing {

Element element_named(std::string_view name) {
  return elements.at(std::ranges::find(element_names, name) - element_names.begin());
}

Move Move::parse(std::string_view text) {
  const Cell last = text.back() - '0';
  if (text.starts_with("transform")) return {.kind = transform, .to = last};
  const std::size_t start = text.find(' ') + 1;
  const std::string_view middle = text.substr(start, text.rfind(' ') - start);
  if (text.starts_with("move")) return {.kind = move, .from = middle.front() - '0', .to = last};
  return {.kind = place, .element = element_named(middle), .to = last};
}

std::string Move::text() const {
  const auto digit = [](Cell cell) { return static_cast<char>('0' + cell); };
  if (kind == transform) return std::string("transform ") + digit(to);
  if (kind == move) return std::string("move ") + digit(from) + ' ' + digit(to);
  return std::string("place ").append(element_names[element]) + ' ' + digit(to);
}

}  // namespace arena::wuxing
