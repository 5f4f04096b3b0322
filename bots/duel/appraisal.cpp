#include "bots/duel/appraisal.hpp"

#include <algorithm>
#include <cmath>

namespace arena::duel {
namespace {

constexpr int average_card = 1100;
constexpr int average_set_monster = 1600;
constexpr int flip_effect = 900;
constexpr int the_match = 50'000;

int monster_worth(int attack, int defence) { return 600 + std::max(attack, defence * 3 / 4); }

int damage_worth(const Table& table, int victim, int amount) {
  return amount >= table.sides[victim].life ? the_match : amount / 2;
}

/// What the pending attack, if there is one, is about to cost the seat.
int harm_from_attack(const Table& table, int seat) {
  const auto attack = std::ranges::find(table.pending, Task::attack, &Step::task);
  if (attack == table.pending.end() || attack->seat == seat) return 0;
  // An attacker that a trap has concealed does not strike, and its card is now a secret.
  if (!table.at(*attack->monster).face_up) return 0;
  const int power = table.strength(*attack->monster, Stance::attack);
  if (attack->target == no_zone) return damage_worth(table, seat, power);
  const Place target{seat, Row::monster, attack->target};
  const Slot& slot = table.at(target);
  const int margin = power - table.strength(target, slot.stance);
  if (margin <= 0) return 0;
  const bool hurts = slot.stance == Stance::attack;
  const bool flips = !slot.face_up && table.card(slot.card.id).when == Trigger::flip;
  return (flips ? 0 : worth_on_field(table, target, seat)) +
         (hurts ? damage_worth(table, seat, margin) : 0);
}

/// What its holder loses when a card is destroyed, returned or concealed.
int loss_from(const Effect& effect, const Table& table, Place place, int viewer) {
  const int worth = worth_on_field(table, place, viewer);
  if (effect.verb == Verb::destroy) return worth;
  if (effect.verb == Verb::send_back) {
    if (effect.to == Destination::deck) return worth * 9 / 10;
    return place.row == Row::monster ? worth - average_card * 2 / 3 : worth / 5;
  }
  if (table.card(table.at(place).card.id).when == Trigger::flip) return -flip_effect;
  const int rival = strongest_attack(table, 1 - place.seat);
  const bool becomes_prey = table.strength(place, Stance::attack) >= rival &&
                            table.card(table.at(place).card.id).defence < rival;
  return becomes_prey ? worth * 3 / 4 : worth / 8;
}

int gain_on_field(const Table& table, const Step& step, Place place) {
  const Effect& effect = table.effect_of(step);
  const int sign = place.seat == step.seat ? 1 : -1;
  if (effect.verb == Verb::equip) {
    const int gain = sign * (effect.attack + effect.defence / 4);
    return gain > 0 ? gain + table.strength(place, Stance::attack) / 10 : gain;
  }
  const int harm_averted = step.monster == place ? harm_from_attack(table, step.seat) / 2 : 0;
  return harm_averted - sign * loss_from(effect, table, place, step.seat);
}

int gain_from_revival(const Table& table, int seat, const Move& choice) {
  const Card& card = table.card(choice.card);
  const bool is_safe = card.attack >= strongest_attack(table, 1 - seat);
  const bool suits = is_safe == (choice.stance == Stance::attack);
  return monster_worth(card.attack, card.defence) - (suits ? 0 : 300);
}

int gain_from_plain_effect(const Table& table, const Step& step) {
  const Effect& effect = table.effect_of(step);
  if (effect.verb == Verb::negate) return harm_from_attack(table, step.seat);
  const int seat = effect.side == Whose::own ? step.seat : 1 - step.seat;
  const int sign = seat == step.seat ? 1 : -1;
  if (effect.verb == Verb::damage) return -sign * damage_worth(table, seat, effect.amount);
  if (effect.verb == Verb::heal) return sign * effect.amount / 3;
  const bool runs_out = effect.amount >= std::ssize(table.sides[seat].deck);
  return sign * (runs_out ? -the_match : effect.amount * average_card);
}

int gain_from_next_effect(const Table& table, const Step& step) {
  const Effect& effect = table.effect_of(step);
  if (!effect.acts_on_cards()) return gain_from_plain_effect(table, step);
  thread_local Moves choices;
  choices.clear();
  add_choices(table, step, choices);
  int best = choices.empty() ? 0 : -the_match;
  int total = 0;
  for (const Move& choice : choices) {
    const int gain = gain_from_choice(table, step, choice);
    best = std::max(best, gain);
    total += gain;
  }
  return effect.is_chosen() ? best : total;
}

int assets_of(const Table& table, int seat) {
  const Side& side = table.sides[seat];
  // The last points of life matter most.
  int total = static_cast<int>(70 * std::sqrt(side.life));
  for (const Copy copy : side.hand) total += worth_in_hand(table.card(copy.id));
  for (const Row row : {Row::monster, Row::support}) {
    for (int zone = 0; zone < zones; ++zone) {
      const Slot& slot = side.row(row)[zone];
      if (!slot.is_empty() && !slot.host) total += worth_on_field(table, {seat, row, zone}, seat);
    }
  }
  return total;
}

}  // namespace

int worth_in_hand(const Card& card) {
  if (card.is_monster()) {
    const int worth = monster_worth(card.attack, card.defence) / 2 - 300 * card.tributes();
    return card.effects.empty() ? worth : worth + 400;
  }
  int worth = 0;
  for (const Effect& effect : card.effects) {
    const bool is_strong = effect.verb == Verb::destroy || effect.verb == Verb::revive;
    if (effect.verb == Verb::damage || effect.verb == Verb::heal) {
      worth += effect.amount / 3;
    } else {
      worth += is_strong ? average_card * 3 / 2 : average_card;
    }
  }
  return worth;
}

int worth_on_field(const Table& table, Place place, int viewer) {
  const Slot& slot = table.at(place);
  if (!slot.face_up && place.seat != viewer) {
    return place.row == Row::monster ? average_set_monster : average_card;
  }
  const Card& card = table.card(slot.card.id);
  if (place.row == Row::support) return worth_in_hand(card);
  const int worth =
      monster_worth(table.strength(place, Stance::attack), table.strength(place, Stance::defence));
  return !slot.face_up && card.when == Trigger::flip ? worth + flip_effect : worth;
}

int strongest_attack(const Table& table, int seat) {
  int strongest = 0;
  for (int zone = 0; zone < zones; ++zone) {
    if (!table.sides[seat].monsters[zone].face_up) continue;
    strongest = std::max(strongest, table.strength({seat, Row::monster, zone}, Stance::attack));
  }
  return strongest;
}

int gain_from_choice(const Table& table, const Step& step, const Move& choice) {
  if (choice.act == Act::target) return gain_on_field(table, step, choice.place);
  if (choice.act == Act::revive) return gain_from_revival(table, step.seat, choice);
  return choice.act == Act::pass ? 0 : worth_in_hand(table.card(choice.card));
}

int gain_from_effects(const Table& table, Step step) {
  int gain = 0;
  for (; step.effect < std::ssize(table.card(step.card).effects); ++step.effect) {
    gain += gain_from_next_effect(table, step);
  }
  return gain;
}

int lead_of(const Table& table, int seat) {
  return assets_of(table, seat) - assets_of(table, 1 - seat);
}

}  // namespace arena::duel
