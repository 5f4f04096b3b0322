#include "tests/games/duel/scene.hpp"

namespace arena::duel {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

/// Seat 0's hound has just declared a direct attack.
Scene attack_into(const SideSetup& defender) {
  return Scene({.monsters = {attacking("kiln-hound")}}, defender)
      .play({"battle", "attack 0 direct"});
}

TEST(DuelTrap, IsSetAndThenOnlyAnswers) {
  Scene scene({.hand = {"loose-plank"}}, {.hand = {"kiln-hound"}});
  EXPECT_THAT(scene.legal(), ElementsAre("set loose-plank", "battle", "end"));
  EXPECT_THAT(scene.play({"set loose-plank"}).legal(), ElementsAre("battle", "end"));
  scene.play({"end", "summon kiln-hound", "activate 0"});
  EXPECT_THAT(scene.graveyard(0), ElementsAre("loose-plank"));
  EXPECT_THAT(scene.graveyard(1), ElementsAre("kiln-hound"));
  EXPECT_EQ(scene.asked(), 1);
}

TEST(DuelTrap, WaitsATurn) {
  // The mole's revival is a summon by seat 1 during seat 0's turn.
  Scene scene({.hand = {"wrong-door"},
               .monsters = {attacking("kiln-hound")},
               .supports = {face_down("wrong-door")}},
              {.monsters = {face_down("barrow-mole")}, .graveyard = {"gale-heron"}});
  scene.play({"set wrong-door", "battle", "attack 0 0", "revive 1 gale-heron defence"});
  EXPECT_EQ(scene.asked(), 0);
  EXPECT_THAT(scene.legal(), ElementsAre("activate 0", "pass"));
}

TEST(DuelTrap, AnswersOnlyItsOwnTriggerAndOneAtATime) {
  Scene scene({.hand = {"gale-heron"}},
              {.supports = {face_down("wrong-door"), face_down("nettle-hedge"),
                            face_down("hidden-stakes"), face_down("hot-coals")}});
  EXPECT_THAT(scene.play({"summon gale-heron"}).legal(), ElementsAre("activate 0", "pass"));
  EXPECT_THAT(scene.play({"pass", "battle", "attack 0 direct"}).legal(),
              ElementsAre("activate 1", "activate 2", "pass"));
  EXPECT_EQ(scene.play({"activate 1"}).asked(), 0);
}

TEST(DuelTrap, AnswersAFlipOrARevivalButNotASet) {
  Scene scene({.hand = {"gale-heron", "dawn-bell"},
               .monsters = {face_down("kiln-hound")},
               .graveyard = {"reed-lancer"}},
              {.supports = {face_down("wrong-door")}});
  EXPECT_EQ(scene.play({"set gale-heron"}).asked(), 0);
  EXPECT_EQ(scene.play({"flip 0"}).asked(), 1);
  scene.play({"pass", "play dawn-bell", "revive 0 reed-lancer attack", "activate 0"});
  EXPECT_THAT(scene.hand(0), ElementsAre("reed-lancer"));
  EXPECT_THAT(scene.graveyard(0), ElementsAre("dawn-bell"));
}

TEST(DuelTrap, TheOtherSeatIsAskedExactlyWhenItHasASetCard) {
  EXPECT_THAT(attack_into({.supports = {face_down("hot-coals")}}).legal(), ElementsAre("pass"));
  EXPECT_EQ(attack_into({.hand = {"hidden-stakes"}}).asked(), 0);
}

TEST(DuelTrap, NeedsATriggerThatFits) {
  Scene scene({.hand = {"tin-sentry"}}, {.supports = {face_down("loose-plank")}});
  EXPECT_THAT(scene.play({"summon tin-sentry"}).legal(), ElementsAre("pass"));
}

TEST(DuelTrap, ComesBeforeTheMonstersEffectAndDoesNotStopIt) {
  Scene scene({.hand = {"spark-newt"}}, {.supports = {face_down("wrong-door")}});
  EXPECT_EQ(scene.play({"summon spark-newt"}).life(1), 8000);
  EXPECT_EQ(scene.play({"activate 0"}).life(1), 7600);
  EXPECT_THAT(scene.legal(), ElementsAre("battle", "end"));
}

TEST(DuelTrap, NegatesAnAttackWhichIsStillSpent) {
  Scene scene = attack_into({.supports = {face_down("nettle-hedge")}});
  EXPECT_THAT(scene.play({"activate 0"}).legal(), ElementsAre("main2", "end"));
  EXPECT_EQ(scene.life(1), 8000);
  EXPECT_EQ(scene.life(0), 7300);
}

TEST(DuelTrap, StaysSetWhenTheSeatPasses) {
  Scene scene = attack_into({.supports = {face_down("nettle-hedge")}});
  EXPECT_EQ(scene.play({"pass"}).life(1), 6300);
  EXPECT_EQ(scene.support(1, 0)["face_up"], false);
}

TEST(DuelTrap, StopsAnAttackByRemovingTheAttackerOrBlocking) {
  for (const char* trap : {"hidden-stakes", "scree-slope", "late-relief"}) {
    Scene scene = attack_into({.supports = {face_down(trap)}, .graveyard = {"tin-sentry"}});
    if (scene.play({"activate 0"}).asked() == 1) scene.play({"revive 1 tin-sentry defence"});
    EXPECT_EQ(scene.life(1), 8000) << trap;
    EXPECT_THAT(scene.legal(), ElementsAre("main2", "end")) << trap;
  }
}

TEST(DuelTrap, StopsAnAttackByConcealingTheAttacker) {
  Scene scene({.monsters = {attacking("kiln-hound")}}, {.supports = {face_down("lull")}},
              {.cards = R"({"cards": {"lull": {"kind": "trap", "when": "attack",
                            "effects": [{"do": "conceal", "target": "trigger"}]}}})"});
  EXPECT_EQ(scene.play({"battle", "attack 0 direct", "activate 0"}).life(1), 8000);
}

TEST(DuelTrap, AnAttackDoesNotPassToANewMonsterInTheTargetsZone) {
  Scene scene({.monsters = {attacking("kiln-hound")}},
              {.monsters = {attacking("tin-sentry")}, .supports = {face_down("swap")}},
              {.cards = R"({"cards": {"swap": {"kind": "trap", "when": "attack",
                            "effects": [{"do": "destroy", "side": "own"}, {"do": "revive"}]}}})"});
  scene.play(
      {"battle", "attack 0 0", "activate 0", "target 1 monster 0", "revive 1 tin-sentry attack"});
  EXPECT_EQ(scene.monster(1, 0)["card"], "tin-sentry");
  EXPECT_THAT(scene.graveyard(0), IsEmpty());
  EXPECT_EQ(scene.life(1), 8000);
}

}  // namespace
}  // namespace arena::duel
