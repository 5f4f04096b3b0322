// The time from asking for a bot to reading its first reply: in the sandbox, and in bare
// bubblewrap. The bot is a copy of cat in a folder of its own.

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <thread>

#include <fmt/core.h>

#include "referee/process/subprocess.hpp"
#include "tests/support/files.hpp"
#include "tests/support/programs.hpp"

namespace arena {
namespace {

namespace fs = std::filesystem;
using std::chrono::steady_clock;

double milliseconds_since(steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(steady_clock::now() - start).count();
}

double start_directly(const Command& command) {
  const auto start = steady_clock::now();
  Pipe input = Pipe::open();
  Pipe output = Pipe::open();
  Child child(command, std::array{input.read_end.get(), output.write_end.get(), STDERR_FILENO});
  output.write_end.close();
  char byte = '\n';
  if (write(input.write_end.get(), &byte, 1) != 1 || read(output.read_end.get(), &byte, 1) != 1) {
    throw std::runtime_error("bare bubblewrap did not start");
  }
  const double elapsed = milliseconds_since(start);
  input.write_end.close();
  child.wait();
  return elapsed;
}

double start_under_keeper(KeeperPool& keepers, const Command& command) {
  const auto start = steady_clock::now();
  Subprocess bot(keepers, command);
  bot.send_line("");
  while (!bot.output().next_line()) {
    if (bot.exit()) throw std::runtime_error("the bot " + bot.exit()->describe());
    std::vector<pollfd> events;
    bot.watch(events);
    poll(events.data(), events.size(), -1);
    bot.exchange(events);
  }
  const double elapsed = milliseconds_since(start);
  bot.stop(std::chrono::seconds(10));
  bot.finish();
  return elapsed;
}

void run_benchmark(const fs::path& keeper, const fs::path& folder) {
  const std::string bot = folder / "cat";
  fs::create_directory(folder);
  fs::copy_file("/bin/cat", bot);
  const Command bare = resolve_command(
      {"bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "--dev", "/dev", bot},
      folder);
  const Command sandboxed{{bot}, folder, Confinement{.readable = {folder}}};

  KeeperPool keepers(keeper);
  std::array<std::vector<double>, 4> times;
  for (int repeat = 0; repeat < 100; ++repeat) {  // In turn, so that a busy spell slows all alike.
    KeeperPool no_keeper_yet(keeper);
    const auto record = [&](int row, double time) {
      times[row].push_back(time);
      // The kernel takes a sandbox apart in the background, which would slow the next one.
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    };
    record(0, start_directly(bare));
    record(1, start_under_keeper(keepers, sandboxed));
    record(2, start_under_keeper(no_keeper_yet, sandboxed));
    record(3, start_under_keeper(keepers, {{bot}, folder}));
  }
  constexpr std::array names{"Bare bubblewrap", "Sandboxed bot", "Sandboxed bot and a new keeper",
                             "Unconfined bot"};
  for (auto& row : times) std::ranges::sort(row);
  fmt::print("{:<32}{:>16}{:>18}\n", "", "Median", "Fastest");
  for (std::size_t row = 0; row < names.size(); ++row) {
    fmt::print("{:<32}", names[row]);
    for (const std::size_t rank : {times[row].size() / 2, std::size_t{0}}) {
      fmt::print("{:6.2f} ms {:5.2f}x  ", times[row][rank], times[row][rank] / times[0][rank]);
    }
    fmt::print("\n");
  }
}

}  // namespace
}  // namespace arena

int main() try {
  const arena::testing::ScratchFolder folder;
  arena::run_benchmark(arena::testing::built_program("arena-keeper"), folder / "bot");
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
