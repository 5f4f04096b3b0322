#include <gmock/gmock.h>

#include "referee/rules/json.hpp"
#include "referee/rules/json_writer.hpp"
#include "referee/rules/outcome.hpp"
#include "referee/rules/rng.hpp"

namespace arena {
namespace {

using ::testing::ElementsAre;

// Stored matches replay through these sequences. If this fails, mend Rng and not the test.
TEST(Rng, NeverChanges) {
  Rng raw(0);
  EXPECT_EQ(raw.next(), 0x99EC5F36CB75F2B4);
  EXPECT_EQ(raw.next(), 0xBF6E1F784956452A);

  std::vector cards{0, 1, 2, 3, 4, 5, 6, 7};
  Rng(42).shuffle(cards);
  EXPECT_THAT(cards, ElementsAre(7, 1, 6, 3, 5, 4, 2, 0));
}

TEST(Rng, DrawsEvenly) {
  Rng rng(1);
  std::array<int, 6> counts{};
  for (int i = 0; i < 60'000; ++i) ++counts.at(rng.below(6));
  for (const int count : counts) EXPECT_NEAR(count, 10'000, 400);
}

TEST(Outcome, RanksCountTheSeatsThatDidBetter) {
  Outcome outcome{std::vector<Placing>(4)};
  rank_by(std::vector{5, 9, 9, 1}, outcome);
  std::vector<int> ranks;
  std::ranges::transform(outcome.seats, std::back_inserter(ranks), &Placing::rank);
  EXPECT_THAT(ranks, ElementsAre(3, 1, 1, 4));
}

TEST(JsonWriter, WritesEveryKindOfValue) {
  JsonWriter out;
  out.object([&] {
    out.field("text", "a\"\n");
    out.field("nested", std::vector<std::vector<int>>{{1}, {}});
    out.field("absent", std::optional<int>{});
    out.field("flag", true);
    out.field("half", 0.5);
    out.field("raw", [&] { out.raw("{}"); });
  });
  EXPECT_EQ(out.text(),
            R"({"text":"a\"\n","nested":[[1],[]],"absent":null,"flag":true,"half":0.5,"raw":{}})");
}

TEST(JsonWriter, EscapesWhereverTheByteIs) {
  for (std::size_t size = 1; size < 20; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      for (const char byte : {'\0', '\n', ' ', '"', '\\'}) {
        const std::string text = std::string(size, 'a').replace(at, 1, 1, byte);
        JsonWriter out;
        out.value(text);
        EXPECT_EQ(out.text(), Json(text).dump());
      }
    }
  }
}

TEST(JsonWriter, AgreesWithATreeOnEveryByteAndLengthOfNumber) {
  Json tree = Json::object();
  JsonWriter out;
  out.object([&] {
    for (char byte = 0; byte < 126; ++byte) {
      const std::string text = std::string("é,") + byte + ',';
      const std::int64_t number = (std::int64_t{1} << byte / 2) * (byte % 2 == 0 ? 1 : -1);
      tree[text] = Json::array({Json::array({text}), {number, int{byte}}});
      out.field(text, [&] {
        out.array(std::array{true, false}, [&](bool is_text) {
          is_text ? out.value(std::array{text})
                  : out.value(std::array<std::int64_t, 2>{number, byte});
        });
      });
    }
  });
  EXPECT_EQ(Json::parse(out.text()), tree);
}

}  // namespace
}  // namespace arena
