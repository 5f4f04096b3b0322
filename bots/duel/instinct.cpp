#include "bots/duel/instinct.hpp"

#include <algorithm>
#include <limits>

#include "bots/duel/appraisal.hpp"

namespace arena::duel {
namespace {

/// The order of business in a main phase, last first. Spells may draw or clear the way for a
/// summon, and an equip waits for the summoned monster.
enum class Stage { set_trap, change, equip, summon, flip, spell };

int at_stage(Stage stage, int gain) {
  constexpr int stride = 1'000'000;
  return gain > 0 ? static_cast<int>(stage) * stride + 1 + gain : gain - 1;
}

int threat_to(const Table& table, int seat) { return strongest_attack(table, 1 - seat); }

int gain_from_trigger(const Table& table, CardId card, Trigger trigger) {
  if (table.card(card).when != trigger) return 0;
  return gain_from_effects(table, {.seat = table.active(), .card = card});
}

int appeal_of_activation(const Table& table, const Move& move) {
  const Step step = step_begun_by(table, move);
  const Verb verb = table.effect_of(step).verb;
  // Removal keeps, so it is saved for a target that is worth a card.
  const bool keeps = verb == Verb::destroy || verb == Verb::send_back || verb == Verb::conceal ||
                     verb == Verb::negate;
  return at_stage(verb == Verb::equip ? Stage::equip : Stage::spell,
                  gain_from_effects(table, step) - (keeps ? 1000 : 0));
}

int appeal_of_summon(const Table& table, const Move& move) {
  const int seat = table.active();
  const Card& card = table.card(move.card);
  const int threat = threat_to(table, seat);
  int gain = 0;
  if (move.act == Act::summon) {
    gain = card.attack >= threat ? 700 + card.attack : card.attack / 4;
    gain += gain_from_trigger(table, move.card, Trigger::summon);
  } else {
    gain = card.defence >= threat ? 400 + card.defence * 2 / 3 : 500 + card.defence / 8;
    if (card.when == Trigger::flip) gain += 800;
  }
  for (const int zone : move.tributes) {
    if (zone != no_zone) gain -= worth_on_field(table, {seat, Row::monster, zone}, seat) * 2 / 3;
  }
  return at_stage(Stage::summon, gain);
}

int appeal_of_position(const Table& table, const Move& move) {
  const Slot& slot = table.at(move.place);
  const int attack = table.strength(move.place, Stance::attack);
  const int threat = threat_to(table, move.place.seat);
  if (slot.stance == Stance::attack) {
    // The battle may yet remove the threat.
    return at_stage(Stage::change, table.phase == Phase::main2 ? threat - attack : 0);
  }
  if (!slot.face_up && table.card(slot.card.id).when == Trigger::flip) {
    return at_stage(Stage::flip, gain_from_trigger(table, slot.card.id, Trigger::flip) - 500);
  }
  const bool is_field_open = !table.sides[1 - move.place.seat].has_monsters();
  const bool dares = attack >= std::max(threat, is_field_open ? 600 : 1200);
  return at_stage(Stage::change, dares && table.phase == Phase::main ? attack : 0);
}

int appeal_of_attack(const Table& table, const Move& move) {
  constexpr int beats_most_set_monsters = 1300;
  const int attack = table.strength(move.place, Stance::attack);
  if (move.target == no_zone) return 1 + attack;
  const Place target{1 - move.place.seat, Row::monster, move.target};
  const Slot& slot = table.at(target);
  if (!slot.face_up) return attack >= beats_most_set_monsters ? 2 + attack / 10 : -2;
  const int margin = attack - table.strength(target, slot.stance);
  const bool hurts = slot.stance == Stance::attack;
  if (margin < 0 || (margin == 0 && !hurts)) return margin - 2;
  if (margin == 0) return 2;
  if (hurts && margin >= table.sides[target.seat].life) return std::numeric_limits<int>::max();
  // The best target first, with the weakest attacker that will do.
  return std::max(worth_on_field(table, target, move.place.seat) - attack / 10, 2);
}

int appeal_of_setting(const Table& table, const Card& card) {
  const auto& supports = table.sides[table.active()].supports;
  // One zone stays free, since a spell is played through it.
  const bool has_room = std::ranges::count_if(supports, &Slot::is_empty) > 1;
  const bool is_last_chance = table.phase == Phase::main2 || table.turn == 1;
  const bool is_wanted = card.kind == Kind::trap && has_room && is_last_chance;
  return at_stage(Stage::set_trap, is_wanted ? worth_in_hand(card) : -1000);
}

}  // namespace

int appeal_of(const Table& table, const Move& move) {
  switch (move.act) {
    case Act::summon:
    case Act::set:
      return table.card(move.card).is_monster() ? appeal_of_summon(table, move)
                                                : appeal_of_setting(table, table.card(move.card));
    case Act::play:
    case Act::activate:
      return appeal_of_activation(table, move);
    case Act::flip:
    case Act::change:
      return appeal_of_position(table, move);
    case Act::attack:
      return appeal_of_attack(table, move);
    case Act::battle:
    case Act::main2:
      return 1;
    case Act::end:
    case Act::pass:
      return 0;
    case Act::discard:
      return -worth_in_hand(table.card(move.card));
    default:
      return gain_from_choice(table, table.pending.back(), move);
  }
}

const Move& most_appealing(const Table& table, const Moves& moves) {
  const Move* best = &moves.front();
  if (moves.size() == 1) return *best;
  int highest = std::numeric_limits<int>::min();
  for (const Move& move : moves) {
    if (const int appeal = appeal_of(table, move); appeal > highest) {
      highest = appeal;
      best = &move;
    }
  }
  return *best;
}

}  // namespace arena::duel
