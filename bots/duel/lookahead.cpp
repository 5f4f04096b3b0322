#include "bots/duel/lookahead.hpp"

#include <algorithm>
#include <cmath>

#include "bots/duel/appraisal.hpp"
#include "bots/duel/instinct.hpp"
#include "bots/search/playouts.hpp"
#include "referee/games/duel/play.hpp"
#include "referee/games/duel/redeal.hpp"

namespace arena::duel {
namespace {

/// This turn and two more. Longer playouts add as much noise as knowledge.
constexpr int turns_ahead = 3;
constexpr std::size_t max_candidates = 12;
constexpr bots::Work cost_of_deal{2000};
constexpr bots::Work cost_of_move{350};

/// The opponent's list is secret. Most often it is our own, and each card that it has shown and we
/// do not have probably has a twin.
std::vector<CardId> likely_deck(const Table& seen, const DeckList& own_deck) {
  std::vector<CardId> deck = copies_in(own_deck, *seen.cards);
  for (const CardId card : shown_cards(seen, 1 - seen.seat_to_move())) {
    if (!own_deck.contains(seen.card(card).id)) deck.insert(deck.end(), 2, card);
  }
  return deck;
}

Moves candidates_at(const Table& table) {
  Moves moves;
  list_moves(table, moves);
  std::ranges::stable_sort(moves, std::greater{},
                           [&](const Move& move) { return appeal_of(table, move); });
  moves.resize(std::min(moves.size(), max_candidates));
  return moves;
}

/// From -1 for a lost match to 1 for a won one.
double prospects(const Table& table, int seat) {
  constexpr double telling_lead = 8000;
  if (!table.result) return 0.9 * std::tanh(lead_of(table, seat) / telling_lead);
  if (!table.result->winner) return 0;
  // A win now is surer than one that rests on guessed cards.
  return (table.result->winner == seat ? 1 : -1) * (1 - 0.001 * table.turn);
}

}  // namespace

Move best_by_lookahead(const Table& seen, const DeckList& own_deck, bots::Budget& budget,
                       Rng& rng) {
  const int seat = seen.seat_to_move();
  const Moves candidates = candidates_at(seen);
  const std::vector<CardId> enemy_deck = likely_deck(seen, own_deck);
  Table world = seen;
  Table table = seen;
  Moves moves;
  const auto play_out = [&](int candidate, Rng& dice) {
    table = world;
    table.rng = dice;
    make_move(table, candidates[candidate]);
    while (!table.result && table.turn < seen.turn + turns_ahead && !budget.is_exhausted()) {
      list_moves(table, moves);
      make_move(table, most_appealing(table, moves));
      budget.spend(cost_of_move);
    }
    return prospects(table, seat);
  };
  const auto deal = [&](Rng& dice) -> bots::Playout {
    world = seen;
    dice.shuffle(world.sides[seat].deck);
    redeal(world, 1 - seat, enemy_deck, dice);
    budget.spend(cost_of_deal);
    return play_out;
  };
  return candidates[bots::best_by_playouts(std::ssize(candidates), deal, budget, rng)];
}

}  // namespace arena::duel
