// The wall time of one recorded snake move, beside a bare pipe round trip from the same run.

#include <poll.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>

#include <fmt/core.h>

#include "referee/process/descriptor.hpp"
#include "tests/support/arena_program.hpp"

namespace arena::testing {
namespace {

using std::chrono::steady_clock;

double microseconds_since(steady_clock::time_point start) {
  return std::chrono::duration<double, std::micro>(steady_clock::now() - start).count();
}

/// 500 bytes to a child, a poll, and a short reply.
double pipe_round_trip() {
  constexpr int trips = 50'000;
  const Pipe to_child = Pipe::open();
  const Pipe from_child = Pipe::open();
  const Child child({{companion_program("instant_bot"), "echo"}},
                    std::array{to_child.read_end.get(), from_child.write_end.get(), STDERR_FILENO});
  const std::string request = std::string(499, 'x') + '\n';
  std::array<char, 256> reply{};
  pollfd readable{from_child.read_end.get(), POLLIN};

  const auto start = steady_clock::now();
  for (int i = 0; i < trips; ++i) {
    if (write(to_child.write_end.get(), request.data(), request.size()) < 0 ||
        poll(&readable, 1, -1) < 0 || read(readable.fd, reply.data(), reply.size()) < 0) {
      throw_errno("talk to the child");
    }
  }
  return microseconds_since(start) / trips;
}

/// The whole command's wall time, from start-up to the last commit, over the steps that it stored.
double recorded_move(const std::string& bot) {
  const ScratchFolder folder;
  const auto start = steady_clock::now();
  const Output output =
      Running({{built_program("arena"), "tournament", "snake", "a=" + bot, "b=" + bot, "--rounds",
                "500", "--option", "walls=0", "--seed", "1", "-j", "1", "--json"},
               folder.path()})
          .wait();
  const double elapsed = microseconds_since(start);
  if (output.code != 0) throw std::runtime_error(output.err);
  return elapsed / output.json()["steps"].get<double>();
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// Waking another core is dear, above all in a virtual machine, and flatters the ratio. On one core
/// the floor is as low as it gets.
void confine_to_one_core() {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  if (sched_setaffinity(0, sizeof one, &one) != 0) throw_errno("keep to one core");
}

void run_benchmark(std::string_view heading) {
  fmt::print("{}\n", heading);
  std::vector<double> floors;
  std::vector<double> instant;
  std::vector<double> house;
  for (int repeat = 0; repeat < 7; ++repeat) {  // In turn, so that a busy spell slows all alike.
    floors.push_back(pipe_round_trip());
    instant.push_back(recorded_move(companion_program("instant_bot")));
    house.push_back(recorded_move("random"));
  }
  const auto print_row = [&](std::string_view name, const std::vector<double>& times) {
    fmt::print("{:<46}{:6.1f} µs {:5.2f}x   ({:.1f} to {:.1f} µs)\n", name, median(times),
               median(times) / median(floors), std::ranges::min(times), std::ranges::max(times));
  };
  print_row("Bare pipe round trip", floors);
  print_row("Recorded snake move, instant bots", instant);
  print_row("Recorded snake move, the house bot random", house);
}

}  // namespace
}  // namespace arena::testing

int main() try {
  arena::testing::run_benchmark("On any core");
  arena::testing::confine_to_one_core();
  arena::testing::run_benchmark("\nAll on one core");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
