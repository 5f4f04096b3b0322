#include "bots/doudizhu/tactician.hpp"

#include <algorithm>
#include <tuple>

namespace arena::doudizhu {
namespace {

// The weights for play were fitted by self-play; those for bids follow how often such hands win.
constexpr Burden heaviest_biddable_hand = 400;
constexpr Burden per_higher_bid = 150;

constexpr Burden lead_per_rank = 18;
constexpr Burden lead_risky = 170;

constexpr Burden landlord_answers = -60;
constexpr Burden first_peasant_answers = 100;
constexpr Burden last_peasant_answers = 70;
constexpr Burden overtaking_partner = 75;
constexpr Burden covering_partner = -50;
constexpr Burden urgency = 1000;
constexpr Burden answer_unbeatable = -40;
constexpr Burden answer_per_card = 18;
constexpr Burden guard_per_rank = 4;
constexpr Burden bomb_reluctance = 130;

/// Outweighs any burden.
constexpr Burden decisive = 10'000;

}  // namespace

/// What the seat to move knows.
struct Tactician::Outlook {
  explicit Outlook(const Table& table) : hand(table.hand(table.to_move())), last(table.last()) {
    const int seat = table.to_move();
    const int next = seat_after(seat);
    const int previous = seat_after(next);
    unseen = table.hand(next) + table.hand(previous);
    next_size = table.hand(next).size();
    const int previous_size = table.hand(previous).size();
    next_is_partner = table.are_allies(seat, next);
    next_is_landlord = next == table.landlord();
    last_is_partners = table.are_allies(seat, table.last_seat());
    last_size = table.hand(table.last_seat()).size();
    shortest_enemy = longest_enemy = table.hand(table.landlord()).size();
    if (seat == table.landlord()) {
      std::tie(shortest_enemy, longest_enemy) = std::minmax(next_size, previous_size);
    }
  }

  /// Bombs aside.
  bool is_unbeatable(const Play& play) const {
    if (play.is_explosive() || play.cards.size() > longest_enemy) return true;
    const int copies = pattern_of(play.category).copies;
    return bodies_in(unseen, copies, play.length).from(play.rank + 1).empty();
  }

  /// With one beatable play at most, the others keep the lead and that one goes last.
  bool can_run_out(const std::vector<Play>& plan) const {
    int beatable = 0;
    for (const Play& play : plan) {
      if (!is_unbeatable(play) && ++beatable > 1) return false;
    }
    return true;
  }

  /// Whether an enemy might go out by answering the play.
  bool is_risky(const Play& play) const {
    return play.cards.size() == shortest_enemy && !is_unbeatable(play);
  }

  /// The worth of answering at all, to set against what the answer costs the hand.
  Burden eagerness() const {
    if (last_is_partners) return next_is_landlord ? covering_partner : overtaking_partner;
    const Burden pressure = urgency / last_size;
    if (next_is_landlord) return last_peasant_answers + pressure;
    return (next_is_partner ? first_peasant_answers : landlord_answers) + pressure;
  }

  /// The worth of making this answer, rather than another of the same cost.
  Burden merit(const Play& play) const {
    const bool next_may_go_out = !next_is_partner && next_size == 1 && is_risky(last);
    if (next_may_go_out && !play.is_explosive()) return decisive / 100 * (play.rank + 1);
    if (last_is_partners) return is_unbeatable(last) ? -decisive : eagerness();
    return eagerness() + answer_per_card * play.cards.size() +
           (is_unbeatable(play) ? answer_unbeatable : 0) +
           (next_is_landlord ? guard_per_rank * play.rank : 0) -
           (play.is_explosive() ? bomb_reluctance : 0);
  }

  Cards hand;
  Cards unseen;
  Play last;
  int next_size;
  int last_size;  ///< Of the hand that `last` came from.
  int shortest_enemy;
  int longest_enemy;
  bool next_is_partner;
  bool next_is_landlord;
  bool last_is_partners;
};

int Tactician::bid(Cards hand, const Auction& auction) {
  const Burden margin = heaviest_biddable_hand - planner_.burden(hand);
  const int stake = margin < 0 ? 0 : std::min(1 + margin / per_higher_bid, Bid::highest);
  return stake > auction.stake() ? stake : 0;
}

Play Tactician::play(const Table& table) {
  const Outlook outlook(table);
  return outlook.last.is_pass() ? lead(outlook) : answer(outlook);
}

Play Tactician::lead(const Outlook& outlook) {
  if (const auto whole_hand = Play::read(outlook.hand)) return *whole_hand;
  const std::vector<Play>& plan = planner_.plan(outlook.hand);
  const bool can_run_out = outlook.can_run_out(plan);
  if (!can_run_out && outlook.next_is_partner && outlook.next_size == 1) {
    const Rank lowest = outlook.hand.ranks_with(1).lowest();
    return {Cards::of(lowest), Category::solo, lowest};
  }
  return std::ranges::max(plan, {}, [&](const Play& play) {
    if (play.is_explosive()) return can_run_out ? decisive / 2 : -2 * decisive;
    if (can_run_out && outlook.is_unbeatable(play)) return decisive + play.cards.size();
    if (play.cards.size() == 1 && outlook.shortest_enemy == 1) return play.rank - decisive;
    return -lead_per_rank * play.rank - (outlook.is_risky(play) ? lead_risky : 0);
  });
}

Play Tactician::answer(const Outlook& outlook) {
  list_plays(outlook.hand, outlook.last, answers_);
  if (answers_.size() == 1) return {};
  const Burden burden = planner_.burden(outlook.hand);
  return std::ranges::max(answers_, {}, [&](const Play& play) {
    if (play.is_pass()) return 0;
    const Cards rest = outlook.hand - play.cards;
    if (rest.empty()) return 2 * decisive;
    const Burden relief = burden - planner_.burden(rest);
    if (outlook.is_unbeatable(play) && outlook.can_run_out(planner_.plan(rest)))
      return decisive + relief;
    return relief + outlook.merit(play);
  });
}

}  // namespace arena::doudizhu
