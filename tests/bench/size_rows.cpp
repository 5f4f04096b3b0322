// Memory and disk.

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <thread>

#include <fmt/core.h>

#include "referee/process/descriptor.hpp"
#include "referee/process/proc_files.hpp"
#include "tests/bench/measuring.hpp"
#include "tests/bench/rows.hpp"

namespace arena::bench {
namespace {

/// The arena's own resident high-water mark, read until it exits. What `wait` reports instead would
/// include the mark of this process.
double peak_megabytes(int rounds) {
  const ScratchFolder folder;
  const Descriptor nowhere(open("/dev/null", O_RDWR | O_CLOEXEC), "open /dev/null");
  Child arena({Words{testing::built_program("arena")} + instant_tournament("snake", rounds, "any"),
               folder.path()},
              std::array{nowhere.get(), nowhere.get(), nowhere.get()});
  long kilobytes = 0;
  while (const auto mark =
             proc_field(read_proc_file(fmt::format("/proc/{}/status", arena.pid())), "VmHWM")) {
    kilobytes = *mark;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  if (arena.wait() != 0) throw std::runtime_error("the tournament failed");
  return kilobytes * 1024 / 1e6;
}

struct Footprint {
  double bytes = 0;
  double steps = 0;
};

/// What a second tournament adds to the file for each match, so that empty tables do not count.
Footprint footprint_of(const Words& tournament) {
  const ScratchFolder folder;
  run_arena(folder, tournament);
  const auto before = std::filesystem::file_size(folder / "arena.db");
  const Json report = run_arena(folder, tournament).json();
  const double matches = report["matches"];
  return {(std::filesystem::file_size(folder / "arena.db") - before) / matches,
          report["steps"].get<double>() / matches};
}

}  // namespace

void measure_memory(Effort effort) {
  const OnOneCore confined;
  const int rounds = effort.of(5000);
  const double tenth = peak_megabytes(rounds);
  print_figure(fmt::format("{} short snake matches", 20 * rounds), peak_megabytes(10 * rounds),
               tenth, "MB");
}

void measure_bytes(Effort effort) {
  const OnOneCore confined;
  for (const std::string game : {"snake", "doudizhu", "duel", "rps", "wuxing"}) {
    const Words tournament = instant_tournament(game, effort.of(game == "doudizhu" ? 80 : 250),
                                                game == "snake" ? "sweep" : "any");
    const Footprint whole = footprint_of(tournament);
    print_figure(fmt::format("{}, {:.0f} steps", game, whole.steps), whole.bytes,
                 footprint_of(tournament + Words{"--steps", "none"}).bytes, "bytes");
  }
}

}  // namespace arena::bench
