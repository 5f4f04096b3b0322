#include "referee/games/duel/effects.hpp"

#include <algorithm>
#include <ranges>

namespace arena::duel {
namespace {

void remove_newest(std::vector<CardId>& pile, CardId card) {
  pile.erase(std::ranges::find(std::views::reverse(pile), card).base() - 1);
}

void search_deck(Table& table, int seat, const Move& choice) {
  Side& side = table.sides[seat];
  const bool found = choice.act == Act::search;
  if (found) {
    remove_newest(side.deck, choice.card);
    side.hand.push_back({choice.card, seat});
  }
  table.rng.shuffle(side.deck);
  table.record({Happening::search, seat, no_card, found ? 1 : 0});
}

void send_back(Table& table, Place place, Destination to) {
  const Slot& slot = table.at(place);
  table.record({Happening::send_back, place.seat, slot.face_up ? slot.card.id : no_card});
  const Copy copy = table.lift(place);
  Side& owner = table.sides[copy.owner];
  to == Destination::hand ? owner.hand.push_back(copy) : owner.deck.push_back(copy.id);
}

void conceal(Table& table, Place place) {
  Slot& slot = table.at(place);
  table.record({Happening::conceal, place.seat, slot.card.id});
  slot.face_up = false;
  slot.stance = Stance::defence;
  table.destroy_equips_of(place);
}

void leave_graveyard(Table& table, int seat, const Move& choice) {
  const Copy copy{choice.card, choice.place.seat};
  remove_newest(table.sides[copy.owner].graveyard, copy.id);
  if (choice.act == Act::recover) {
    table.record({Happening::recover, seat, copy.id});
    table.sides[seat].hand.push_back(copy);
  } else {
    table.record({Happening::revive, seat, copy.id});
    const Place place = table.put(seat, Row::monster, {copy, choice.stance, true});
    table.pending.push_back({Task::answer_summon, 1 - seat, place});
  }
}

void carry_out(Table& table, const Step& step, const Move& choice) {
  const Effect& effect = table.effect_of(step);
  const int seat = effect.side == Whose::opponent ? 1 - step.seat : step.seat;
  switch (effect.verb) {
    case Verb::draw:
      table.draw(seat, effect.amount);
      break;
    case Verb::damage:
      table.damage(seat, effect.amount);
      break;
    case Verb::heal:
      table.record({Happening::heal, seat, no_card, effect.amount});
      table.sides[seat].life += effect.amount;
      break;
    case Verb::search:
      search_deck(table, step.seat, choice);
      break;
    case Verb::destroy:
      table.destroy(choice.place);
      break;
    case Verb::equip:
      table.record({Happening::equip, choice.place.seat, table.at(choice.place).card.id});
      table.sides[step.seat].supports[step.support].host = choice.place;
      break;
    case Verb::send_back:
      send_back(table, choice.place, effect.to);
      break;
    case Verb::recover:
    case Verb::revive:
      leave_graveyard(table, step.seat, choice);
      break;
    case Verb::conceal:
      conceal(table, choice.place);
      break;
    case Verb::negate:
      table.record({Happening::negate, step.seat});
      std::erase_if(table.pending, [](const Step& other) { return other.task == Task::attack; });
      break;
  }
}

/// Moves the last step on, and returns it as it was: an effect may change what is pending.
Step take_effect(Table& table) {
  const Step step = table.pending.back();
  ++table.pending.back().effect;
  return step;
}

}  // namespace

void resolve_with(Table& table, const Move& choice) {
  carry_out(table, take_effect(table), choice);
}

bool resolve_unless_chosen(Table& table) {
  const Effect& effect = table.effect_of(table.pending.back());
  // A searcher is asked even if nothing matches, so that being asked says nothing of the deck.
  if (effect.verb == Verb::search) return false;
  if (!effect.acts_on_cards()) {
    resolve_with(table, {});
    return true;
  }
  Moves choices;
  add_choices(table, table.pending.back(), choices);
  if (effect.is_chosen() && !choices.empty()) return false;
  const Step step = take_effect(table);
  // Supports go first, or an equip would be lost with its monster before the effect reached it.
  for (const Row row : {Row::support, Row::monster}) {
    for (const Move& choice : choices) {
      if (choice.place.row == row) carry_out(table, step, choice);
    }
  }
  return true;
}

}  // namespace arena::duel
