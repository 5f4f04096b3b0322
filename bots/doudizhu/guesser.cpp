#include "bots/doudizhu/guesser.hpp"

#include <limits>

namespace arena::doudizhu {
namespace {

constexpr double weight_of_a_surprise = 0.15;
constexpr int first_steps = 100;
constexpr int steps_between_guesses = 7;
constexpr int cards_moved = 4;
constexpr bots::Work work_per_step(600);

}  // namespace

Guesser::Guesser(const Position& position, Tactician& tactician, bots::Budget& budget)
    : position_(position),
      tactician_(tactician),
      budget_(budget),
      seat_(position.to_move().front()),
      known_(position.deal_known_to(Audience::seat(seat_))) {}

Deal Guesser::next(Rng& rng) {
  const int steps = guess_ ? steps_between_guesses : first_steps;
  if (!guess_) {
    guess_ = known_.completed(rng);
    surprises_ = count_surprises(*guess_, std::numeric_limits<int>::max());
  }
  for (int i = 0; i < steps && !budget_.is_exhausted(); ++i) step(rng);
  return *guess_;
}

void Guesser::step(Rng& rng) {
  budget_.spend(work_per_step);
  // Rolling the dice first lets the count stop as soon as the proposal is lost.
  int tolerated = surprises_;
  while (rng.unit() < weight_of_a_surprise) ++tolerated;
  const Deal proposal = partly_redealt(rng);
  const int surprises = count_surprises(proposal, tolerated);
  if (surprises > tolerated) return;
  guess_ = proposal;
  surprises_ = surprises;
}

Deal Guesser::partly_redealt(Rng& rng) const {
  Deal deal = *guess_;
  const auto take_some = [&](Cards& cards, Cards known) {
    for (int i = 0; i < cards_moved && cards != known; ++i) {
      const Cards guessed = cards - known;
      Ranks ranks = guessed.ranks_with(1);
      for (int place = rng.below(guessed.size()); (place -= guessed.count(*ranks)) >= 0;) ++ranks;
      cards -= Cards::of(*ranks);
    }
  };
  for (int seat = 0; seat < seat_count; ++seat) take_some(deal.hands[seat], known_.hands[seat]);
  take_some(deal.bottom, known_.bottom);
  return deal.completed(rng);
}

int Guesser::count_surprises(const Deal& deal, int limit) {
  int surprises = 0;
  Auction auction(deal.first_bidder);
  for (const Bid& bid : position_.auction().bids()) {
    if (bid.seat != seat_ && tactician_.bid(deal.hands[bid.seat], auction) != bid.stake)
      ++surprises;
    auction.bid(bid.stake);
  }
  if (!auction.is_over()) return surprises;

  Table table(deal, *auction.landlord());
  for (const Move& move : position_.history()) {
    if (surprises > limit) break;
    if (move.seat != seat_) {
      budget_.spend(Tactician::work_at(table));
      if (tactician_.play(table) != move.play) ++surprises;
    }
    table.play(move.play);
  }
  return surprises;
}

}  // namespace arena::doudizhu
