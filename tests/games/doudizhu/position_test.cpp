#include "referee/games/doudizhu/position.hpp"

#include <set>

#include <gmock/gmock.h>

#include "referee/games/doudizhu/game.hpp"
#include "tests/support/playing.hpp"

namespace arena::doudizhu {
namespace {

using ::testing::ElementsAre;
using testing::view_of;

/// One deal, with seat 1 to bid first, after these actions.
Position after(const std::vector<std::string>& actions) {
  Position position({.hands = {Cards::parse("33334445556667778"), Cards::parse("456789TJQKA2222BR"),
                               Cards::parse("999TTTJJJQQQKKKAA")},
                     .bottom = Cards::parse("88A"),
                     .first_bidder = 1});
  for (const std::string& action : actions) testing::play(position, {action});
  return position;
}

Json public_view(const State& state) { return view_of(state, Audience::spectators()); }

void for_random_positions(int matches, const std::function<void(const State&)>& visit) {
  for (int seed = 0; seed < matches && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    Rng rng(seed);
    testing::play_randomly(*game().start(seat_count, {}, seed), rng, visit);
  }
}

TEST(DoudizhuBidding, ABidMustBeatTheBest) {
  EXPECT_THAT(after({}).legal(1), ElementsAre("bid 0", "bid 1", "bid 2", "bid 3"));
  EXPECT_THAT(after({"bid 1"}).legal(2), ElementsAre("bid 0", "bid 2", "bid 3"));
  EXPECT_THAT(after({"bid 2", "bid 0"}).legal(0), ElementsAre("bid 0", "bid 3"));
}

TEST(DoudizhuBidding, TheBestOfOneRoundTakesTheBottomAndLeads) {
  const Position position = after({"bid 1", "bid 2", "bid 0"});
  EXPECT_THAT(position.to_move(), ElementsAre(2));
  EXPECT_EQ(position.hand(2).text(), "88999TTTJJJQQQKKKAAA");
  EXPECT_EQ(position.stake(), 2);
}

TEST(DoudizhuBidding, AThreeEndsIt) {
  EXPECT_EQ(public_view(after({"bid 3"}))["landlord"], 1);
  EXPECT_EQ(public_view(after({"bid 1", "bid 3"}))["landlord"], 2);
}

TEST(DoudizhuBidding, IfAllPassTheFirstBidderIsLandlordAtOne) {
  const Json view = public_view(after({"bid 0", "bid 0", "bid 0"}));
  EXPECT_EQ(view["landlord"], 1);
  EXPECT_EQ(view["stake"], 1);
}

TEST(DoudizhuBidding, TheSeedChoosesWhoStarts) {
  std::set<int> starters;
  for (int seed = 0; seed < 20; ++seed) starters.insert(game().start(3, {}, seed)->to_move()[0]);
  EXPECT_THAT(starters, ElementsAre(0, 1, 2));
}

TEST(DoudizhuTricks, TwoPassesGiveTheLeadBack) {
  const Position one_pass = after({"bid 3", "R", "pass"});
  EXPECT_THAT(one_pass.legal(0), ElementsAre("pass", "3333"));
  const Position two_passes = after({"bid 3", "R", "pass", "pass"});
  EXPECT_THAT(two_passes.to_move(), ElementsAre(1));
  EXPECT_EQ(public_view(two_passes)["last"], "");
  EXPECT_THAT(two_passes.legal(1), ::testing::Not(::testing::Contains("pass")));
}

TEST(DoudizhuTricks, ASeatThatPassedMayAnswerLater) {
  EXPECT_THAT(after({"bid 3", "4", "pass", "5", "K"}).legal(2), ElementsAre("pass", "A"));
}

TEST(DoudizhuStake, BombsAndTheRocketDoubleIt) {
  EXPECT_EQ(after({"bid 3", "4", "pass", "3333"}).stake(), 6);
  EXPECT_EQ(after({"bid 3", "4", "pass", "3333", "BR"}).stake(), 12);
  EXPECT_EQ(after({"bid 3", "452222"}).stake(), 3) << "a four with kickers is no bomb";
}

TEST(DoudizhuStake, ALandlordThatShutsOutThePeasantsMakesASpring) {
  const Position position =
      after({"bid 0", "bid 2", "bid 0", "999TTTJJJQQQKKKAAA", "pass", "pass", "88"});
  const Placing loser{1, 2, -4, "peasant"};
  EXPECT_EQ(position.outcome(),
            (Outcome{{loser, loser, {0, 1, 8, "landlord"}}, "the landlord went out in a spring"}));
  EXPECT_EQ(public_view(position)["spring"], true);
}

TEST(DoudizhuStake, OnePlayByAPeasantPreventsASpring) {
  const Position position =
      after({"bid 0", "bid 2", "bid 0", "88", "pass", "pass", "9", "pass", "T", "A", "pass", "pass",
             "TTTJJJQQQKKK", "pass", "pass", "99", "pass", "pass", "AA"});
  const Placing loser{1, 2, -2, "peasant"};
  EXPECT_EQ(position.outcome(),
            (Outcome{{loser, loser, {0, 1, 4, "landlord"}}, "the landlord went out"}));
}

TEST(DoudizhuStake, ALandlordThatPlaysOnceAndLosesSuffersASpring) {
  const Position position = after({"bid 0", "bid 0", "bid 1", "3", "2", "pass", "pass", "222",
                                   "pass", "pass", "456789TJQKA", "pass", "pass", "BR"});
  const Placing winner{1, 1, 4, "peasant"};
  EXPECT_EQ(position.outcome(),
            (Outcome{{{0, 3, -8, "landlord"}, winner, winner}, "a peasant went out in a spring"}));
}

TEST(DoudizhuStake, ASecondPlayByTheLandlordPreventsASpring) {
  const Position position =
      after({"bid 0", "bid 0", "bid 1", "3", "pass", "pass", "3", "2", "pass", "pass", "222",
             "pass", "pass", "456789TJQKA", "pass", "pass", "BR"});
  const Placing winner{1, 1, 2, "peasant"};
  EXPECT_EQ(position.outcome(),
            (Outcome{{{0, 3, -4, "landlord"}, winner, winner}, "a peasant went out"}));
}

TEST(DoudizhuViews, ABidderSeesOnlyItsHand) {
  EXPECT_EQ(view_of(after({"bid 1"}), Audience::seat(2)), Json::parse(R"({
    "phase": "bid", "hand": "999TTTJJJQQQKKKAA", "counts": [17, 17, 17],
    "bids": [{"seat": 1, "bid": 1}], "landlord": null, "bottom": "", "last": "", "last_seat": null,
    "history": [], "stake": 1, "spring": false, "to_move": 2})"));
}

TEST(DoudizhuViews, SpectatorsSeeTheBottomAndEveryTurn) {
  EXPECT_EQ(public_view(after({"bid 3", "88", "pass"})), Json::parse(R"({
    "phase": "play", "counts": [17, 18, 17], "bids": [{"seat": 1, "bid": 3}], "landlord": 1,
    "bottom": "88A", "last": "88", "last_seat": 1,
    "history": [{"seat": 1, "play": "88"}, {"seat": 2, "play": "pass"}],
    "stake": 3, "spring": false, "to_move": 0})"));
}

TEST(DoudizhuViews, TheBoardCoversOtherHands) {
  EXPECT_EQ(after({"bid 3", "88"}).board(Audience::seat(2)),
            "seat  role      cards  hand                  latest\n"
            "0     peasant      17  ?????????????????     -\n"
            "1     landlord     18  ??????????????????    88\n"
            "2     peasant      17  999TTTJJJQQQKKKAA     -\n"
            "bottom 88A, stake 3, seat 2 to beat 88\n");
}

TEST(DoudizhuViews, ARedealLeavesTheLandlordTheBottomCardsThatItHasNotPlayed) {
  const Position position = after({"bid 3", "8"});
  Rng rng(1);
  std::set<int> eights;
  for (int i = 0; i < 100; ++i) {
    const Json twin = view_of(*position.redealt(Audience::seat(2), rng), Audience::full());
    const Cards landlords = Cards::parse(twin["hands"][1].get<std::string>());
    ASSERT_TRUE(landlords.contains(Cards::parse("8A"))) << landlords.text();
    eights.insert(landlords.count(rank_letters.find('8')));
  }
  EXPECT_THAT(eights, ElementsAre(1, 2, 3));
}

TEST(DoudizhuViews, APositionRebuiltFromAViewShowsThatView) {
  Rng rng(1);
  for_random_positions(10, [&](const State& state) {
    for (int seat = 0; seat < seat_count; ++seat) {
      const Audience audience = Audience::seat(seat);
      const Position rebuilt = Position::from_view(view_of(state, audience), seat, rng);
      ASSERT_EQ(rebuilt.view(audience), state.view(audience));
    }
  });
}

void expect_one_deck(const State& state) {
  const Json view = view_of(state, Audience::full());
  std::string cards = view["phase"] == "bid" ? view["bottom"] : "";
  for (const std::string hand : view["hands"]) cards += hand;
  for (const Json& move : view["history"]) {
    if (move["play"] != "pass") cards += move["play"];
  }
  EXPECT_EQ(Cards::parse(cards), Cards::deck()) << view;
}

TEST(DoudizhuProperties, CardsAndPointsAreConserved) {
  Rng rng(1);
  for_random_positions(20, [&](const State& state) {
    expect_one_deck(state);
    expect_one_deck(*state.redealt(Audience::seat(rng.below(seat_count)), rng));
    if (const auto outcome = state.outcome()) {
      EXPECT_EQ(outcome->seats[0].points + outcome->seats[1].points + outcome->seats[2].points, 0);
    }
  });
}

}  // namespace
}  // namespace arena::doudizhu
