// Whether the clocks are strict and fair.

#include <poll.h>

#include <future>

#include <fmt/core.h>

#include "arena/store/sqlite.hpp"
#include "tests/bench/bare_bot.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/bench/rows.hpp"

namespace arena::bench {
namespace {

constexpr int short_limit_ms = 5;

/// Seen from outside: both snakes are asked at once, one never answers, and the other logs how long
/// it then took to hear that the match was over.
std::vector<double> milliseconds_late(int timeouts) {
  const ScratchFolder folder;
  run_arena(folder, instant_tournament("snake", (timeouts + 1) / 2, "witness", "silent") +
                        Words{"--move-ms", std::to_string(short_limit_ms)});
  sql::Connection db(folder / "arena.db", [](int) { return true; });
  std::vector<double> late;
  for (sql::Rows rows = db.query("SELECT text / 1000.0 FROM logs"); rows.next();) {
    late.push_back(rows.get<double>() - short_limit_ms);
  }
  return late;
}

struct SlowPlay {
  std::int64_t moves = 0;
  std::int64_t timeouts = 0;
};

/// A seed of this game has at most `moves_a_round`.
SlowPlay play_slowly(const std::string& game, const std::string& habit, const Words& flags,
                     int moves_a_round, int moves) {
  SlowPlay all;
  while (all.moves + all.timeouts < moves) {
    const int rounds = 1 + (moves - all.moves - all.timeouts - 1) / moves_a_round;
    const Json report = run_arena(ScratchFolder(), instant_tournament(game, rounds, habit) + flags +
                                                       Words{"--move-ms", "50"})
                            .json();
    for (const Json& row : report["standings"]) {
      all.moves += row["moves"].get<int>();
      all.timeouts += row["faults"]["timeout"].get<int>();
    }
  }
  return all;
}

/// How many of its replies took over 50 ms: what the machine does with no arena in the way.
int late_on_a_bare_pipe(int moves) {
  const BareBot bot({"any", "slowly"});
  int late = 0;
  for (int move = 0; move < moves; ++move) {
    const double seconds = seconds_taken([&] {
      bot.send(R"({"type":"turn","turn":0,"time_ms":50,"legal":["up"]})"
               "\n");
      bot.await_reply();
    });
    if (seconds > 0.050) ++late;
  }
  return late;
}

int late_on_two_bare_pipes(int moves) {
  auto other = std::async(std::launch::async, late_on_a_bare_pipe, moves / 2);
  const int late = late_on_a_bare_pipe(moves / 2);
  return late + other.get();
}

}  // namespace

void measure_timeouts(Effort effort) {
  const std::vector<double> late = milliseconds_late(effort.of(1000));
  std::vector<double> bare(late.size());
  for (double& delay : bare) {
    delay = 1000 * seconds_taken([] { poll(nullptr, 0, short_limit_ms); }) - short_limit_ms;
  }
  print_figure(fmt::format("the median of {}", late.size()), quantile(late, 0.5),
               quantile(bare, 0.5), "ms");
  print_figure("the 99th percentile", quantile(late, 0.99), quantile(bare, 0.99), "ms");
}

void measure_slow_bots(Effort effort) {
  const auto print_for = [](std::string_view game, const SlowPlay& play) {
    fmt::print("  {}: {} timeouts in {} moves, beside {} late replies on bare pipes\n", game,
               play.timeouts, play.moves, late_on_two_bare_pipes(static_cast<int>(play.moves)));
  };
  // One game where the seats of a match share the cores, and one where the jobs do.
  print_for("snake", play_slowly("snake", "sweep slowly", {}, 264, effort.of(5000)));
  print_for("wuxing",
            play_slowly("wuxing", "any slowly", {"--option", "plies=50"}, 100, effort.of(5000)));
}

}  // namespace arena::bench
