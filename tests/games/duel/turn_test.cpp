#include "referee/games/duel/game.hpp"
#include "tests/games/duel/scene.hpp"

namespace arena::duel {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(DuelTurn, OpensWithFiveCardsEachAndADraw) {
  const Json view = testing::view_of(*game().start(2, game().configure(), 1), Audience::full());
  EXPECT_EQ(view["turn"], 1);
  EXPECT_EQ(view["active"], 0);
  for (const int seat : {0, 1}) {
    const Json& side = view["sides"][seat];
    EXPECT_EQ(side["life"], 8000);
    EXPECT_EQ(side["hand"].size(), 6 - seat);
    EXPECT_EQ(side["deck_count"], 34 + seat);
    EXPECT_EQ(side["monsters"], Json(std::vector<Json>(5)));
    EXPECT_EQ(side["supports"], Json(std::vector<Json>(5)));
  }
  EXPECT_NE(view["sides"][0]["hand"], view["sides"][1]["hand"]);
}

TEST(DuelTurn, HasNoBattleOnTheFirstTurnOnly) {
  Scene scene({}, {}, {.turn = 1});
  EXPECT_THAT(scene.legal(), ElementsAre("end"));
  EXPECT_TRUE(scene.play({"end"}).allows("battle"));
}

TEST(DuelTurn, GoesThroughItsPhasesAndTheOtherSeatDraws) {
  Scene scene({.hand = {"kiln-hound"}}, {.deck = {"hot-coals", "fresh-ink"}});
  EXPECT_THAT(scene.play({"battle"}).legal(), ElementsAre("main2", "end"));
  EXPECT_THAT(scene.play({"main2"}).legal(),
              ElementsAre("summon kiln-hound", "set kiln-hound", "end"));
  EXPECT_EQ(scene.play({"end"}).asked(), 1);
  EXPECT_THAT(scene.hand(1), ElementsAre("hot-coals"));
}

TEST(DuelTurn, EndsWithDiscardsDownToSix) {
  Ids hand(7, "kiln-hound");
  hand.emplace_back("hot-coals");
  Scene scene({.hand = hand}, {});
  EXPECT_THAT(scene.play({"end"}).legal(), ElementsAre("discard kiln-hound", "discard hot-coals"));
  EXPECT_EQ(scene.play({"discard hot-coals"}).asked(), 0);
  EXPECT_EQ(scene.play({"discard kiln-hound"}).asked(), 1);
  EXPECT_THAT(scene.graveyard(0), ElementsAre("hot-coals", "kiln-hound"));
  EXPECT_EQ(scene.hand(0).size(), 6);
}

TEST(DuelTurn, ASeatLosesOnlyWhenItMustDrawAndCannot) {
  Scene scene({}, {.deck = {"tin-sentry"}});
  EXPECT_FALSE(scene.play({"end", "end"}).state.outcome());
  EXPECT_EQ(scene.play({"end"}).state.outcome(), head_to_head(0, "no card to draw"));
}

TEST(DuelTurn, TheHigherLifeWinsAfterAHundredTurns) {
  const auto outcome = [](int life) {
    return Scene({.life = life}, {}, {.turn = 99}).play({"end", "end"}).state.outcome();
  };
  EXPECT_EQ(outcome(8001), head_to_head(0, "turn limit"));
  EXPECT_EQ(outcome(7999), head_to_head(1, "turn limit"));
  EXPECT_EQ(outcome(8000), head_to_head(std::nullopt, "turn limit"));
}

TEST(DuelSummon, IsFaceUpInAttackOrFaceDownInDefenceOnceATurn) {
  const SideSetup side{.hand = {"kiln-hound", "kiln-hound"}};
  Scene summoned(side, {});
  EXPECT_THAT(summoned.play({"summon kiln-hound"}).legal(), ElementsAre("battle", "end"));
  EXPECT_EQ(summoned.monster(0, 0)["position"], "attack");
  EXPECT_EQ(summoned.monster(0, 0)["face_up"], true);

  Scene set(side, {});
  EXPECT_THAT(set.play({"set kiln-hound", "battle", "main2"}).legal(), ElementsAre("end"));
  EXPECT_EQ(set.monster(0, 0)["position"], "defence");
  EXPECT_EQ(set.monster(0, 0)["face_up"], false);
  EXPECT_TRUE(set.play({"end", "end"}).allows("summon kiln-hound"));
}

TEST(DuelSummon, CostsTributesByLevel) {
  const auto summons = [](const std::string& card, int monsters) {
    Ids legal =
        Scene({.hand = {card}, .monsters = std::vector(monsters, face_down("tin-sentry"))}, {})
            .legal();
    std::erase_if(legal, [](const auto& action) { return !action.starts_with("summon"); });
    return legal;
  };
  EXPECT_THAT(summons("kiln-hound", 1), ElementsAre("summon kiln-hound"));
  EXPECT_THAT(summons("copper-stag", 0), IsEmpty());
  EXPECT_THAT(summons("copper-stag", 1), ElementsAre("summon copper-stag tribute 0"));
  EXPECT_THAT(summons("belfry-ogre", 2),
              ElementsAre("summon belfry-ogre tribute 0", "summon belfry-ogre tribute 1"));
  EXPECT_THAT(summons("eclipse-moth", 1), IsEmpty());
  EXPECT_THAT(summons("eclipse-moth", 2), ElementsAre("summon eclipse-moth tribute 0 1"));
  EXPECT_EQ(summons("comet-whale", 5).size(), 10);
  EXPECT_THAT(summons("kiln-hound", 5), IsEmpty());
}

TEST(DuelSummon, SendsTributesToTheGraveyardWithoutFlippingThem) {
  Scene scene(
      {.hand = {"comet-whale"},
       .monsters = {attacking("gale-heron"), face_down("paper-decoy"), attacking("kiln-hound")}},
      {});
  scene.play({"set comet-whale tribute 1 2"});
  EXPECT_THAT(scene.graveyard(0), ElementsAre("paper-decoy", "kiln-hound"));
  EXPECT_THAT(scene.hand(0), IsEmpty());
  EXPECT_EQ(scene.monster(0, 1)["card"], "comet-whale");
  EXPECT_EQ(scene.monster(0, 2), nullptr);
}

TEST(DuelPosition, ChangesOrFlipsOnceATurn) {
  Scene scene(
      {.monsters = {attacking("kiln-hound"), defending("gale-heron"), face_down("reed-lancer")}},
      {});
  EXPECT_THAT(scene.legal(), ElementsAre("change 0", "change 1", "flip 2", "battle", "end"));
  EXPECT_THAT(scene.play({"change 0", "change 1", "flip 2"}).legal(), ElementsAre("battle", "end"));
  EXPECT_THAT(scene.play({"battle"}).legal(),
              ElementsAre("attack 1 direct", "attack 2 direct", "main2", "end"));
  EXPECT_TRUE(scene.play({"end", "end"}).allows("change 0"));
}

TEST(DuelPosition, IsFixedOnArrivalAndAfterAnAttack) {
  Scene scene(
      {.hand = {"gale-heron"}, .monsters = {attacking("kiln-hound"), attacking("reed-lancer")}},
      {});
  scene.play({"summon gale-heron", "battle", "attack 0 direct", "main2"});
  EXPECT_THAT(scene.legal(), ElementsAre("change 1", "end"));
}

TEST(DuelBattle, EachMonsterAttacksOnceAndDirectlyOnlyAtAnEmptyField) {
  Scene scene({.monsters = {attacking("kiln-hound"), attacking("gale-heron")}},
              {.monsters = {nullptr, face_down("tin-sentry")}}, {.phase = "battle"});
  EXPECT_THAT(scene.legal(), ElementsAre("attack 0 1", "attack 1 1", "main2", "end"));
  EXPECT_THAT(scene.play({"attack 0 1"}).legal(), ElementsAre("attack 1 direct", "main2", "end"));
  EXPECT_THAT(scene.play({"attack 1 direct"}).legal(), ElementsAre("main2", "end"));
  EXPECT_EQ(scene.life(1), 6500);
}

TEST(DuelBattle, FollowsTheTable) {
  struct Case {
    std::string attacker;
    Json target;
    std::array<bool, 2> destroyed;
    std::array<int, 2> damage;
  };
  const std::vector<Case> cases{
      {"kiln-hound", attacking("gale-heron"), {false, true}, {0, 200}},
      {"gale-heron", attacking("gale-heron"), {true, true}, {0, 0}},
      {"paper-decoy", attacking("paper-decoy"), {false, false}, {0, 0}},
      {"gale-heron", attacking("thistle-boar"), {true, false}, {400, 0}},
      {"gale-heron", defending("thistle-boar"), {false, true}, {0, 0}},
      {"gale-heron", defending("gale-heron"), {false, false}, {0, 0}},
      {"gale-heron", defending("slate-tortoise"), {false, false}, {500, 0}},
      {"gale-heron", face_down("slate-tortoise"), {false, false}, {500, 0}},
  };
  for (const Case& c : cases) {
    SCOPED_TRACE(c.attacker + " against " + c.target.dump());
    Scene scene({.monsters = {attacking(c.attacker)}}, {.monsters = {c.target}});
    scene.play({"battle", "attack 0 0"});
    for (const int seat : {0, 1}) {
      EXPECT_EQ(scene.monster(seat, 0).is_null(), c.destroyed[seat]);
      EXPECT_EQ(scene.graveyard(seat).size(), c.destroyed[seat] ? 1 : 0);
      EXPECT_EQ(scene.life(seat), 8000 - c.damage[seat]);
    }
  }
}

TEST(DuelBattle, TurnsAFaceDownTargetUpInDefence) {
  Scene scene({.monsters = {attacking("gale-heron")}}, {.monsters = {face_down("hedge-warden")}});
  scene.play({"battle", "attack 0 0"});
  EXPECT_EQ(scene.monster(1, 0)["face_up"], true);
  EXPECT_EQ(scene.monster(1, 0)["position"], "defence");
}

TEST(DuelBattle, ResolvesAFlipEffectAfterDamageEvenFromTheGraveyard) {
  Scene scene({.monsters = {attacking("kiln-hound")}}, {.monsters = {face_down("pit-antlion")}});
  EXPECT_EQ(scene.play({"battle", "attack 0 0"}).asked(), 1);
  EXPECT_THAT(scene.graveyard(1), ElementsAre("pit-antlion"));
  EXPECT_EQ(scene.play({"target 0 monster 0"}).asked(), 0);
  EXPECT_THAT(scene.graveyard(0), ElementsAre("kiln-hound"));
}

TEST(DuelBattle, EndsTheMatchAtNoLifeBeforeAnyFlipEffect) {
  Scene scene({.life = 100, .monsters = {attacking("slate-tortoise")}},
              {.monsters = {face_down("ebb-crab")}});
  EXPECT_EQ(scene.play({"battle", "attack 0 0"}).state.outcome(), head_to_head(1, "no life left"));
  EXPECT_EQ(scene.life(0), 0);
  EXPECT_THAT(scene.hand(0), IsEmpty());
}

TEST(DuelBoard, ShowsWhatASeatKnows) {
  Scene scene({.hand = {"ember-edge", "fresh-ink"}, .monsters = {attacking("kiln-hound")}},
              {.hand = {"hot-coals"},
               .monsters = {face_down("ebb-crab")},
               .supports = {face_down("nettle-hedge")},
               .graveyard = {"gale-heron"}});
  scene.play({"play ember-edge", "target 0 monster 0", "battle", "attack 0 0"});
  EXPECT_EQ(scene.state.board(Audience::seat(0)), R"(Turn 3: seat 0's battle phase
Seat 0: life 8000, hand 1, deck 10
  hand       fresh-ink
  monster 0  kiln-hound         2400/1000  attack, has attacked
  support 0  ember-edge         spell, on seat 0's monster 0
Seat 1: life 8000, hand 1, deck 10
  monster 0  (face down)
  support 0  (face down)
  graveyard  gale-heron
Seat 0's monster 0 attacks monster 0
Seat 1 may answer the attack
)");
}

}  // namespace
}  // namespace arena::duel
