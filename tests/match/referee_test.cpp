#include <thread>

#include <fmt/ranges.h>

#include "referee/match/digest.hpp"
#include "referee/match/inputs.hpp"
#include "tests/match/drill.hpp"

namespace arena::testing {
namespace {

using namespace std::chrono_literals;
using Refereeing = DrillTest;

std::string placings(const MatchRecord& record) {
  std::string text;
  for (const SeatRecord& seat : record.seats)
    text += fmt::format("#{} {}; ", seat.placing.rank, seat.placing.points);
  return text + record.reason;
}

TEST(Clock, TheBankPaysForOvertimeAndGainsTheIncrement) {
  Clock clock({.move_ms = 100, .bank_ms = 500, .increment_ms = 10});
  EXPECT_EQ(clock.allowance(), 600ms);
  clock.charge(40ms);
  EXPECT_EQ(clock.bank(), 510ms);
  clock.charge(300ms);
  EXPECT_EQ(clock.bank(), 320ms);
  clock.charge(9s);
  EXPECT_EQ(clock.allowance(), 110ms);
}

TEST(Clock, NeverPassesWhatFitsInTheProtocol) {
  constexpr int most = 2'147'483'647;
  EXPECT_EQ(Clock({0, 0, 0}).allowance(), most * 1ms);
  EXPECT_EQ(Clock({most, most, most}).allowance(), most * 1ms);
}

// Stored tournaments resume through these seeds. The value is BLAKE2b of "42 deal 0".
TEST(Seeds, NeverChange) { EXPECT_EQ(derived_seed(42, "deal", 0), 646077604303265); }

TEST_F(Refereeing, SpeaksTheProtocol) {
  options["turns"] = 2;
  const std::vector<std::string> heard =
      lines_of(play({{"Echo"}, {"Plain"}}, {60'000, 7, 3}).seats[0].log);
  const std::string seed = std::to_string(derived_seed(123'456'789'012, "seat", 0) % (1U << 31));
  EXPECT_THAT(
      heard,
      ::testing::ElementsAre(
          R"({"type":"start","protocol":1,"game":"drill","seat":0,"seats":2,"seed":)" + seed +
              R"(,"options":{"turns":2,"together":0,"padding":0},)"
              R"("clock":{"move_ms":60000,"bank_ms":7,"increment_ms":3}})",
          R"({"type":"turn","turn":0,"time_ms":60007,"bank_ms":7,)"
          R"("observation":{"for":0,"padding":""},"legal":["a","b"]})",
          R"({"type":"end","ranks":[1,2],"points":[10,9],"reason":"done",)"
          R"("observation":{"for":0,"padding":""}})"));
}

TEST_F(Refereeing, InputsAreExactlyWhatWasSent) {
  const Habit fails{"Says", "1", "{"};
  for (const int together : {0, 1}) {
    options["together"] = together;
    for (const auto& habits : std::vector<std::vector<Habit>>{{{"Echo"}, {"Plain"}},
                                                              {{"Echo"}, fails},
                                                              {{"Echo"}, fails, {"Plain"}},
                                                              {{"Echo"}, {"NoSuchHabit"}}}) {
      const MatchRecord record =
          play(habits, {.move_ms = 0, .bank_ms = 100'000, .increment_ms = 5});
      EXPECT_EQ(inputs_of(game, options, record, 0), lines_of(record.seats[0].log));
    }
  }
}

TEST_F(Refereeing, ASlowBotLivesOnItsBankUntilThatIsSpent) {
  EXPECT_EQ(fault_of({"Sleeps", "0", "0.1"}, {.move_ms = 10, .bank_ms = 60'000}), "none");
  EXPECT_GE(last.steps[0].time, 100ms);
  options["turns"] = 100;
  EXPECT_THAT(fault_of({"Sleeps", "0", "0.1"}, {.move_ms = 10, .bank_ms = 500}),
              ::testing::StartsWith("timeout"));
}

TEST_F(Refereeing, AStandInPlaysOnWhileTwoSeatsAreSound) {
  options["turns"] = 9;
  const MatchRecord record = play({{"Says", "3", "{"}, {"Plain"}, {"Plain"}});
  EXPECT_EQ(placings(record), "#3 8; #1 9; #2 8; done");
  ASSERT_EQ(record.steps.size(), 9);
  for (const Step& step : record.steps)
    EXPECT_EQ(step.by_stand_in, step.turn == 3 || step.turn == 6);
  EXPECT_EQ(record.seats[0].times.moves, 1);
}

TEST_F(Refereeing, TheLaterOfTwoFaultsRanksHigher) {
  EXPECT_EQ(placings(play({{"Says", "0", "{"}, {"Says", "1", "{"}, {"Plain"}})),
            "#3 0; #2 0; #1 1; forfeit");
}

TEST_F(Refereeing, AFailingStandInVoidsTheMatch) {
  stand_in = {"Crashes", "exit"};
  EXPECT_THROW(play({{"Says", "0", "{"}, {"Plain"}, {"Plain"}}), std::runtime_error);
}

TEST_F(Refereeing, ReusesAProcessButNeverForTheSameDeal) {
  const auto process_for = [&](Deal next) {
    deal = next;
    return play({{"Reused"}, {"Plain"}}).steps[0].note;
  };
  const std::string first = process_for(1);
  EXPECT_EQ(process_for(std::nullopt), first);
  EXPECT_EQ(process_for(2), first);
  EXPECT_NE(process_for(1), first);
}

TEST_F(Refereeing, NeverReusesAProcessAfterAFault) {
  const auto process = [&] { return play({{"ReusedThenIllegal"}, {"Plain"}}).seats[0].log; };
  const std::string first = process();
  EXPECT_NE(process(), first);
}

TEST_F(Refereeing, AProcessThatDiesBetweenMatchesIsReplaced) {
  for (int match = 0; match < 3; ++match) EXPECT_EQ(fault_of({"ReusedButExits"}), "none");
}

TEST_F(Refereeing, CancellingAbandonsTheMatch) {
  const std::jthread canceller([&] {
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "waiting"); }));
    cancellation.cancel();
  });
  EXPECT_THROW(play({{"Gated", folder.path()}, {"Plain"}}), Cancelled);
}

TEST_F(Refereeing, ReplayFindsEveryKindOfTampering) {
  const MatchRecord honest = play({{"Plain"}, {"Plain"}});
  const std::vector<void (*)(MatchRecord&)> tamperings{
      [](MatchRecord& r) { r.steps[1].action = "c"; },
      [](MatchRecord& r) { r.steps[1].seat = 0; },
      [](MatchRecord& r) { r.steps[1].by_stand_in = true; },
      [](MatchRecord& r) { r.steps.pop_back(); },
      [](MatchRecord& r) { r.steps.push_back({4, 0, "a"}); },
      [](MatchRecord& r) { r.seats[1].placing.rank = 1; },
      [](MatchRecord& r) { r.seats[1].placing.points = 11; },
      [](MatchRecord& r) { r.seats[1].fault = {FaultKind::crash, "", 2}; },
      [](MatchRecord& r) { r.seats.pop_back(); },
      [](MatchRecord& r) { r.reason = "forfeit"; }};
  for (const auto tamper : tamperings) {
    MatchRecord record = honest;
    tamper(record);
    EXPECT_THROW(replay(game, options, record, nobody), ReplayMismatch);
  }
}

}  // namespace
}  // namespace arena::testing
