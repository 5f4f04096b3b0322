// What a misbehaving bot costs itself, with real processes.

#include <sstream>

#include "referee/text/unicode.hpp"
#include "tests/match/drill.hpp"

namespace arena::testing {
namespace {

using ::testing::AllOf;
using ::testing::Each;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::StartsWith;

using BotFaults = DrillTest;

constexpr TimeControl brisk{.move_ms = 700};

TEST_F(BotFaults, MegabytesAndAMoveOnStderrChangeNothing) {
  EXPECT_EQ(fault_of({"FloodsStderr"}), "none");
  EXPECT_THAT(last.steps, Each(Field(&Step::action, "a")));
  const std::string& log = last.seats[0].log;
  EXPECT_TRUE(log.starts_with("first\n") && log.ends_with("last\n"));
  EXPECT_LT(log.size(), 2 * CappedLog::bytes_at_each_end + 100);
}

TEST_F(BotFaults, DebugTextBlankLinesCrlfAndAMarkByteByByteAreFine) {
  EXPECT_EQ(fault_of({"Untidy"}), "none");
  EXPECT_EQ(last.seats[0].log, "thinking\nthinking\n");
}

TEST_F(BotFaults, ABareActionTimesOutAndIsQuoted) {
  EXPECT_THAT(fault_of({"Says", "0", "up"}, brisk),
              AllOf(StartsWith("timeout"), HasSubstr("'up'")));
}

TEST_F(BotFaults, NotFlushingTimesOutWithAdvice) {
  EXPECT_THAT(fault_of({"NeverFlushes"}, brisk), AllOf(StartsWith("timeout"), HasSubstr("flush")));
}

TEST_F(BotFaults, AMissingNewlineTimesOutWithAdvice) {
  EXPECT_THAT(fault_of({"NoNewline"}, brisk),
              AllOf(StartsWith("timeout"), HasSubstr("no newline")));
}

TEST_F(BotFaults, EndlessChatterDoesNotMoveTheDeadline) {
  for (const char* line : {"", "still thinking"}) {
    EXPECT_THAT(fault_of({"Streams", line}, brisk), StartsWith("timeout: no reply within 700 ms"));
    EXPECT_LT(last.seats[0].log.size(), 2 * CappedLog::bytes_at_each_end + 100);
  }
}

TEST_F(BotFaults, ALineOverTheLimitIsMalformed) {
  EXPECT_EQ(fault_of({"LongLine", "1048576"}), "none");
  EXPECT_THAT(fault_of({"LongLine", "1048577"}),
              StartsWith("malformed: a line of more than 1 MiB"));
  EXPECT_THAT(fault_of({"EndlessLine"}), StartsWith("malformed: a line of more than 1 MiB"));
}

TEST_F(BotFaults, BadRepliesAreMalformedAtOnce) {
  const auto nested = [](int depth) {
    return R"({"turn":2,"action":"a","x":)" + std::string(depth - 1, '[') +
           std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(fault_of({"Says", "2", nested(64)}), "none");
  const std::vector<std::pair<std::string, std::string>> cases{
      {nested(65), "JSON nested deeper than 64"},
      {nested(50'000), "JSON nested deeper than 64"},
      {R"({"turn":2,"action":"a")", "broken JSON"},
      {R"({"turn":2,"action":"a"} and more)", "broken JSON"},
      {R"({"turn":2,"action":7})", R"(no string "action")"},
      {R"({"turn":2,"x":{"action":"a"}})", R"(no string "action")"},
      {R"({"action":"a"})", R"(no whole number "turn")"},
      {R"({"turn":"2","action":"a"})", R"(no whole number "turn")"},
      {R"({"turn":3,"action":"a"})", R"("turn" is not 2)"}};
  for (const auto& [line, cause] : cases) {
    EXPECT_THAT(fault_of({"Says", "2", line}), StartsWith("malformed: " + cause));
  }
}

TEST_F(BotFaults, AnIllegalActionIsShownBesideTheLegalOnes) {
  EXPECT_EQ(fault_of({"Says", "0", R"({"turn":0,"action":"c"})"}),
            "illegal: played 'c', but the legal actions are a, b");
}

TEST_F(BotFaults, BytesThatAreNotUtf8AreRepaired) {
  EXPECT_EQ(fault_of({"NotUtf8"}), "none");
  EXPECT_TRUE(is_utf8(last.seats[0].log));
  EXPECT_EQ(last.steps[0].note, "\uFFFD(");
}

TEST_F(BotFaults, AHugeObservationCostsOnlyTheBotThatDoesNotRead) {
  options = game.configure({{"padding", 2 << 20}, {"together", 1}, {"turns", 2}});
  EXPECT_EQ(fault_of({"NeverReads"}, brisk),
            "timeout: no reply within 700 ms: it is not reading its stdin");
  EXPECT_EQ(fault_of({"Measures"}), "none");
  EXPECT_EQ(last.steps[2].note, "2097152");
}

TEST_F(BotFaults, ASecondAnswerNeverBecomesALaterMove) {
  for (int match = 0; match < 2; ++match) {  // The last stray line waits for the next match.
    EXPECT_EQ(fault_of({"Twice"}), "none");
    EXPECT_THAT(last.steps, Each(Field(&Step::action, "a")));
    EXPECT_THAT(last.seats[0].log, HasSubstr("dropped a late or repeated reply"));
  }
}

TEST_F(BotFaults, ALateAnswerNeverReachesTheNextMatch) {
  EXPECT_THAT(fault_of({"Sleeps", "0", "0.5"}, {.move_ms = 20}), StartsWith("timeout"));
  EXPECT_EQ(fault_of({"Sleeps", "0", "0.5"}), "none");
  EXPECT_EQ(last.seats[0].log, "");
}

TEST_F(BotFaults, AnAnswerCountsAlthoughTheBotExitsAtOnce) {
  options["turns"] = 2;
  EXPECT_EQ(fault_of({"AnswersAndExits"}), "none");
  options["turns"] = 3;
  EXPECT_EQ(fault_of({"AnswersAndExits"}), "crash: exited with status 0");
  EXPECT_EQ(last.steps.size(), 2);
}

TEST_F(BotFaults, ACrashIsSeenWhileAChildHoldsThePipe) {
  EXPECT_EQ(fault_of({"Crashes", "exit"}),
            "crash: exited with status 3; its stderr ends: out of ideas");
  EXPECT_THAT(fault_of({"Crashes", "kill"}), StartsWith("crash: was killed by signal 9 (SIGKILL)"));
  EXPECT_EQ(fault_of({"ClosesStdout"}), "crash: closed its stdout");
}

TEST_F(BotFaults, StartUpHasItsOwnLimit) {
  startup_limit = std::chrono::seconds(60);
  EXPECT_EQ(fault_of({"Sleeps", "5", "0.005"}, {.move_ms = 2000}), "none");

  startup_limit = std::chrono::milliseconds(50);
  const MatchRecord record = play({{"Sleeps", "600", "0"}, {"Sleeps", "600", "0"}});
  EXPECT_THAT(record.seats[0].fault->detail, StartsWith("at start-up, no reply within 50 ms"));
  EXPECT_EQ(record.seats[0].fault->turn, Fault::at_start_up);
}

TEST_F(BotFaults, SeatsThatFailOnOneTurnRankEqually) {
  options["together"] = 1;
  const MatchRecord record = play({{"Says", "1", "silence"}, {"Says", "1", "{"}}, brisk);
  EXPECT_EQ(record.seats[0].fault->kind, FaultKind::timeout);
  EXPECT_EQ(record.seats[1].fault->kind, FaultKind::malformed);
  for (const SeatRecord& seat : record.seats) {
    EXPECT_EQ(seat.placing.rank, 1);
    EXPECT_EQ(seat.placing.points, 0);
  }
}

TEST_F(BotFaults, NothingOutlivesABotsMatch) {
  EXPECT_EQ(fault_of({"Lingers", folder / "pids"}), "none");
  pid_t bot = 0;
  pid_t grandchild = 0;
  ASSERT_TRUE(std::istringstream(read_file(folder / "pids")) >> bot >> grandchild);
  EXPECT_FALSE(is_alive(bot));
  EXPECT_FALSE(is_alive(grandchild));
}

}  // namespace
}  // namespace arena::testing
