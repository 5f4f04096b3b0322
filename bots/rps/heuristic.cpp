#include "bots/rps/heuristic.hpp"

#include <algorithm>
#include <limits>

#include "bots/rps/knowledge.hpp"

namespace arena::rps {
namespace {

/// Seats that all follow this rule pair off and duel at once. The pairs change every round, so that
/// a seat that never answers holds nobody up for long.
int partner_of(const Table& table, int seat) {
  std::array<int, most_seats> playing{};
  int count = 0;
  int place = 0;
  for (int other = 0; other < table.size(); ++other) {
    if (other == seat) place = count;
    if (table.seat(other).is_playing()) playing[count++] = other;
  }
  const int mirrored = (table.round() + count - place) % count;
  return playing[mirrored != place ? mirrored : (place + count / 2) % count];
}

/// The stars that a card wins, on average, against one drawn from those.
double edge_of(Card card, const Hand& against) {
  const double wins = against[beaten_by(card)] - against[beaten_by(beaten_by(card))];
  return wins / std::max(size_of(against), 1);
}

struct Choice {
  Card card = rock;
  double worth = -std::numeric_limits<double>::infinity();
};

/// Every card is spent in the end, so the one to play is the one that does best now compared with
/// later: now against any kind that the rival may hold, later against the pool. A plentiful card is
/// preferred, which keeps an answer in hand for when a rival runs out of a kind.
Choice best_card(const Table& table, int seat, int rival, Rng& rng) {
  constexpr double patience = 0.9;  // Later may never come.
  const Hand& hand = table.seat(seat).hand;
  Hand later = table.pool();
  Hand now = unseen_cards(table.duels(), seat, rival);
  for (const Card card : cards) {
    later[card] -= hand[card];
    now[card] = std::min({now[card], later[card], 1});
  }
  Choice best;
  for (const Card card : cards) {
    if (hand[card] == 0) continue;
    const double plenty = static_cast<double>(hand[card]) / size_of(hand);
    const double whim = 0.25 * rng.unit();  // Close calls go either way, or it could be read.
    const double worth = edge_of(card, now) - patience * edge_of(card, later) + 0.5 * plenty + whim;
    if (worth > best.worth) best = {card, worth};
  }
  return best;
}

Move best_answer(const Table& table, int seat, Rng& rng) {
  Move answer{Move::decline};
  double best_worth = Choice().worth;
  for (int rival = 0; rival < table.size(); ++rival) {
    if (!table.seat(rival).challenges(seat)) continue;
    const Choice choice = best_card(table, seat, rival, rng);
    if (choice.worth <= best_worth) continue;
    answer = {Move::accept, rival, choice.card};
    best_worth = choice.worth;
  }
  const std::optional<Challenge>& own = table.seat(seat).challenge;
  if (!own) return answer;
  // In a ring of challenges nothing happens if all accept or all hold, so a coin decides.
  const bool target_is_free = !table.seat(own->to).challenge;
  if (answer.kind == Move::decline || target_is_free || rng.below(2) == 0) return {Move::hold};
  return answer;
}

}  // namespace

Card greedy_card(const Table& table, int seat, int rival, Rng& rng) {
  return best_card(table, seat, rival, rng).card;
}

Move greedy_move(const Table& table, int seat, Rng& rng) {
  if (table.is_answering()) return best_answer(table, seat, rng);
  const int rival = partner_of(table, seat);
  return {Move::challenge, rival, greedy_card(table, seat, rival, rng)};
}

}  // namespace arena::rps
