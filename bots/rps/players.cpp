#include "bots/rps/players.hpp"

#include <algorithm>
#include <bitset>

#include "bots/rps/heuristic.hpp"
#include "bots/rps/knowledge.hpp"
#include "bots/rps/rivals.hpp"
#include "bots/search/playouts.hpp"

namespace arena::rps {
namespace {

using bots::Turn;

Card any_kind(Hand hand, Rng& rng) {
  for (int& count : hand) count = std::min(count, 1);
  return random_card(hand, rng);
}

/// A guess at the table and at who sits round it: some rivals count cards, and the rest pick
/// blindly.
class World {
 public:
  World(Table guess, int seat, const std::vector<double>& blind_chances, Rng& rng)
      : table_(std::move(guess)), seat_(seat) {
    for (int rival = 0; rival < table_.size(); ++rival) {
      is_blind_[rival] = rng.unit() < blind_chances[rival];
    }
    if (table_.is_answering()) choose_challenge_cards(rng);
  }

  /// The seat's score at the end, when it makes that move and plays greedily from then on.
  double play_out(Move first, bots::Budget& budget, Rng& dice) const {
    Table table = table_;
    std::array<Move, most_seats> moves;
    for (bool is_first = true; !table.is_over() && !budget.is_exhausted(); is_first = false) {
      for (int seat = 0; seat < table.size(); ++seat) {
        moves[seat] = table.is_to_move(seat) ? move_of(table, seat, dice) : Move{};
      }
      if (is_first) moves[seat_] = first;
      table.play(moves);
      budget.spend(bots::Work(80 + 12 * table.size()) * table.size());
    }
    return score(table);
  }

 private:
  Move move_of(const Table& table, int seat, Rng& dice) const {
    Move move = greedy_move(table, seat, dice);
    if (is_blind_[seat] && move.commits_a_card()) {
      move.card = any_kind(table.seat(seat).hand, dice);
    }
    return move;
  }

  /// Gives each rival's standing challenge the card that such a player would have put in it.
  void choose_challenge_cards(Rng& rng) {
    std::vector<Seat> seats = table_.seats();
    for (int rival = 0; rival < table_.size(); ++rival) {
      std::optional<Challenge>& challenge = seats[rival].challenge;
      if (!challenge || rival == seat_) continue;
      challenge->card = is_blind_[rival] ? any_kind(seats[rival].hand, rng)
                                         : greedy_card(table_, rival, challenge->to, rng);
    }
    table_ = Table(std::move(seats), table_.rounds(), table_.round(), table_.duels());
  }

  /// The share of rivals outranked, and a little for each star.
  double score(const Table& table) const {
    const Seat& own = table.seat(seat_);
    double lead = 0;
    for (const Seat& other : table.seats()) {
      if (other.merit() != own.merit()) lead += other.merit() < own.merit() ? 1 : -1;
    }
    return lead / (table.size() - 1) + 0.1 * own.stars;
  }

  Table table_;
  int seat_;
  std::bitset<most_seats> is_blind_;
};

/// Greedy's move first. Of the offers only those to greedy's partner are worth weighing, since a
/// challenge to a seat that has paired off lapses.
std::vector<Move> candidates_for(const Table& table, int seat, Rng& rng) {
  std::vector<Move> moves{greedy_move(table, seat, rng)};
  for (const Move& move : table.legal(seat)) {
    const bool is_to_partner = move.kind == Move::challenge && move.rival == moves[0].rival;
    if (move != moves[0] && (table.is_answering() || is_to_partner)) moves.push_back(move);
  }
  return moves;
}

std::string play_greedy(const Turn& turn, Rng& rng) {
  return greedy_move(Knowledge(turn).guess(rng), turn.seat, rng).text();
}

std::string play_search(const Turn& turn, Rng& rng) {
  bots::Budget budget(turn);
  const Knowledge knowledge(turn);
  const Table table = knowledge.guess(rng);
  const std::vector<Move> moves = candidates_for(table, turn.seat, rng);
  std::vector<double> blind_chances(turn.seats);
  for (int rival = 0; rival < turn.seats; ++rival) {
    if (rival != turn.seat) blind_chances[rival] = chance_of_blind_play(table, rival, rng);
  }
  const auto sample = [&](Rng& dealer) -> bots::Playout {
    budget.spend(bots::Work(400) * turn.seats);
    World world(knowledge.guess(dealer), turn.seat, blind_chances, dealer);
    return [&, world = std::move(world)](int candidate, Rng& dice) {
      return world.play_out(moves[candidate], budget, dice);
    };
  };
  return moves[bots::best_by_playouts(std::ssize(moves), sample, budget, rng)].text();
}

}  // namespace
}  // namespace arena::rps

namespace arena::bots {

Players rps_players() { return {any_legal_action, rps::play_greedy, rps::play_search}; }

}  // namespace arena::bots
