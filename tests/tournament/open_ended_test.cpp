// The SPRT and the ladder, which decide for themselves how long to play.

#include <cmath>
#include <map>
#include <numbers>

#include "arena/tournament/formats/seating.hpp"
#include "ratings/fit.hpp"
#include "tests/tournament/simulated.hpp"

namespace arena::testing {
namespace {

TEST(SprtFormat, EndsWhenOneBotWinsEverything) {
  for (const int seats : {2, 3, 4}) {
    const auto format = make_format({.name = "sprt", .seats = seats, .sprt = {.elo1 = 20}}, 2);
    const auto matches = std::ssize(played_out(*format));
    EXPECT_EQ(format->sprt()->test.verdict, ratings::Verdict::h1);
    EXPECT_EQ(format->sprt()->counts.back() * rotations(2, seats), matches);
  }
}

TEST(SprtFormat, MatchesThatEndAfterTheVerdictDoNotChangeIt) {
  const auto format = make_format({.name = "sprt", .sprt = {.elo1 = 20}}, 2);
  const std::vector<Fixture> fixtures = played_out(*format);
  const SprtStatus decided = *format->sprt();
  for (const Fixture& late : fixtures) format->record(judged(late, luck_decides));
  EXPECT_EQ(format->sprt()->counts, decided.counts);
}

TEST(SprtFormat, StopsUndecidedAtTheLastWholeSeed) {
  const auto format = make_format({.name = "sprt", .seats = 3, .max_matches = 20}, 2);
  EXPECT_EQ(played_out(*format, luck_decides).size(), 18);
  EXPECT_EQ(format->sprt()->test.verdict, std::nullopt);
}

/// A ladder among entrants of known strength, whose ratings are fitted anew every 20 matches.
class SimulatedLadder {
 public:
  std::vector<Fixture> play(int entrants, int matches) {
    std::vector<Fixture> fixtures;
    for (int i = 0; i < matches; ++i) {
      if (i % 20 == 0) refit(entrants);
      const FixtureResult result =
          judged(fixtures.emplace_back(format_->fixture(next_++).value()), merit);
      format_->record(result);
      results_.add(seat_results(result), result.fixture.seed);
    }
    return fixtures;
  }

 private:
  /// Each entrant is 50 Elo below the one before. Gumbel noise makes the odds logistic.
  static double merit(int entrant, const Fixture& fixture) {
    return -entrant * 50 * std::numbers::ln10 / 400 -
           std::log(-std::log(luck_decides(entrant, fixture)));
  }

  void refit(int entrants) {
    std::vector<Contender> field;
    for (const auto& [elo, error] : ratings::fit(results_, entrants, 2, {}).entrants) {
      field.push_back({static_cast<int>(field.size()), elo, error});
    }
    format_->update_field(field);
  }

  std::unique_ptr<Format> format_ = make_format({.name = "ladder", .seed = 1}, 0);
  ratings::Results results_;
  std::int64_t next_ = 0;
};

TEST(LadderFormat, ALateJoinerIsFavouredButNobodyStarvesAndTheLeadersMeet) {
  SimulatedLadder ladder;
  ladder.play(20, 4000);
  for (int stretch = 0; stretch < 10; ++stretch) {
    std::vector<int> played(21);
    for (const Fixture& fixture : ladder.play(21, 100)) {
      for (const int entrant : fixture.seating) ++played[entrant];
    }
    EXPECT_GT(std::ranges::min(played), 0);
    if (stretch == 0) {
      EXPECT_EQ(std::ranges::max(played), played[20]);
    }
  }
  std::map<std::set<int>, int> meetings;
  for (const Fixture& fixture : ladder.play(21, 3000)) ++meetings[entrants_in(fixture)];
  EXPECT_GT((meetings[{0, 1}]), 3 * (meetings[{0, 19}]) + 10) << "close pairs are favoured";
}

TEST(LadderFormat, FinishesAHalfPlayedSeedOnResuming) {
  const FormatSettings settings{.name = "ladder", .seats = 3};
  const std::vector<Contender> field{{0, 1500, 9}, {1, 1500, 9}, {2, 1500, 9}, {3, 1500, 9}};
  const auto unbroken = make_format(settings, 4);
  const auto resumed = make_format(settings, 4);
  unbroken->update_field(field);
  for (int number = 0; number < 4; ++number)
    resumed->record(judged(*unbroken->fixture(number), luck_decides));
  resumed->update_field(field);
  EXPECT_EQ(resumed->fixture(4), unbroken->fixture(4));
}

TEST(LadderFormat, NeverSeatsABotThatHasLeftTheField) {
  const auto ladder = make_format({.name = "ladder"}, 3);
  ladder->update_field({{0, 1500, 9}, {1, 1500, 9}});
  EXPECT_EQ(entrants_in(*ladder->fixture(0)), (std::set{0, 1}));
  ladder->update_field({{0, 1500, 9}, {2, 1500, 9}});
  EXPECT_EQ(entrants_in(*ladder->fixture(1)), (std::set{0, 2}));
}

}  // namespace
}  // namespace arena::testing
