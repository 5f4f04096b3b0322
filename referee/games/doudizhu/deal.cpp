#include "referee/games/doudizhu/deal.hpp"

#include <vector>

namespace arena::doudizhu {

Deal Deal::completed(Rng& rng) const {
  const Cards rest = Cards::deck() - hands[0] - hands[1] - hands[2] - bottom;
  std::vector<Rank> stock;
  stock.reserve(rest.size());
  for (const Rank rank : rest.ranks_with(1)) stock.insert(stock.end(), rest.count(rank), rank);
  rng.shuffle(stock);

  auto next = stock.begin();
  const auto fill = [&](Cards& cards, int size) {
    while (cards.size() < size) cards += Cards::of(*next++);
  };
  Deal deal = *this;
  for (Cards& hand : deal.hands) fill(hand, hand_size);
  fill(deal.bottom, bottom_size);
  return deal;
}

}  // namespace arena::doudizhu
