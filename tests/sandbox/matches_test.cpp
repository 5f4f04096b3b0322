// Sandboxed bots in matches: their memory, and their CPU when they are not on move.

#include <thread>

#include "tests/match/drill.hpp"
#include "tests/sandbox/sandbox_fixture.hpp"

namespace arena::testing {
namespace {

class Matches : public SandboxTest, public MatchObserver {
 protected:
  void TearDown() override {
    pool.clear();
    SandboxTest::TearDown();
  }

  /// Returns the record of a bot in seat 0, whose opponent must be unharmed.
  SeatRecord play(const Words& attempt, const std::optional<Confinement>& under) {
    const Json options = game.configure({{"turns", 2}});
    MatchSetup setup{game, options, 1, ample};
    Command opponent = probe("play", {"nothing"}, Confinement{.readable = {own}});
    opponent.folder = "/";
    Command contestant = probe("play", attempt, under);
    contestant.words.insert(contestant.words.begin(), launcher.begin(), launcher.end());
    for (const Command& bot : {contestant, opponent}) {
      setup.contestants.push_back(
          {std::make_unique<ProcessSeat>(pool, bot, Deal{}), {.move_ms = 50'000}});
    }
    const MatchRecord record = play_match(std::move(setup), cancellation, *this);
    EXPECT_FALSE(record.seats[1].fault);
    return record.seats[0];
  }

  std::string fault_of(const Words& attempt, const std::string& think_seconds) {
    limits.environment = {"THINK_SECONDS=" + think_seconds};
    const std::optional<Fault> fault = play(attempt, limits).fault;
    return fault ? std::string(name_of(fault->kind)) + ": " + fault->detail : "none";
  }

  /// The attempt takes about 80 MB.
  void expect_counted(const Words& attempt) {
    SCOPED_TRACE(join_words(attempt));
    limits.memory_mb = 60;
    EXPECT_EQ(fault_of(attempt, "60"), "memory: used more than its 60 MB of memory");
    limits.memory_mb = 200;
    EXPECT_EQ(fault_of(attempt, "0.1"), "none");
  }

  /// The state of every thread of the bot in seat 0, as in "RSS".
  std::string thread_states() const {
    std::string states;
    for (const pid_t pid : probe_processes()) {
      const fs::path threads = "/proc/" + std::to_string(pid) + "/task";
      for (const pid_t thread : list_processes(threads)) {
        const std::string stat = read_proc_file(threads / std::to_string(thread) / "stat");
        if (!stat.empty()) states += stat[stat.rfind(')') + 2];
      }
    }
    return states;
  }

  void expect_spinner_stays_paused() const {
    ASSERT_TRUE(eventually([&] { return thread_states() == "TTTT"; })) << thread_states();
    std::this_thread::sleep_for(std::chrono::milliseconds(50));  // Its timer would have fired.
    EXPECT_EQ(thread_states(), "TTTT");
  }

  void acted(std::span<const Step> /*steps*/, const State& /*state*/) override {
    after_each_turn();
  }

  std::function<void()> after_each_turn = [] {};
  Words launcher;
  Drill game;
  Cancellation cancellation;
  BotPool pool{keeper};
};

TEST_P(Matches, PassingTheMemoryLimitIsAMemoryFault) {
  limits.disk_mb = 100;
  expect_counted({"allocate", "80"});
  expect_counted({"allocate_in_children", "80"});
  expect_counted({"write", "/tmp/hoard", "80"});
  expect_counted({"write", "/dev/shm/hoard", "80"});
}

TEST_P(Matches, MemoryIsSeenAfterTheMainThreadHasEnded) {
  limits.memory_mb = 60;
  EXPECT_THAT(fault_of({"allocate_after_main_thread", "80"}, "0"), StartsWith("memory"));
}

TEST_P(Matches, ATrustedBotHasTheMemoryLimitToo) {
  limits.sandboxed = false;
  expect_counted({"allocate", "80"});
  expect_counted({"allocate_in_children", "80"});
}

TEST_P(Matches, OnlyRealMemoryCounts) {
  limits.memory_mb = 100;
  EXPECT_EQ(fault_of({"reserve", "400"}, "0.1"), "none");
  EXPECT_EQ(fault_of({"share_with_children", "40"}, "0.1"), "none");
}

TEST_P(Matches, ASpinningBotIsPausedOffMoveAndStillSeesTheEnd) {
  after_each_turn = [&] { expect_spinner_stays_paused(); };
  const SeatRecord seat = play({"spin"}, limits);
  EXPECT_FALSE(seat.fault);
  // The grace is short, and a loaded machine may use it up.
  after_each_turn = [] {};
  EXPECT_TRUE(eventually([&] { return play({"nothing"}, limits).log == "saw the end\n"; }));
}

TEST_P(Matches, AChildThatMissedTheEndOfAPauseIsWokenAgain) {
  launcher = {"/bin/sh", "-c", R"(sh -c 'kill -STOP $$' && exec "$@")", "launcher"};
  EXPECT_FALSE(play({"nothing"}, limits).fault);
}

TEST_P(Matches, TheSameBotSpinsOnUnconfined) {
  after_each_turn = [&] {
    EXPECT_TRUE(eventually([&] { return std::ranges::count(thread_states(), 'R') >= 2; }));
  };
  EXPECT_FALSE(play({"spin"}, std::nullopt).fault);
}

TEST_P(Matches, AnIdleBotIsPausedAndThenPlaysAgain) {
  limits.environment = {"REUSE=1"};
  play({"spin"}, limits);
  expect_spinner_stays_paused();
  const std::vector<pid_t> idle = probe_processes();
  const SeatRecord again = play({"spin"}, limits);
  EXPECT_FALSE(again.fault);
  EXPECT_EQ(again.log, "saw the end\n");
  EXPECT_EQ(probe_processes(), idle);
}

INSTANTIATE_TEST_SUITE_P(As, Matches, each_user(), user_name);

}  // namespace
}  // namespace arena::testing
