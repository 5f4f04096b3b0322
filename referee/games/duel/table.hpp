#pragma once

#include <array>
#include <optional>
#include <vector>

#include "referee/games/duel/cards.hpp"
#include "referee/rules/rng.hpp"

namespace arena::duel {

inline constexpr int zones = 5;
inline constexpr int no_zone = -1;
inline constexpr int starting_life = 8000;
inline constexpr int opening_hand = 5;
inline constexpr int hand_limit = 6;
inline constexpr int last_turn = 100;
/// A whole deck's worth. It only stops spells that fetch each other back from making a turn
/// endless.
inline constexpr int max_spells_a_turn = 60;

enum class Phase { main, battle, main2, discard, over };
enum class Row { monster, support };
enum class Task { answer_summon, answer_attack, attack, effect };
enum class Ending { life, deck, turns };
enum class Happening {
  turn,
  draw,
  summon,
  set,
  tribute,
  flip,
  change,
  activate,
  pass,
  attack,
  reveal,
  negate,
  damage,
  heal,
  search,
  destroy,
  equip,
  send_back,
  recover,
  revive,
  conceal,
  discard
};
Names names_of(Phase /*unused*/);
Names names_of(Row /*unused*/);
Names names_of(Task /*unused*/);
Names names_of(Happening /*unused*/);

/// One physical card. It goes back to its owner's graveyard, hand or deck, whoever holds it.
struct Copy {
  CardId id = no_card;
  int owner = 0;
};

struct Place {
  int seat = 0;
  Row row = Row::monster;
  int zone = no_zone;

  bool operator==(const Place&) const = default;
};

/// A zone, and what lies in it.
struct Slot {
  Copy card;
  Stance stance = Stance::defence;
  bool face_up = false;
  bool arrived = false;  ///< This turn, as are `changed` and `attacked`.
  bool changed = false;
  bool attacked = false;
  std::optional<Place> host;  ///< The monster that a support is equipped to.

  bool is_empty() const { return card.id == no_card; }
  bool is_set() const { return !is_empty() && !face_up; }
  bool can_attack() const { return face_up && stance == Stance::attack && !attacked; }
};

struct Side {
  int life = starting_life;
  std::vector<CardId> deck;  ///< Top last.
  std::vector<Copy> hand;
  std::vector<CardId> graveyard;
  std::array<Slot, zones> monsters;
  std::array<Slot, zones> supports;

  std::array<Slot, zones>& row(Row which) { return which == Row::monster ? monsters : supports; }
  const std::array<Slot, zones>& row(Row which) const {
    return which == Row::monster ? monsters : supports;
  }
  /// The lowest, or `no_zone`.
  int free_zone(Row which) const;
  bool has_monsters() const;
};

/// Something begun and not finished. All of it is public.
struct Step {
  Task task = Task::effect;
  int seat = 0;                  ///< Who may answer, attacks, or uses the effects.
  std::optional<Place> monster;  ///< The summoned or attacking one, while it stays on the field.
  int target = no_zone;          ///< Of an attack; none if it is direct.
  CardId card = no_card;         ///< Whose effects these are.
  int effect = 0;                ///< The next of them.
  int support = no_zone;         ///< Where that card lies, if it is a spell or a trap.
};

/// A line of the public record, so it never names a hidden card.
struct Event {
  Happening what = Happening::turn;
  int seat = 0;
  CardId card = no_card;
  int amount = 0;
};

struct Result {
  std::optional<int> winner;
  Ending ending = Ending::life;
};

/// Everything in a match, as a plain value that a search can copy. The rules that change it are in
/// moves.hpp and play.hpp.
struct Table {
  static constexpr int events_kept = 10;

  const CardSet* cards;
  Rng rng{0};
  std::array<Side, 2> sides;
  int turn = 0;  ///< From 1.
  Phase phase = Phase::main;
  bool summoned = false;
  int spells_played = 0;
  std::vector<Step> pending;  ///< The last is settled first.
  std::optional<Result> result;
  std::array<Event, events_kept> events;  ///< Event n is at n modulo the size.
  int event_count = 0;

  int active() const { return (turn + 1) % 2; }
  int seat_to_move() const { return pending.empty() ? active() : pending.back().seat; }

  const Card& card(CardId id) const { return (*cards)[id]; }
  const Effect& effect_of(const Step& step) const { return card(step.card).effects[step.effect]; }
  Slot& at(Place place) { return sides[place.seat].row(place.row)[place.zone]; }
  const Slot& at(Place place) const { return sides[place.seat].row(place.row)[place.zone]; }
  /// A monster's attack or defence value, with its equips.
  int strength(Place monster, Stance stance) const;

  void record(const Event& event) { events[event_count++ % events_kept] = event; }
  void finish(std::optional<int> winner, Ending ending);
  void draw(int seat, int count);
  void damage(int seat, int amount);

  /// Puts a card into the seat's lowest free zone of the row.
  Place put(int seat, Row row, Slot slot);
  /// Takes a card off the field. Its equips are lost, and so is any attack by it or on it.
  Copy lift(Place place);
  void bury(Copy copy) { sides[copy.owner].graveyard.push_back(copy.id); }
  void destroy(Place place);
  void destroy_equips_of(Place monster);
};

}  // namespace arena::duel
