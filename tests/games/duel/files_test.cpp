#include "tests/support/files.hpp"

#include <set>

#include <fmt/ranges.h>

#include "referee/games/duel/card_text.hpp"
#include "referee/games/duel/game.hpp"
#include "tests/games/duel/scene.hpp"

namespace arena::duel {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const DeckList& hearth() { return collection_with("")->decks.at("hearth"); }

/// The default deck, with `pattern` filled in by each card's id, count and name.
std::string listed(std::string_view pattern) {
  const CardSet& cards = collection_with("")->cards;
  std::string text;
  for (const auto& [id, count] : hearth()) {
    text += fmt::format(fmt::runtime(pattern), id, count, cards[*cards.find(id)].name);
  }
  return text;
}

std::string manual() { return testing::read_file(testing::source_path("docs/games/duel.md")); }

std::string refusal_of(const std::string& option, const std::string& text) {
  return testing::refusal([&] { game().configure({{option, text}}); });
}

TEST(DuelCards, ComeWithTwoDecksAndEveryEffect) {
  const auto collection = collection_with("");
  EXPECT_GE(collection->cards.size(), 40);
  EXPECT_GE(collection->decks.size(), 2);
  std::set<Verb> verbs;
  for (const Card& card : collection->cards.all()) {
    for (const Effect& effect : card.effects) verbs.insert(effect.verb);
  }
  EXPECT_EQ(verbs.size(), names_of(Verb{}).size());
}

TEST(DuelCards, ReadBackAsBotsAreToldThem) {
  const Json& told = collection_with("")->cards.definitions();
  EXPECT_EQ(CardSet(read_cards(told)).definitions(), told);
}

TEST(DuelCards, AreAllInTheManual) {
  const auto collection = collection_with("");
  const auto unformatted = [](std::string text) {
    std::erase_if(text, [](char c) { return c == ' ' || c == '|' || c == '\n'; });
    return text;
  };
  const std::string rows = unformatted(manual());
  for (const Card& card : collection->cards.all()) {
    std::string row = card.id;
    for (const auto& [name, deck] : collection->decks) {
      if (deck.contains(card.id)) row += fmt::format(" {}", deck.at(card.id));
    }
    if (card.is_monster()) row += fmt::format(" {} {}/{} ", card.level, card.attack, card.defence);
    row += rules_text(card);
    EXPECT_NE(rows.find(unformatted(row)), std::string::npos) << row;
  }
}

TEST(DuelCards, TheManualsExampleFilePlays) {
  const std::string text = manual();
  const std::size_t begin = text.find("\n    {\n");
  const std::string file = text.substr(begin, text.find("\n\n", begin) - begin);
  const Json options = game().configure({{"cards", file}, {"deck0", "salt"}});
  EXPECT_EQ(game().options_seen_by(0, options)["deck"]["undertow"], 3);
}

TEST(DuelCards, AFileAddsAndReplacesCardsAsPeopleWriteIt) {
  Scene scene({.hand = {"big-coals", "hot-coals", "honey-tonic"}}, {},
              {.cards = "\xEF\xBB\xBF{\"Cards\": {\r\n // Mine\r\n" +
                        std::string(R"("Big-Coals": {"KIND": "Spell",
                                          "effects": [{"do": "Damage", "amount": 2000.0}]},
                                       "hot-coals": {"kind": "spell",
                                          "effects": [{"do": "damage", "amount": 1}]}}})")});
  scene.play({"play big-coals", "play hot-coals", "play honey-tonic"});
  EXPECT_EQ(scene.life(1), 5999);
  EXPECT_EQ(scene.view()["cards"]["big-coals"]["text"], "Deal 2000 damage.");
}

TEST(DuelCards, ABadCardIsRefusedByNameWithTheReason) {
  const auto spell = [](std::string_view effects) {
    return fmt::format(R"({{"kind": "spell", "effects": [{}]}})", effects);
  };
  const std::vector<std::array<std::string, 2>> cases{
      {"7", "expected an object"},
      {R"({"kind": "monstre"})", "did you mean 'monster'?"},
      {R"({"kind": "monster", "defense": 1})", "unknown key 'defense'; did you mean 'defence'?"},
      {R"({"kind": "monster", "level": 4, "attack": 1})", "'defence' is missing"},
      {R"({"kind": "monster", "level": 13})", "'level' takes a whole number from 1 to 12, not 13"},
      {R"({"kind": "monster", "level": 1.5})", "whole number"},
      {R"({"kind": "monster", "level": "4"})", R"(not "4")"},
      {R"({"kind": "spell", "name": "a\nb"})", "printable"},
      {R"({"kind": "spell", "attack": 1})", "only a monster has 'attack'"},
      {R"({"kind": "spell", "when": "flip"})", "a spell has no 'when'"},
      {R"({"kind": "trap", "when": "flip"})", "'summon' or 'attack'"},
      {spell(""), "1 to 4 effects"},
      {spell(R"({"do": "destory"})"), "effect 1: unknown 'do' value 'destory'; did you mean 'des"},
      {spell(R"({"do": "draw", "amuont": 1})"), "did you mean 'amount'?"},
      {spell(R"({"do": "draw", "amount": 1, "side": "either"})"), "'own' or 'opponent'"},
      {spell(R"({"do": "destroy", "all": 1})"), "true or false"},
      {spell(R"({"do": "destroy", "target": "trap"})"), "the target is 'support'"},
      {spell(R"({"do": "destroy", "target": "trigger"})"), "only a trap"},
      {spell(R"({"do": "destroy", "target": "card", "max_attack": 5})"), "needs the target"},
      {spell(R"({"do": "destroy", "min_attack": 6, "max_attack": 5})"), "is above"},
      {spell(R"({"do": "conceal", "target": "card"})"), "only a monster"},
      {spell(R"({"do": "negate"})"), "only a trap that answers an attack"},
      {spell(R"({"do": "equip"})"), "needs 'attack' or 'defence'"},
      {spell(R"({"do": "equip", "attack": 1}, {"do": "equip", "attack": 1})"), "effect 2: a card"},
  };
  for (const auto& [card, reason] : cases) {
    const std::string message = refusal_of("cards", R"({"cards": {"mine": )" + card + "}}");
    EXPECT_THAT(message, StartsWith("option cards: card 'mine': "));
    EXPECT_THAT(message, HasSubstr(reason));
  }
}

TEST(DuelCards, ABadFileIsRefusedWithTheReason) {
  const std::vector<std::array<std::string, 2>> cases{
      {"{\n\"cards\": }", "not JSON: parse error at line 2"},
      {R"({"crads": {}})", "did you mean 'cards'?"},
      {R"({"cards": []})", "'cards' is an object by id"},
      {R"({"cards": {"a b": {}}})", "card 'a b': an id is"},
      {R"({"cards": {"a": {}, "A": {}}})", "'cards': 'a' is given twice"},
      {R"({"cards": {"a": {"level": 1, "level": 2}}})", "'a': 'level' is given twice"},
      {R"({"decks": {"mine": {"ebb-crab": 4}}})", "deck 'mine': card 'ebb-crab': 4 copies"},
      {R"({"decks": {"shared": {}}})", "stands for option deck"},
      {std::string(1000, '['), "nested more than 8 deep"},
      {Json(std::vector(501, 0)).dump(), "more than 500 entries"},
      {std::string(300'000, ' '), "may have 256 KiB"},
      {"cards.json", "use --option cards=@FILE"},
  };
  for (const auto& [file, reason] : cases)
    EXPECT_THAT(refusal_of("cards", file), HasSubstr(reason));
}

TEST(DuelDecks, AreReadAsPeopleWriteThem) {
  Ids one_by_one;
  for (const auto& [id, count] : hearth()) one_by_one.insert(one_by_one.begin(), count, id);
  const Ids lists{" Hearth\r\n",
                  fmt::format("{}", fmt::join(one_by_one, ", ")),
                  fmt::format("{}", fmt::join(one_by_one, "\n")),
                  Json(one_by_one).dump(),
                  Json(hearth()).dump(2),
                  "\xEF\xBB\xBF# Mine, v2\r\n" + listed("{1} {0}  # good\r\n\r\n"),
                  listed("{1}x {2}\r"),
                  listed("{2} x {1};"),
                  listed("{0}*{1},") + "0 comet-whale",
                  "Card,Count\n" + listed("\"{2}\",{1}\n"),
                  "Count\tCard name\n" + listed("{1}.0\t{0}\n")};
  const auto opening = [](const Json& given) {
    return game().start(2, game().configure(given), 1)->view(Audience::full());
  };
  for (const std::string& list : lists) {
    EXPECT_EQ(opening({{"deck0", list}}), opening(Json::object())) << list;
  }
}

TEST(DuelDecks, ABadOneIsRefusedWithTheCardAndTheReason) {
  const std::string list = listed("{1} {0}\n");
  const std::vector<std::array<std::string, 2>> cases{
      {"tied", "option deck1: unknown deck 'tied'; did you mean 'tide'?"},
      {list + "2 Comet Wale", "unknown card 'comet-wale'; did you mean 'comet-whale'?"},
      {list + "kiln-hound", "card 'kiln-hound': 4 copies, and a deck may have at most 3"},
      {list + "-1 kiln-hound", "card 'kiln-hound': a count cannot be negative"},
      {list + "comet-whale,#N/A", "unknown card '#n/a'"},
      {"", "0 cards, and a deck needs 40 to 60"},
      {list.substr(list.find('\n')), "39 cards"},
      {listed("3 {0}\n"), "90 cards"},
      {std::string(70'000, ','), "may have 64 KiB"},
      {"decks/mine.txt", "'decks/mine.txt' looks like a file name; use --option deck1=@FILE"},
  };
  for (const auto& [deck, reason] : cases)
    EXPECT_THAT(refusal_of("deck1", deck), HasSubstr(reason));
}

TEST(DuelDecks, MayHaveSixtyCardsAndNoMore) {
  std::string list;
  for (CardId card = 0; card < 20; ++card) list += "3 " + collection_with("")->cards[card].id + ",";
  EXPECT_EQ(refusal_of("deck", list), "");
  EXPECT_THAT(refusal_of("deck", list + "wrong-door"), HasSubstr("61 cards"));
}

}  // namespace
}  // namespace arena::duel
