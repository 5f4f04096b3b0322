#include "referee/process/kept_program.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

#include <fmt/core.h>

#include "referee/process/proc_files.hpp"

namespace arena {
namespace {

/// It takes milliseconds, and seconds only to copy in a large build on a busy machine.
constexpr int sandbox_start_seconds = 120;

}  // namespace

/// Each death hands the next generation to this process, until none is left.
void kill_descendants() {
  for (pid_t reaped = 0; reaped >= 0; reaped = waitpid(-1, nullptr, WNOHANG)) {
    siginfo_t child{};
    if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid != 0) continue;
    std::vector<pid_t> children = list_processes();
    std::erase_if(children, [](pid_t pid) { return parent_of(pid) != getpid(); });
    for (const pid_t pid : children) {
      kill(-pid, SIGKILL);
      kill(pid, SIGKILL);
    }
    for (const pid_t pid : children) waitpid(pid, nullptr, 0);
  }
}

KeptProgram::KeptProgram(KeeperMessage request) {
  if (request.command.confinement) memory_mb_ = request.command.confinement->memory_mb;
  if (request.command.is_sandboxed()) {
    sandbox_.emplace(std::move(request));
    return;
  }
  try {
    std::vector<int> fds;
    fds.reserve(request.descriptors.size());
    for (const Descriptor& descriptor : request.descriptors) fds.push_back(descriptor.get());
    unconfined_.emplace(request.command, fds);
  } catch (const std::system_error& error) {
    refusal_ = error.code().value();
  }
}

KeeperMessage KeptProgram::await_start(const KeeperChannel& arena) {
  if (unconfined_) return {KeeperMessage::Kind::started, unconfined_->pid()};
  if (!sandbox_) return {KeeperMessage::Kind::refused, refusal_};
  std::array<pollfd, 2> events{{{sandbox_->descriptor(), POLLIN}, {arena.descriptor(), POLLRDHUP}}};
  const auto ready =
      TEMP_FAILURE_RETRY(poll(events.data(), events.size(), sandbox_start_seconds * 1000));
  if (ready < 0) throw_errno("wait for the sandbox");
  if (ready == 0)
    throw std::runtime_error(fmt::format("it did not start within {} s", sandbox_start_seconds));
  if (events[0].revents == 0) throw std::runtime_error("the arena has gone");
  KeeperMessage outcome = sandbox_->receive();
  gauge_ = MemoryGauge(std::exchange(outcome.descriptors, {}));
  return outcome;
}

bool KeptProgram::has_ended() {
  for (;;) {
    siginfo_t ended{};
    waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == 0 || ended.si_pid == child().pid()) return ended.si_pid != 0;
    waitpid(ended.si_pid, nullptr, 0);
  }
}

int KeptProgram::end() {
  const bool init_has_ended = sandbox_ && has_ended();
  kill(-child().pid(), SIGKILL);
  kill(child().pid(), SIGKILL);
  const int status = child().wait();
  kill_descendants();
  return init_has_ended ? sandbox_->receive().value : status;
}

}  // namespace arena
