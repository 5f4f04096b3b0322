#include <set>

#include <gmock/gmock.h>

#include "referee/games/wuxing/game.hpp"
#include "tests/games/wuxing/wheels.hpp"
#include "tests/support/playing.hpp"

namespace arena::wuxing {
namespace {

using ::testing::Contains;
using ::testing::Each;
using ::testing::Not;
using testing::play;
using ::testing::StartsWith;
using testing::view_of;

Json seen(const State& state) { return view_of(state, Audience::spectators()); }

/// The cells that the piece on `from` may move to, as digits in ascending order.
std::string reach_of(Cell from, const State& state) {
  std::string cells;
  for (const std::string& action : state.legal(state.to_move().at(0))) {
    if (action.starts_with("move " + std::to_string(from))) cells += action.back();
  }
  std::ranges::sort(cells);
  return cells;
}

TEST(Wuxing, SeatZeroOpensByPlacingFromItsHand) {
  const auto state = game().start(2, game().configure(), 1);
  EXPECT_EQ(state->to_move(), std::vector{0});
  EXPECT_EQ(state->legal(0).size(), 5 * 8);
  EXPECT_THAT(state->legal(0), Each(StartsWith("place")));
  play(*state, {"place fire 0"});
  EXPECT_EQ(state->view(Audience::seat(1)),
            R"({"ply":1,"links":[1,5],"cells":[{"seat":0,"element":"fire"},)"
            R"(null,null,null,null,null,null,null,null],)"
            R"("hands":[["wood","earth","metal","water"],["wood","fire","earth","metal","water"]],)"
            R"("pieces":[5,5],"mover":1,"last":"place fire 0","plies":200})");
}

TEST(Wuxing, PlacesOnlyAHeldElementOnAnEmptyRingCell) {
  const auto state = game().start(2, game().configure(), 1);
  play(*state, {"place fire 0"});
  play(*state, {"place earth 1"});
  EXPECT_THAT(state->legal(0), Contains("place wood 2"));
  for (const char* action : {"place fire 2", "place wood 0", "place wood 1", "place wood 8"}) {
    EXPECT_THAT(state->legal(0), Not(Contains(action)));
  }
}

TEST(Wuxing, TheLinksTurnAfterEveryActionAndThePiecesStay) {
  Position position = position_with(0, {{0, {0, wood}}, {1, {1, wood}}});
  for (const char* links : {"[0,4]", "[1,5]", "[2,6]", "[3,7]", "[0,4]"}) {
    EXPECT_EQ(seen(position)["links"].dump(), links);
    play(position, {"transform " + std::to_string(position.to_move().at(0))});
  }
}

TEST(Wuxing, MovesClockwiseAsFarAsTheFirstPiece) {
  EXPECT_EQ(reach_of(6, position_with(0, {{6, {0, wood}}, {2, {1, fire}}})), "017");
  EXPECT_EQ(reach_of(6, position_with(0, {{6, {0, wood}}, {2, {1, earth}}})), "0127");
  EXPECT_EQ(reach_of(6, position_with(0, {{6, {0, wood}}, {8, {1, earth}}})), "0123457");
  EXPECT_EQ(reach_of(6, position_with(0, {{6, {0, wood}}, {7, {0, earth}}, {0, {1, earth}}})), "");
}

TEST(Wuxing, CapturesOnlyTheElementThatItOvercomes) {
  const std::set<std::pair<Element, Element>> overcomes{
      {wood, earth}, {earth, water}, {water, fire}, {fire, metal}, {metal, wood}};
  for (const Element mover : elements) {
    for (const Element target : elements) {
      EXPECT_EQ(reach_of(1, position_with(0, {{1, {0, mover}}, {2, {1, target}}})),
                overcomes.contains({mover, target}) ? "2" : "");
    }
  }
}

TEST(Wuxing, ALinkCellLeadsIntoAndAcrossTheCentre) {
  const auto reach_with = [](std::map<Cell, Piece> others) {
    others.insert({{6, {0, wood}}, {7, {1, wood}}});
    return reach_of(6, position_with(2, others));
  };
  EXPECT_EQ(reach_with({}), "28");
  EXPECT_EQ(reach_with({{2, {1, earth}}}), "28");
  EXPECT_EQ(reach_with({{2, {1, fire}}}), "8");
  EXPECT_EQ(reach_with({{8, {1, earth}}}), "8");
  EXPECT_EQ(reach_with({{8, {1, fire}}}), "");
  EXPECT_EQ(reach_with({{8, {0, earth}}}), "");
}

TEST(Wuxing, TwoWaysToTheOtherLinkAreOneAction) {
  EXPECT_EQ(reach_of(0, position_with(0, {{0, {0, wood}}, {4, {1, earth}}})), "12348");
  EXPECT_EQ(reach_of(0, position_with(0, {{0, {0, wood}}, {3, {1, earth}}})), "12348");
}

TEST(Wuxing, TheCentreLeadsToEitherLinkCell) {
  EXPECT_EQ(reach_of(8, position_with(3, {{8, {1, wood}}, {7, {0, earth}}})), "37");
  EXPECT_EQ(reach_of(8, position_with(3, {{8, {1, wood}}, {7, {0, fire}}})), "3");
}

TEST(Wuxing, OnTheRingAnOwnPieceBecomesWhatItGenerates) {
  Position position = position_with(0, {{0, {0, wood}}, {1, {1, wood}}});
  EXPECT_THAT(position.legal(0), Not(Contains("transform 1")));
  for (const char* element : {"fire", "earth", "metal", "water", "wood"}) {
    play(position, {"transform 0"});
    EXPECT_EQ(seen(position)["cells"][0]["element"], element);
    play(position, {"transform 1"});
  }
}

TEST(Wuxing, InTheCentreItBecomesAnyOtherElementEvenly) {
  std::map<std::string, int> times;
  for (int seed = 0; seed < 800; ++seed) {
    Position position = position_with(0, {{8, {0, earth}}, {1, {1, wood}}}, seed);
    play(position, {"transform 8"});
    ++times[seen(position)["cells"][8]["element"]];
  }
  for (const char* element : {"wood", "fire", "metal", "water"}) {
    EXPECT_NEAR(times[element], 200, 40);
  }
  EXPECT_EQ(times["earth"], 0);
}

TEST(Wuxing, LosingTheLastPieceLoses) {
  Position position = position_with(1, {{0, {1, wood}}, {2, {0, earth}}});
  play(position, {"move 0 2"});
  EXPECT_EQ(position.outcome(), head_to_head(1, "all captured"));
}

TEST(Wuxing, AtTheLimitMorePiecesWinAndHandsCount) {
  const auto outcome_after = [](const std::vector<std::string>& actions) {
    const auto state = game().start(2, game().configure({{"plies", actions.size()}}), 1);
    for (const std::string& action : actions) play(*state, {action});
    return state->outcome();
  };
  EXPECT_EQ(outcome_after({"place wood 0"}), head_to_head(std::nullopt, "ply limit"));
  EXPECT_EQ(outcome_after({"place wood 0", "place earth 1", "move 0 1", "place fire 5"}),
            head_to_head(0, "ply limit"));
}

TEST(Wuxing, PiecesAreConservedButForCaptures) {
  for (int seed = 0; seed < 25; ++seed) {
    SCOPED_TRACE(seed);
    Rng rng(seed);
    std::array expected{5, 5};
    Json before;
    testing::play_randomly(*game().start(2, game().configure(), seed), rng, [&](const State& s) {
      const Json view = seen(s);
      if (const Json& last = view["last"]; last.is_string()) {
        const auto action = last.get<std::string>();
        const Json& taken = before["cells"][action.back() - '0'];
        if (action.starts_with("move") && !taken.is_null()) --expected[1 - int(before["mover"])];
      }
      std::array<int, 2> counted{int(view["hands"][0].size()), int(view["hands"][1].size())};
      for (const Json& piece : view["cells"]) {
        if (!piece.is_null()) ++counted[piece["seat"]];
      }
      ASSERT_EQ(counted, expected);
      ASSERT_EQ(view["pieces"], Json(expected));
      before = view;
    });
  }
}

}  // namespace
}  // namespace arena::wuxing
