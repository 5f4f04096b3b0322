#include "referee/games/rps/position.hpp"

#include "referee/games/action_texts.hpp"

namespace arena::rps {

std::vector<int> Position::to_move() const {
  std::vector<int> seats;
  for (int seat = 0; seat < table_.size(); ++seat) {
    if (table_.is_to_move(seat)) seats.push_back(seat);
  }
  return seats;
}

std::vector<std::string> Position::legal(int seat) const {
  return action_texts(table_.legal(seat), &Move::text);
}

void Position::apply(std::span<const Action> actions) {
  std::array<Move, most_seats> moves;
  for (const Action& action : actions) moves[action.seat] = Move::parse(action.text);
  if (!table_.is_answering()) {
    for (int seat = 0; seat < table_.size(); ++seat) {
      const Move& move = moves[seat];
      offers_[seat] = move.kind == Move::challenge ? std::optional(move.rival) : std::nullopt;
    }
  }
  table_.play(moves);
}

std::unique_ptr<State> Position::redealt(Audience audience, Rng& rng) const {
  auto twin = std::make_unique<Position>(*this);
  if (!audience.is_full()) twin->table_.redeal(audience.own_seat(), rng);
  return twin;
}

}  // namespace arena::rps
