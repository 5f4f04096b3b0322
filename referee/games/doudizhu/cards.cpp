#include "referee/games/doudizhu/cards.hpp"

#include <algorithm>

#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::doudizhu {

Cards Cards::parse(std::string_view letters) {
  Cards cards;
  for (const char letter : letters) {
    const std::size_t rank = rank_letters.find(letter);
    if (rank == std::string_view::npos) {
      throw UsageError("cards are written with {}, unlike {}", rank_letters, in_quotes(letters));
    }
    cards += of(rank);
    if (!deck().contains(cards)) {
      throw UsageError("{} holds more of {} than the deck does", in_quotes(letters), letter);
    }
  }
  return cards;
}

std::string Cards::text() const {
  std::string letters;
  for (const Rank rank : ranks_with(1)) {
    for (int left = count(rank); left > 0; --left) letters += rank_letters[rank];
  }
  return letters;
}

Cards Cards::without(Cards other) const {
  Cards rest;
  for (const Rank rank : ranks_with(1)) {
    rest += of(rank, std::max(0, count(rank) - other.count(rank)));
  }
  return rest;
}

}  // namespace arena::doudizhu
