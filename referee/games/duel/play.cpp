#include "referee/games/duel/play.hpp"

#include <algorithm>

#include "referee/games/duel/effects.hpp"

namespace arena::duel {
namespace {

void begin_turn(Table& table) {
  ++table.turn;
  table.phase = Phase::main;
  table.summoned = false;
  table.spells_played = 0;
  for (Side& side : table.sides) {
    for (const Row row : {Row::monster, Row::support}) {
      for (Slot& slot : side.row(row)) slot.arrived = slot.changed = slot.attacked = false;
    }
  }
  table.record({Happening::turn, table.active(), no_card, table.turn});
  table.draw(table.active(), 1);
}

void end_turn(Table& table) {
  const int lead = table.sides[0].life - table.sides[1].life;
  if (std::ssize(table.sides[table.active()].hand) > hand_limit) {
    table.phase = Phase::discard;
  } else if (table.turn < last_turn) {
    begin_turn(table);
  } else {
    table.finish(lead == 0 ? std::nullopt : std::optional(lead > 0 ? 0 : 1), Ending::turns);
  }
}

Copy take_from_hand(Table& table, CardId card) {
  std::vector<Copy>& hand = table.sides[table.active()].hand;
  const auto held = std::ranges::find(hand, card, &Copy::id);
  const Copy copy = *held;
  hand.erase(held);
  return copy;
}

void trigger_monster(Table& table, int seat, CardId card, Trigger trigger) {
  if (table.card(card).when == trigger) table.pending.push_back({.seat = seat, .card = card});
}

/// The other seat's answer comes first. The monster's own effects follow whatever became of it.
void announce_summon(Table& table, Place place, Trigger trigger) {
  const CardId card = table.at(place).card.id;
  table.record({trigger == Trigger::flip ? Happening::flip : Happening::summon, place.seat, card});
  trigger_monster(table, place.seat, card, trigger);
  table.pending.push_back({Task::answer_summon, 1 - place.seat, place});
}

void summon_or_set(Table& table, const Move& move) {
  const int seat = table.active();
  for (const int zone : move.tributes) {
    if (zone == no_zone) continue;
    table.record({Happening::tribute, seat, table.sides[seat].monsters[zone].card.id});
    table.bury(table.lift({seat, Row::monster, zone}));
  }
  const Copy copy = take_from_hand(table, move.card);
  const bool is_monster = table.card(move.card).is_monster();
  table.summoned = table.summoned || is_monster;
  if (move.act == Act::summon) {
    const Place place = table.put(seat, Row::monster, {copy, Stance::attack, true});
    announce_summon(table, place, Trigger::summon);
  } else {
    table.put(seat, is_monster ? Row::monster : Row::support, {copy});
    table.record({Happening::set, seat});
  }
}

void activate(Table& table, const Move& move) {
  const Step step = step_begun_by(table, move);
  if (move.act == Act::play) table.put(step.seat, Row::support, {take_from_hand(table, move.card)});
  table.sides[step.seat].supports[step.support].face_up = true;
  table.record({Happening::activate, step.seat, step.card});
  if (table.card(step.card).kind == Kind::trap) {
    table.pending.pop_back();  // The chance to answer is used up.
  } else {
    ++table.spells_played;
  }
  table.pending.push_back(step);
}

void change_position(Table& table, Place place) {
  Slot& slot = table.at(place);
  slot.stance = slot.stance == Stance::attack ? Stance::defence : Stance::attack;
  slot.changed = true;
  if (slot.face_up) {
    table.record({Happening::change, place.seat, slot.card.id});
  } else {
    slot.face_up = true;
    announce_summon(table, place, Trigger::flip);
  }
}

void declare_attack(Table& table, const Move& move) {
  const int seat = move.place.seat;
  table.at(move.place).attacked = true;
  table.record({Happening::attack, seat, table.at(move.place).card.id});
  table.pending.push_back({Task::attack, seat, move.place, move.target});
  table.pending.push_back({Task::answer_attack, 1 - seat, move.place});
}

void fight(Table& table, Place attacker, Place target) {
  Slot& defender = table.at(target);
  if (!defender.face_up) {
    defender.face_up = true;
    table.record({Happening::reveal, target.seat, defender.card.id});
    trigger_monster(table, target.seat, defender.card.id, Trigger::flip);
  }
  const int attack = table.strength(attacker, Stance::attack);
  const int margin = attack - table.strength(target, defender.stance);
  if (defender.stance == Stance::attack) {
    if (margin == 0 && attack == 0) return;
    if (margin >= 0) table.destroy(target);
    if (margin <= 0) table.destroy(attacker);
    if (margin > 0) table.damage(target.seat, margin);
  } else if (margin > 0) {
    table.destroy(target);
  }
  if (margin < 0) table.damage(attacker.seat, -margin);
}

void resolve_attack(Table& table, const Step& step) {
  const Place attacker = *step.monster;
  const int enemy = 1 - step.seat;
  if (!table.at(attacker).face_up) return;
  if (step.target != no_zone) {
    fight(table, attacker, {enemy, Row::monster, step.target});
  } else if (!table.sides[enemy].has_monsters()) {
    table.damage(enemy, table.strength(attacker, Stance::attack));
  }
}

/// A spell or a trap that has done its work goes to the graveyard, unless it is now equipped.
void retire(Table& table, const Step& step) {
  const Place place{step.seat, Row::support, step.support};
  if (step.support != no_zone && !table.at(place).host) table.bury(table.lift(place));
}

/// Works through what is pending until it needs a decision.
void settle(Table& table) {
  while (!table.pending.empty()) {
    const Step step = table.pending.back();
    if (step.task == Task::attack) {
      table.pending.pop_back();
      resolve_attack(table, step);
    } else if (step.task != Task::effect) {
      // Any set card will do, so that being asked does not show which of them are traps.
      if (std::ranges::any_of(table.sides[step.seat].supports, &Slot::is_set)) return;
      table.pending.pop_back();
    } else if (step.effect == std::ssize(table.card(step.card).effects)) {
      table.pending.pop_back();
      retire(table, step);
    } else if (!resolve_unless_chosen(table)) {
      return;
    }
  }
}

void begin_move(Table& table, const Move& move) {
  switch (move.act) {
    case Act::summon:
    case Act::set:
      summon_or_set(table, move);
      break;
    case Act::play:
    case Act::activate:
      activate(table, move);
      break;
    case Act::flip:
    case Act::change:
      change_position(table, move.place);
      break;
    case Act::attack:
      declare_attack(table, move);
      break;
    case Act::battle:
    case Act::main2:
      table.phase = move.act == Act::battle ? Phase::battle : Phase::main2;
      break;
    case Act::discard:
      table.record({Happening::discard, table.active(), move.card});
      table.bury(take_from_hand(table, move.card));
      [[fallthrough]];
    case Act::end:
      end_turn(table);
      break;
    default:
      table.record({Happening::pass, table.seat_to_move()});
      table.pending.pop_back();
  }
}

}  // namespace

Table opening_table(const CardSet& cards, const std::array<DeckList, 2>& decks,
                    std::uint64_t seed) {
  Table table{&cards, Rng(seed)};
  for (int seat = 0; seat < 2; ++seat) {
    table.sides[seat].deck = copies_in(decks[seat], cards);
    table.rng.shuffle(table.sides[seat].deck);
    table.draw(seat, opening_hand);
  }
  begin_turn(table);
  return table;
}

void make_move(Table& table, const Move& move) {
  if (!table.pending.empty() && table.pending.back().task == Task::effect) {
    resolve_with(table, move);
  } else {
    begin_move(table, move);
  }
  settle(table);
}

}  // namespace arena::duel
