#include "tests/games/duel/scene.hpp"

namespace arena::duel {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAre;

TEST(DuelSpell, IsPlayedFromTheHandOrSetFirst) {
  Scene scene({.hand = {"hot-coals", "hot-coals"}}, {});
  EXPECT_EQ(scene.play({"play hot-coals"}).life(1), 7200);
  EXPECT_EQ(scene.play({"set hot-coals"}).support(0, 0)["face_up"], false);
  EXPECT_EQ(scene.play({"activate 0"}).life(1), 6400);
  EXPECT_EQ(scene.support(0, 0), nullptr);
  EXPECT_THAT(scene.graveyard(0), ElementsAre("hot-coals", "hot-coals"));
}

TEST(DuelSpell, NeedsAFreeZoneAndSomethingToActOn) {
  Scene full({.hand = {"hot-coals"}, .supports = std::vector(5, face_down("wrong-door"))}, {});
  EXPECT_THAT(full.legal(), ElementsAre("battle", "end"));
  Scene idle({.hand = {"falling-anvil"}, .supports = {face_down("stiff-broom")}}, {});
  EXPECT_THAT(idle.legal(), ElementsAre("set falling-anvil", "battle", "end"));
}

TEST(DuelSpell, CannotLoopForEver) {
  Scene scene({.hand = {"salvage-rights"}, .graveyard = {"salvage-rights"}}, {});
  for (int i = 0; i < max_spells_a_turn; ++i) {
    scene.play({"play salvage-rights", "recover 0 salvage-rights"});
  }
  EXPECT_THAT(scene.play({"set salvage-rights"}).legal(), ElementsAre("battle", "end"));
  EXPECT_TRUE(scene.play({"end", "end"}).allows("activate 0"));
}

TEST(DuelEffect, DrawsFromTheTopAndLosesPastTheBottom) {
  Scene scene({.hand = {"fresh-ink"}, .deck = {"fresh-ink", "kiln-hound", "gale-heron"}}, {});
  EXPECT_THAT(scene.play({"play fresh-ink"}).hand(0), ElementsAre("fresh-ink", "kiln-hound"));
  EXPECT_EQ(scene.play({"play fresh-ink"}).state.outcome(), head_to_head(1, "no card to draw"));
}

TEST(DuelEffect, HealsAndDamages) {
  Scene scene({.hand = {"honey-tonic", "hot-coals"}}, {.life = 800});
  EXPECT_EQ(scene.play({"play honey-tonic"}).life(0), 9200);
  EXPECT_EQ(scene.play({"play hot-coals"}).state.outcome(), head_to_head(0, "no life left"));
}

TEST(DuelEffect, SearchesTheDeckThenShuffles) {
  Ids deck{"tin-sentry", "hot-coals",  "ebb-crab",   "fresh-ink",  "wrong-door",
           "dawn-bell",  "oak-mantle", "ember-edge", "tin-sentry", "kiln-hound"};
  Scene scene({.hand = {"muster-horn"}, .deck = deck}, {});
  EXPECT_THAT(scene.play({"play muster-horn"}).legal(),
              ElementsAre("search ebb-crab", "search kiln-hound", "search tin-sentry", "pass"));
  EXPECT_THAT(scene.play({"search kiln-hound"}).hand(0), ElementsAre("kiln-hound"));
  deck.pop_back();
  EXPECT_THAT(scene.deck(0), ::testing::UnorderedElementsAreArray(deck));
  EXPECT_NE(scene.deck(0), deck);
}

TEST(DuelEffect, OfAMonsterFollowsItsNormalSummonOnly) {
  const SideSetup side{.hand = {"trail-piper"}, .deck = {"ebb-crab", "kiln-hound"}};
  EXPECT_THAT(Scene(side, {}).play({"summon trail-piper"}).legal(),
              ElementsAre("search ebb-crab", "pass"));
  EXPECT_TRUE(Scene(side, {}).play({"set trail-piper"}).allows("end"));
  EXPECT_TRUE(Scene({.monsters = {face_down("trail-piper")}}, {}).play({"flip 0"}).allows("end"));
}

TEST(DuelEffect, OfAFlipMonsterFollowsItsFlipOnly) {
  Scene scene({.hand = {"paper-decoy"}, .monsters = {face_down("lantern-snail")}}, {});
  EXPECT_THAT(scene.play({"summon paper-decoy"}).hand(0), IsEmpty());
  EXPECT_THAT(scene.play({"flip 0"}).hand(0), ElementsAre("tin-sentry"));
}

TEST(DuelEffect, IsSkippedWithNothingToActOn) {
  Scene scene({.monsters = {face_down("pit-antlion")}}, {});
  EXPECT_THAT(scene.play({"flip 0"}).legal(), ElementsAre("battle", "end"));
}

TEST(DuelEffect, DestroysAChosenMonsterOrSupport) {
  Scene scene({.hand = {"falling-anvil", "stiff-broom"}, .monsters = {attacking("kiln-hound")}},
              {.monsters = {attacking("gale-heron"), face_down("paper-decoy")},
               .supports = {face_down("wrong-door")}});
  EXPECT_THAT(scene.play({"play falling-anvil"}).legal(),
              ElementsAre("target 1 monster 0", "target 1 monster 1"));
  EXPECT_THAT(scene.play({"target 1 monster 1", "play stiff-broom"}).legal(),
              ElementsAre("target 1 support 0"));
  EXPECT_THAT(scene.play({"target 1 support 0"}).graveyard(1),
              ElementsAre("paper-decoy", "wrong-door"));
  EXPECT_THAT(scene.hand(1), IsEmpty());
}

TEST(DuelEffect, DestroysEveryMonster) {
  Scene scene({.hand = {"bitter-winter"}, .monsters = {attacking("kiln-hound")}},
              {.monsters = {defending("gale-heron"), face_down("ebb-crab")}});
  scene.play({"play bitter-winter"});
  EXPECT_THAT(scene.graveyard(0), ElementsAre("kiln-hound", "bitter-winter"));
  EXPECT_THAT(scene.graveyard(1), ElementsAre("gale-heron", "ebb-crab"));
}

TEST(DuelEffect, ResolvesInTheCardsOrder) {
  Scene scene({.hand = {"rash-bargain"}, .monsters = {attacking("kiln-hound")}}, {});
  EXPECT_THAT(scene.play({"play rash-bargain"}).hand(0), IsEmpty());
  EXPECT_EQ(scene.play({"target 0 monster 0"}).hand(0).size(), 2);
}

TEST(DuelEffect, EquipsAFaceUpMonsterWhileBothStay) {
  Scene scene({.hand = {"oak-mantle", "ember-edge", "stiff-broom"},
               .monsters = {attacking("kiln-hound"), face_down("ebb-crab")}},
              {.monsters = {attacking("belfry-ogre")}});
  EXPECT_THAT(scene.play({"play oak-mantle"}).legal(), ElementsAre("target 0 monster 0"));
  scene.play({"target 0 monster 0", "play ember-edge", "target 0 monster 0"});
  EXPECT_EQ(scene.monster(0, 0)["attack"], 2800);
  EXPECT_EQ(scene.monster(0, 0)["defence"], 1800);
  scene.play({"play stiff-broom", "target 0 support 1", "battle", "attack 0 0"});
  EXPECT_EQ(scene.life(0), 7700);
  EXPECT_THAT(scene.graveyard(0),
              ElementsAre("ember-edge", "stiff-broom", "oak-mantle", "kiln-hound"));
}

TEST(DuelEffect, LowersAValueNoFurtherThanZero) {
  Scene scene({.hand = {"lead-slippers"}}, {.monsters = {attacking("thistle-boar")}});
  scene.play({"play lead-slippers", "target 1 monster 0"});
  EXPECT_EQ(scene.monster(1, 0)["attack"], 1200);
  EXPECT_EQ(scene.monster(1, 0)["defence"], 0);
}

TEST(DuelEffect, ReturnsACardOnEitherFieldToTheHand) {
  Scene scene({.hand = {"homing-wind", "homing-wind"}, .monsters = {attacking("kiln-hound")}},
              {.supports = {face_down("wrong-door")}});
  EXPECT_THAT(scene.play({"play homing-wind"}).legal(),
              ElementsAre("target 0 monster 0", "target 1 support 0"));
  scene.play({"target 1 support 0", "play homing-wind", "target 0 monster 0"});
  EXPECT_THAT(scene.hand(0), ElementsAre("kiln-hound"));
  EXPECT_THAT(scene.hand(1), ElementsAre("wrong-door"));
}

TEST(DuelEffect, ReturnsAMonsterOnEitherFieldToTheTopOfTheDeck) {
  Scene scene({.hand = {"long-detour", "long-detour"}, .monsters = {attacking("kiln-hound")}},
              {.monsters = {face_down("ebb-crab")}});
  scene.play({"play long-detour", "target 1 monster 0", "play long-detour", "target 0 monster 0"});
  EXPECT_EQ(scene.deck(0).front(), "kiln-hound");
  EXPECT_THAT(scene.play({"end"}).hand(1), ElementsAre("ebb-crab"));
}

TEST(DuelEffect, ReturnsEveryCardButItselfEquipsIncluded) {
  Scene scene({.hand = {"ember-edge", "flood"}, .monsters = {attacking("kiln-hound")}},
              {.supports = {face_down("wrong-door")}}, {.cards = R"({"cards": {"flood": {
                "kind": "spell", "effects": [{"do": "return", "target": "card", "all": true}]}}})"});
  scene.play({"play ember-edge", "target 0 monster 0", "play flood"});
  EXPECT_THAT(scene.hand(0), UnorderedElementsAre("ember-edge", "kiln-hound"));
  EXPECT_THAT(scene.hand(1), ElementsAre("wrong-door"));
  EXPECT_THAT(scene.graveyard(0), ElementsAre("flood"));
}

TEST(DuelEffect, RecoversFromEitherGraveyardAndTheCardGoesHomeAfterwards) {
  Scene scene({.hand = {"salvage-rights", "salvage-rights"}, .graveyard = {"kiln-hound"}},
              {.graveyard = {"hot-coals", "hot-coals"}});
  EXPECT_THAT(scene.play({"play salvage-rights"}).legal(),
              ElementsAre("recover 0 kiln-hound", "recover 1 hot-coals"));
  scene.play({"recover 1 hot-coals", "play salvage-rights", "recover 0 kiln-hound"});
  EXPECT_THAT(scene.hand(0), ElementsAre("hot-coals", "kiln-hound"));
  EXPECT_EQ(scene.side(0)["borrowed"], Json::array({0}));
  EXPECT_EQ(scene.graveyard(1).size(), 1);
  EXPECT_EQ(scene.play({"play hot-coals"}).graveyard(1).size(), 2);
  EXPECT_THAT(scene.graveyard(0), Each("salvage-rights"));
}

TEST(DuelEffect, RevivesFromEitherGraveyardInAttackOrFaceUpDefence) {
  Scene scene({.hand = {"dawn-bell", "dawn-bell", "gale-heron", "homing-wind"},
               .graveyard = {"spark-newt", "hot-coals"}},
              {.graveyard = {"comet-whale"}});
  EXPECT_THAT(scene.play({"play dawn-bell"}).legal(),
              ElementsAre("revive 0 spark-newt attack", "revive 0 spark-newt defence",
                          "revive 1 comet-whale attack", "revive 1 comet-whale defence"));
  scene.play({"revive 1 comet-whale attack", "play dawn-bell", "revive 0 spark-newt defence"});
  EXPECT_EQ(scene.monster(0, 1)["position"], "defence");
  EXPECT_EQ(scene.monster(0, 1)["face_up"], true);
  EXPECT_FALSE(scene.allows("change 1"));
  EXPECT_TRUE(scene.allows("summon gale-heron"));
  EXPECT_EQ(scene.play({"battle", "attack 0 direct"}).life(1), 5000);
  scene.play({"main2", "play homing-wind", "target 0 monster 0"});
  EXPECT_THAT(scene.hand(1), ElementsAre("comet-whale"));
}

TEST(DuelEffect, RevivesOnlyIntoAFreeZone) {
  Scene scene({.hand = {"dawn-bell"},
               .monsters = std::vector(5, attacking("tin-sentry")),
               .graveyard = {"kiln-hound"}},
              {});
  EXPECT_FALSE(scene.allows("play dawn-bell"));
}

TEST(DuelEffect, TurnsAMonsterFaceDownWhichShedsEquipsAndRenewsItsFlip) {
  Scene scene({.hand = {"ember-edge", "heavy-eyelids"}, .monsters = {attacking("lantern-snail")}},
              {.monsters = {face_down("ebb-crab"), defending("gale-heron")}});
  EXPECT_THAT(scene.play({"play ember-edge", "target 0 monster 0", "play heavy-eyelids"}).legal(),
              ElementsAre("target 0 monster 0", "target 1 monster 1"));
  EXPECT_EQ(scene.play({"target 0 monster 0"}).monster(0, 0)["face_up"], false);
  EXPECT_EQ(scene.monster(0, 0)["position"], "defence");
  EXPECT_THAT(scene.graveyard(0), ElementsAre("ember-edge", "heavy-eyelids"));
  EXPECT_THAT(scene.play({"flip 0"}).hand(0), ElementsAre("tin-sentry"));
}

}  // namespace
}  // namespace arena::duel
