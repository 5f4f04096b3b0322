#include "bots/doudizhu/search.hpp"

#include <algorithm>

#include "bots/doudizhu/guesser.hpp"
#include "bots/doudizhu/tactician.hpp"
#include "bots/search/playouts.hpp"

namespace arena::doudizhu {
namespace {

using bots::Playout;

constexpr std::size_t most_candidates = 12;

class Search {
 public:
  Search(const Position& position, bots::Budget& budget)
      : position_(position),
        seat_(position.to_move().front()),
        budget_(budget),
        guesser_(position, tactician_, budget) {}

  Bid best_bid(Rng& rng) {
    std::vector<Bid> bids = position_.auction().legal();
    const int usual = tactician_.bid(position_.hand(seat_), position_.auction());
    std::ranges::stable_partition(bids, [&](const Bid& bid) { return bid.stake == usual; });
    const auto sample = [&](Rng& dealer) -> Playout {
      return [&, deal = guesser_.next(dealer)](int candidate, Rng& /*dice*/) {
        Auction auction = position_.auction();
        auction.bid(bids[candidate].stake);
        while (!auction.is_over()) {
          auction.bid(tactician_.bid(deal.hands[auction.to_move()], auction));
        }
        return play_out(Table(deal, *auction.landlord()));
      };
    };
    return bids[bots::best_by_playouts(std::ssize(bids), sample, budget_, rng)];
  }

  Play best_play(Rng& rng) {
    const std::vector<Play> plays = promising_plays();
    if (plays.front().cards == position_.hand(seat_)) return plays.front();
    const auto sample = [&](Rng& dealer) -> Playout {
      return [&, world = sample_table(dealer)](int candidate, Rng& /*dice*/) {
        Table table = world;
        table.play(plays[candidate]);
        return play_out(table);
      };
    };
    return plays[bots::best_by_playouts(std::ssize(plays), sample, budget_, rng)];
  }

 private:
  /// The Tactician's choice, then the plays that do least harm to the hand's plan.
  std::vector<Play> promising_plays() {
    const Table& table = *position_.table();
    const Cards hand = table.hand(seat_);
    const Play usual = tactician_.play(table);
    std::vector<Play> plays;
    list_plays(hand, table.last(), plays);
    std::ranges::stable_sort(plays, {}, [&](const Play& play) {
      return std::pair(play != usual,
                       burden_of(play) + tactician_.planner().burden(hand - play.cards));
    });
    plays.resize(std::min(plays.size(), most_candidates));
    return plays;
  }

  Table sample_table(Rng& dealer) {
    Table table(guesser_.next(dealer), position_.table()->landlord());
    for (const Move& move : position_.history()) table.play(move.play);
    return table;
  }

  /// Ratings count wins, so the stake is left out.
  double play_out(Table table) {
    while (!table.is_over()) {
      budget_.spend(Tactician::work_at(table));
      table.play(tactician_.play(table));
    }
    return table.has_won(seat_) ? 1 : 0;
  }

  const Position& position_;
  int seat_;
  bots::Budget& budget_;
  Tactician tactician_;
  Guesser guesser_;
};

}  // namespace

std::string searched_action(const Position& position, bots::Budget& budget, Rng& rng) {
  Search search(position, budget);
  return position.table() ? search.best_play(rng).text() : search.best_bid(rng).text();
}

}  // namespace arena::doudizhu
