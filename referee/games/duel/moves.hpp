#pragma once

#include <string>
#include <vector>

#include "referee/games/duel/table.hpp"

namespace arena::duel {

/// The first word of an action.
enum class Act {
  summon,
  set,
  play,
  activate,
  flip,
  change,
  battle,
  attack,
  main2,
  end,
  discard,
  pass,
  target,
  search,
  recover,
  revive
};
Names names_of(Act /*unused*/);

struct Move {
  Act act = Act::pass;
  CardId card = no_card;  ///< In the hand, the deck or a graveyard.
  Place place;            ///< On the field. For a card in a graveyard, only the seat counts.
  int target = no_zone;   ///< Of an attack; none if it is direct.
  std::array<int, 2> tributes{no_zone, no_zone};
  Stance stance = Stance::attack;  ///< Of a revived monster.
};

using Moves = std::vector<Move>;

std::string action_text(const Move& move, const CardSet& cards);

/// Replaces `moves` with what the seat to move may do. Neither they nor their order depend on
/// anything hidden from that seat.
void list_moves(const Table& table, Moves& moves);

/// Appends a move for each card that the step's next effect could act on.
void add_choices(const Table& table, const Step& step, Moves& moves);

/// The step that a `play` or `activate` move by the seat to move would begin.
Step step_begun_by(const Table& table, const Move& move);

}  // namespace arena::duel
