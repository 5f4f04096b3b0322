#include "tests/bench/bare_bot.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "referee/process/command.hpp"

namespace arena::bench {

BareBot::BareBot(std::vector<std::string> habit) {
  static const std::string program = companion_program("instant_bot");
  habit.insert(habit.begin(), program);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input_.read_end.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output_.write_end.get(), STDOUT_FILENO);
  const int error =
      posix_spawn(&pid_, program.c_str(), &actions, nullptr, c_strings(habit).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  errno = error;
  if (error != 0) throw_errno("start " + program);
  output_.write_end.close();
}

BareBot::~BareBot() {
  hang_up();
  waitpid(pid_, nullptr, 0);
}

void BareBot::send(std::string_view line) const {
  if (write(input_.write_end.get(), line.data(), line.size()) < 0) throw_errno("write to a bot");
}

void BareBot::await_reply() const {
  std::array<char, 256> reply;
  pollfd readable{output_.read_end.get(), POLLIN};
  if (poll(&readable, 1, -1) < 0 || read(readable.fd, reply.data(), reply.size()) <= 0) {
    throw_errno("read from a bot");
  }
}

}  // namespace arena::bench
