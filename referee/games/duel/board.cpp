#include <fmt/core.h>

#include "referee/games/duel/card_text.hpp"
#include "referee/games/duel/view.hpp"

namespace arena::duel {
namespace {

constexpr std::size_t board_columns = 100;

std::string pile_lines(std::string_view label, const std::vector<CardId>& pile,
                       const Table& table) {
  if (pile.empty()) return "";
  std::string text;
  std::string line = fmt::format("  {:<10}", label);
  for (const CardId card : pile) {
    const std::string& id = table.card(card).id;
    if (line.size() + id.size() + 2 > board_columns) {
      text += line + '\n';
      line = fmt::format("  {:<10}", "");
    }
    line += fmt::format(" {},", id);
  }
  line.back() = '\n';
  return text + line;
}

std::string slot_text(const Table& table, Place place, Audience audience) {
  const Slot& slot = table.at(place);
  if (!slot.face_up && !audience.sees_secrets_of(place.seat)) return "(face down)";
  const Card& card = table.card(slot.card.id);
  std::string text = fmt::format("{:<18} ", card.id);
  if (place.row == Row::monster) {
    text += fmt::format("{:>4}/{:<4}  {}", table.strength(place, Stance::attack),
                        table.strength(place, Stance::defence), name_of(slot.stance));
  } else {
    text += name_of(card.kind);
  }
  if (!slot.face_up) text += ", face down";
  if (slot.attacked) text += ", has attacked";
  if (slot.host) text += fmt::format(", on seat {}'s monster {}", slot.host->seat, slot.host->zone);
  if (slot.card.owner != place.seat) text += fmt::format(", owned by seat {}", slot.card.owner);
  return text;
}

std::string side_lines(const Table& table, int seat, Audience audience) {
  const Side& side = table.sides[seat];
  std::string text = fmt::format("Seat {}: life {}, hand {}, deck {}\n", seat, side.life,
                                 side.hand.size(), side.deck.size());
  if (audience.sees_secrets_of(seat)) {
    std::vector<CardId> hand;
    hand.reserve(side.hand.size());
    for (const Copy copy : side.hand) hand.push_back(copy.id);
    text += pile_lines("hand", hand, table);
  }
  for (const Row row : {Row::monster, Row::support}) {
    for (int zone = 0; zone < zones; ++zone) {
      if (side.row(row)[zone].is_empty()) continue;
      text += fmt::format("  {} {}  {}\n", name_of(row), zone,
                          slot_text(table, {seat, row, zone}, audience));
    }
  }
  return text + pile_lines("graveyard", side.graveyard, table);
}

std::string step_line(const Table& table, const Step& step) {
  switch (step.task) {
    case Task::answer_summon:
      return fmt::format("Seat {} may answer the summon of monster {}\n", step.seat,
                         step.monster->zone);
    case Task::answer_attack:
      return fmt::format("Seat {} may answer the attack\n", step.seat);
    case Task::attack:
      return fmt::format(
          "Seat {}'s monster {} attacks {}\n", step.seat, step.monster->zone,
          step.target == no_zone ? "directly" : fmt::format("monster {}", step.target));
    case Task::effect:
      break;
  }
  const Card& card = table.card(step.card);
  return fmt::format("Seat {} uses {}. {}\n", step.seat, card.id, rules_text(card));
}

}  // namespace

std::string table_text(const Table& table, Audience audience) {
  std::string text = table.phase == Phase::over
                         ? fmt::format("Turn {}: the match is over\n", table.turn)
                         : fmt::format("Turn {}: seat {}'s {} phase\n", table.turn, table.active(),
                                       name_of(table.phase));
  for (int seat = 0; seat < 2; ++seat) text += side_lines(table, seat, audience);
  for (const Step& step : table.pending) text += step_line(table, step);
  return text;
}

}  // namespace arena::duel
