// What cards and effects are worth, roughly in points of attack. Worth is read from a card's
// definition, never from its id, so it holds for any card file. Nothing here looks at a card that
// is hidden from the seat that asks.

#pragma once

#include "referee/games/duel/moves.hpp"

namespace arena::duel {

int worth_in_hand(const Card& card);
int worth_on_field(const Table& table, Place place, int viewer);

/// The highest attack value among the seat's face-up monsters, or 0.
int strongest_attack(const Table& table, int seat);

/// What the step's seat gains if its next effect acts on that choice.
int gain_from_choice(const Table& table, const Step& step, const Move& choice);

/// What it gains from all the step's remaining effects, each chosen well.
int gain_from_effects(const Table& table, Step step);

/// How far the seat is ahead, on a table where no card is unknown.
int lead_of(const Table& table, int seat);

}  // namespace arena::duel
