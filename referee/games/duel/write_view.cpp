#include <algorithm>
#include <ranges>

#include "referee/games/duel/view.hpp"

namespace arena::duel {
namespace {

std::optional<int> zone_or_null(int zone) {
  return zone == no_zone ? std::nullopt : std::optional(zone);
}

/// Notes each card that it names, so that the view ends with the faces of just those.
class ViewWriter {
 public:
  ViewWriter(const Table& table, Audience audience, JsonWriter& out)
      : table_(table), audience_(audience), out_(out), named_(table.cards->size()) {}

  void write() {
    out_.object([&] {
      out_.field("turn", table_.turn);
      out_.field("active", table_.active());
      out_.field("phase", name_of(table_.phase));
      out_.field("summoned", table_.summoned);
      out_.field("spells_played", table_.spells_played);
      list("sides", std::array{0, 1}, [&](int seat) { write_side(seat); });
      list("pending", std::views::reverse(table_.pending),
           [&](const Step& step) { write_step(step); });
      out_.field("event_count", table_.event_count);
      const int oldest = std::max(table_.event_count - Table::events_kept, 0);
      list("events", std::views::iota(oldest, table_.event_count),
           [&](int number) { write_event(table_.events[number % Table::events_kept]); });
      out_.field("cards", [&] { write_named_cards(); });
    });
  }

 private:
  void list(const auto& key, const auto& items, const auto& write_item) {
    out_.field(key, [&] { out_.array(items, write_item); });
  }

  std::string_view named(CardId card) {
    named_[card] = 1;
    return table_.card(card).id;
  }

  void write_side(int seat) {
    const Side& side = table_.sides[seat];
    const auto every_zone = std::views::iota(0, zones);
    out_.object([&] {
      out_.field("life", side.life);
      out_.field("hand_count", side.hand.size());
      out_.field("deck_count", side.deck.size());
      if (audience_.sees_secrets_of(seat)) write_secrets(seat);
      list("monsters", every_zone, [&](int zone) { write_slot({seat, Row::monster, zone}); });
      list("supports", every_zone, [&](int zone) { write_slot({seat, Row::support, zone}); });
      list("graveyard", side.graveyard, [&](CardId card) { out_.value(named(card)); });
    });
  }

  void write_secrets(int seat) {
    const Side& side = table_.sides[seat];
    list("hand", side.hand, [&](Copy copy) { out_.value(named(copy.id)); });
    list("borrowed", std::views::iota(std::size_t{0}, side.hand.size()), [&](std::size_t index) {
      if (side.hand[index].owner != seat) out_.value(index);
    });
    out_.field("deck", [&] { write_deck_contents(seat); });
    if (!audience_.is_full()) return;
    list("deck_order", std::views::reverse(side.deck),
         [&](CardId card) { out_.value(table_.card(card).id); });
  }

  /// To keep lines short, a deck's cards get their faces only while it is being searched.
  void write_deck_contents(int seat) {
    const Step* asked = table_.pending.empty() ? nullptr : &table_.pending.back();
    const bool searching = asked != nullptr && asked->seat == seat && asked->task == Task::effect &&
                           table_.effect_of(*asked).verb == Verb::search;
    std::vector<int> copies(table_.cards->size());
    for (const CardId card : table_.sides[seat].deck) ++copies[card];
    out_.object([&] {
      for (CardId card = 0; card < std::ssize(copies); ++card) {
        if (copies[card] == 0) continue;
        out_.field(searching ? named(card) : table_.card(card).id, copies[card]);
      }
    });
  }

  void write_slot(Place place) {
    const Slot& slot = table_.at(place);
    if (slot.is_empty()) {
      out_.value(nullptr);
      return;
    }
    out_.object([&] {
      if (slot.face_up || audience_.sees_secrets_of(place.seat)) write_identity(place);
      out_.field("face_up", slot.face_up);
      if (place.row == Row::monster) out_.field("position", name_of(slot.stance));
      if (slot.host) write_place("equips", *slot.host);
      if (slot.arrived) out_.field("arrived", true);
      if (slot.changed) out_.field("changed", true);
      if (slot.attacked) out_.field("attacked", true);
    });
  }

  void write_identity(Place place) {
    const Copy copy = table_.at(place).card;
    out_.field("card", named(copy.id));
    out_.field("owner", copy.owner);
    if (place.row != Row::monster) return;
    out_.field("attack", table_.strength(place, Stance::attack));
    out_.field("defence", table_.strength(place, Stance::defence));
  }

  void write_place(std::string_view key, Place monster) {
    out_.field(key, [&] {
      out_.object([&] {
        out_.field("seat", monster.seat);
        out_.field("zone", monster.zone);
      });
    });
  }

  void write_step(const Step& step) {
    out_.object([&] {
      out_.field("step", name_of(step.task));
      out_.field("seat", step.seat);
      if (step.monster) write_place("monster", *step.monster);
      if (step.task == Task::attack) out_.field("target", zone_or_null(step.target));
      if (step.task != Task::effect) return;
      out_.field("card", named(step.card));
      out_.field("effect", step.effect);
      out_.field("support", zone_or_null(step.support));
    });
  }

  void write_event(const Event& event) {
    out_.object([&] {
      out_.field("event", name_of(event.what));
      out_.field("seat", event.seat);
      if (event.card != no_card) out_.field("card", named(event.card));
      if (event.amount != 0) out_.field("amount", event.amount);
    });
  }

  void write_named_cards() {
    out_.object([&] {
      for (CardId card = 0; card < std::ssize(named_); ++card) {
        if (named_[card] == 0) continue;
        out_.field(table_.card(card).id, [&] { out_.raw(table_.cards->face(card)); });
      }
    });
  }

  const Table& table_;
  Audience audience_;
  JsonWriter& out_;
  std::vector<char> named_;
};

}  // namespace

void write_table(const Table& table, Audience audience, JsonWriter& out) {
  ViewWriter(table, audience, out).write();
}

}  // namespace arena::duel
