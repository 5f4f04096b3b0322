#include "tests/support/programs.hpp"

#include <chrono>
#include <thread>

#include "tests/support/files.hpp"

namespace arena::testing {

std::filesystem::path built_program(std::string_view name) {
  return std::filesystem::path(ARENA_PROGRAM_DIR) / name;
}

std::string python() { return ARENA_PYTHON; }

Command unruly_bot(std::vector<std::string> habit) {
  habit.insert(habit.begin(), {python(), "-S", source_path("tests/support/unruly_bot.py")});
  return {std::move(habit)};
}

std::string unruly_entry(const std::string& name, std::vector<std::string> habit) {
  return name + '=' + join_words(unruly_bot(std::move(habit)).words);
}

bool is_alive(pid_t pid) {
  const std::string stat = read_file("/proc/" + std::to_string(pid) + "/stat");
  return !stat.empty() && stat.find(") Z ") == std::string::npos;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace arena::testing
