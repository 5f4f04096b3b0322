#include "referee/games/duel/moves.hpp"

#include <algorithm>

namespace arena::duel {
namespace {

using namespace std::string_view_literals;

constexpr std::array act_names{"summon"sv, "set"sv,    "play"sv,    "activate"sv,
                               "flip"sv,   "change"sv, "battle"sv,  "attack"sv,
                               "main2"sv,  "end"sv,    "discard"sv, "pass"sv,
                               "target"sv, "search"sv, "recover"sv, "revive"sv};

/// Copies are alike, so each card of a hand gets its moves once.
void for_each_distinct(const std::vector<Copy>& hand, auto visit) {
  for (auto copy = hand.begin(); copy != hand.end(); ++copy) {
    if (std::ranges::find(hand.begin(), copy, copy->id, &Copy::id) == copy) visit(copy->id);
  }
}

/// A spell or a trap needs something for its first effect to act on.
void add_if_usable(const Table& table, const Move& move, Moves& moves) {
  const Step step = step_begun_by(table, move);
  const Effect& effect = table.effect_of(step);
  bool usable = true;
  if (effect.verb == Verb::search) {
    // To require a match would tell the opponent what is in the deck.
    usable = !table.sides[step.seat].deck.empty();
  } else if (effect.acts_on_cards()) {
    const std::size_t listed = moves.size();
    add_choices(table, step, moves);
    usable = moves.size() > listed;
    moves.resize(listed);
  }
  if (usable) moves.push_back(move);
}

void add_summons(const Table& table, CardId card, Moves& moves) {
  const Side& side = table.sides[table.active()];
  const auto add = [&](int first, int second) {
    for (const Act act : {Act::summon, Act::set}) {
      moves.push_back({.act = act, .card = card, .tributes = {first, second}});
    }
  };
  const int tributes = table.card(card).tributes();
  if (tributes == 0) {
    if (side.free_zone(Row::monster) != no_zone) add(no_zone, no_zone);
    return;
  }
  for (int first = 0; first < zones; ++first) {
    if (side.monsters[first].is_empty()) continue;
    if (tributes == 1) add(first, no_zone);
    for (int second = first + 1; tributes == 2 && second < zones; ++second) {
      if (!side.monsters[second].is_empty()) add(first, second);
    }
  }
}

void add_hand_moves(const Table& table, CardId card, Moves& moves) {
  const Kind kind = table.card(card).kind;
  if (kind == Kind::monster) {
    if (!table.summoned) add_summons(table, card, moves);
  } else if (table.sides[table.active()].free_zone(Row::support) != no_zone) {
    if (kind == Kind::spell && table.spells_played < max_spells_a_turn) {
      add_if_usable(table, {Act::play, card}, moves);
    }
    moves.push_back({Act::set, card});
  }
}

void add_main_moves(const Table& table, Moves& moves) {
  const int seat = table.active();
  const Side& side = table.sides[seat];
  for_each_distinct(side.hand, [&](CardId card) { add_hand_moves(table, card, moves); });
  for (int zone = 0; zone < zones && table.spells_played < max_spells_a_turn; ++zone) {
    const Slot& slot = side.supports[zone];
    if (slot.is_set() && table.card(slot.card.id).kind == Kind::spell) {
      add_if_usable(table, {.act = Act::activate, .place = {seat, Row::support, zone}}, moves);
    }
  }
  for (int zone = 0; zone < zones; ++zone) {
    const Slot& slot = side.monsters[zone];
    if (slot.is_empty() || slot.arrived || slot.changed || slot.attacked) continue;
    moves.push_back(
        {.act = slot.face_up ? Act::change : Act::flip, .place = {seat, Row::monster, zone}});
  }
  if (table.phase == Phase::main && table.turn > 1) moves.push_back({Act::battle});
  moves.push_back({Act::end});
}

void add_battle_moves(const Table& table, Moves& moves) {
  const int seat = table.active();
  const Side& enemy = table.sides[1 - seat];
  for (int zone = 0; zone < zones; ++zone) {
    if (!table.sides[seat].monsters[zone].can_attack()) continue;
    Move attack{.act = Act::attack, .place = {seat, Row::monster, zone}};
    if (!enemy.has_monsters()) moves.push_back(attack);
    for (attack.target = 0; attack.target < zones; ++attack.target) {
      if (!enemy.monsters[attack.target].is_empty()) moves.push_back(attack);
    }
  }
  moves.push_back({Act::main2});
  moves.push_back({Act::end});
}

void add_answers(const Table& table, const Step& step, Moves& moves) {
  const Trigger trigger = step.task == Task::answer_summon ? Trigger::summon : Trigger::attack;
  for (int zone = 0; zone < zones; ++zone) {
    const Slot& slot = table.sides[step.seat].supports[zone];
    if (slot.is_set() && !slot.arrived && table.card(slot.card.id).when == trigger) {
      add_if_usable(table, {.act = Act::activate, .place = {step.seat, Row::support, zone}}, moves);
    }
  }
  moves.push_back({Act::pass});
}

}  // namespace

Names names_of(Act /*unused*/) { return act_names; }

std::string action_text(const Move& move, const CardSet& cards) {
  std::string text(name_of(move.act));
  const auto add_word = [&](std::string_view word) { (text += ' ') += word; };
  const auto add_digit = [&](int digit) { (text += ' ') += static_cast<char>('0' + digit); };
  if (move.act == Act::target || move.act == Act::recover || move.act == Act::revive) {
    add_digit(move.place.seat);
  }
  if (move.act == Act::target) add_word(name_of(move.place.row));
  if (move.card != no_card) add_word(cards[move.card].id);
  if (move.place.zone != no_zone) add_digit(move.place.zone);
  if (move.act == Act::attack) move.target == no_zone ? add_word("direct") : add_digit(move.target);
  if (move.act == Act::revive) add_word(name_of(move.stance));
  if (move.tributes[0] != no_zone) add_word("tribute");
  for (const int zone : move.tributes) {
    if (zone != no_zone) add_digit(zone);
  }
  return text;
}

Step step_begun_by(const Table& table, const Move& move) {
  const int seat = table.seat_to_move();
  if (move.act == Act::play) {
    return {.seat = seat, .card = move.card, .support = table.sides[seat].free_zone(Row::support)};
  }
  return {.seat = seat,
          .monster = table.pending.empty() ? std::nullopt : table.pending.back().monster,
          .card = table.at(move.place).card.id,
          .support = move.place.zone};
}

void list_moves(const Table& table, Moves& moves) {
  moves.clear();
  if (!table.pending.empty()) {
    const Step& step = table.pending.back();
    if (step.task != Task::effect) {
      add_answers(table, step, moves);
    } else {
      add_choices(table, step, moves);
      if (table.effect_of(step).verb == Verb::search) moves.push_back({Act::pass});
    }
  } else if (table.phase == Phase::battle) {
    add_battle_moves(table, moves);
  } else if (table.phase == Phase::discard) {
    for_each_distinct(table.sides[table.active()].hand,
                      [&](CardId card) { moves.push_back({Act::discard, card}); });
  } else if (table.phase != Phase::over) {
    add_main_moves(table, moves);
  }
}

}  // namespace arena::duel
