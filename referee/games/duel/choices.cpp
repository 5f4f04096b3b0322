// Which cards an effect can act on.

#include <algorithm>

#include "referee/games/duel/moves.hpp"

namespace arena::duel {
namespace {

bool is_sought(const Effect& effect, const Card& card) {
  switch (effect.target) {
    case Target::spell:
      return card.kind == Kind::spell;
    case Target::trap:
      return card.kind == Kind::trap;
    case Target::support:
      return !card.is_monster();
    case Target::card:
      return true;
    default:
      return card.is_monster() && effect.admits_attack(card.attack);
  }
}

/// Each once and in the order of their ids, which says nothing of the order of the pile.
std::vector<CardId> sought_in(const std::vector<CardId>& pile, const Effect& effect,
                              const Table& table) {
  std::vector<CardId> found = pile;
  std::erase_if(found, [&](CardId card) { return !is_sought(effect, table.card(card)); });
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

/// Never looks at the face of a face-down card: an effect that would need to cannot act on it.
bool can_act_on(const Table& table, const Step& step, const Effect& effect, Place place) {
  const Slot& slot = table.at(place);
  if (slot.is_empty()) return false;
  if (place.row == Row::support) {
    return (effect.target == Target::support || effect.target == Target::card) &&
           place != Place{step.seat, Row::support, step.support};
  }
  if (effect.target == Target::support) return false;
  if (effect.target == Target::trigger && step.monster != place) return false;
  if (!slot.face_up) {
    return effect.verb != Verb::equip && effect.verb != Verb::conceal && !effect.limits_attack();
  }
  return !effect.limits_attack() || effect.admits_attack(table.strength(place, Stance::attack));
}

void add_field_choices(const Table& table, const Step& step, int seat, Moves& moves) {
  const Effect& effect = table.effect_of(step);
  if (effect.verb == Verb::equip && step.support == no_zone) return;
  for (const Row row : {Row::monster, Row::support}) {
    for (int zone = 0; zone < zones; ++zone) {
      const Place place{seat, row, zone};
      if (can_act_on(table, step, effect, place)) {
        moves.push_back({.act = Act::target, .place = place});
      }
    }
  }
}

void add_graveyard_choices(const Table& table, const Step& step, int seat, Moves& moves) {
  const Effect& effect = table.effect_of(step);
  const bool revives = effect.verb == Verb::revive;
  if (revives && table.sides[step.seat].free_zone(Row::monster) == no_zone) return;
  for (const CardId card : sought_in(table.sides[seat].graveyard, effect, table)) {
    if (!revives) moves.push_back({Act::recover, card, {seat}});
    for (const Stance stance : {Stance::attack, Stance::defence}) {
      if (revives && (effect.position == stance || effect.position == Stance::either)) {
        moves.push_back({.act = Act::revive, .card = card, .place = {seat}, .stance = stance});
      }
    }
  }
}

}  // namespace

void add_choices(const Table& table, const Step& step, Moves& moves) {
  const Effect& effect = table.effect_of(step);
  if (effect.verb == Verb::search) {
    for (const CardId card : sought_in(table.sides[step.seat].deck, effect, table)) {
      moves.push_back({Act::search, card});
    }
    return;
  }
  for (int seat = 0; seat < 2 && effect.acts_on_cards(); ++seat) {
    if (!effect.reaches(step.seat, seat)) continue;
    if (effect.verb == Verb::recover || effect.verb == Verb::revive) {
      add_graveyard_choices(table, step, seat, moves);
    } else {
      add_field_choices(table, step, seat, moves);
    }
  }
}

}  // namespace arena::duel
