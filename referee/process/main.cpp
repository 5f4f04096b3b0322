// arena-keeper runs programs for the arena, one after another, and sees that nothing outlives them.
//
// A dead arena cannot clean up, so this small process does. It is the subreaper of the program, so
// whatever the program leaves behind becomes its child, however that was detached. It kills them
// all when the program ends, when it is told to, and when its socket from the arena closes.

#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>

#include "referee/process/child.hpp"
#include "referee/process/keeper_channel.hpp"

namespace arena {
namespace {

using Kind = KeeperMessage::Kind;
using std::chrono::steady_clock;

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  std::error_code vanished;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", vanished)) {
    if (std::isdigit(entry.path().filename().native()[0]) == 0) continue;
    std::string stat;
    std::getline(std::ifstream(entry.path() / "stat"), stat, '\0');
    // The line is "PID (NAME) STATE PARENT …", and NAME may hold anything.
    const auto name_end = stat.rfind(')');
    if (name_end != std::string::npos && std::stoi(stat.substr(name_end + 3)) == getpid()) {
      children.push_back(std::stoi(stat));
    }
  }
  return children;
}

/// Each death hands the next generation to this process, until none is left.
void kill_descendants() {
  for (pid_t reaped = 0; reaped >= 0; reaped = waitpid(-1, nullptr, WNOHANG)) {
    siginfo_t child{};
    if (waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) != 0 || child.si_pid != 0) continue;
    const std::vector<pid_t> children = own_children();
    for (const pid_t pid : children) {
      kill(-pid, SIGKILL);
      kill(pid, SIGKILL);
    }
    for (const pid_t pid : children) waitpid(pid, nullptr, 0);
  }
}

/// Reaps orphans that have ended, and tells whether the program itself has.
bool has_ended(const Child& program) {
  for (;;) {
    siginfo_t child{};
    waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT);
    if (child.si_pid == 0 || child.si_pid == program.pid()) return child.si_pid != 0;
    waitpid(child.si_pid, nullptr, 0);
  }
}

class Service {
 public:
  void run() {
    while (auto request = arena_.receive()) {
      if (request->kind == Kind::launch) arena_.send(keep(std::move(*request)));
    }
  }

 private:
  /// Only the arena ends a keeper: a signal meant for everything must not strand the program.
  static Descriptor block_signals() {
    sigset_t signals;
    sigfillset(&signals);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    return {signalfd(-1, &signals, SFD_CLOEXEC), "watch signals"};
  }

  KeeperMessage keep(KeeperMessage request) {
    std::optional<Child> program;
    try {
      std::vector<int> fds;
      for (const Descriptor& descriptor : request.descriptors) fds.push_back(descriptor.get());
      program.emplace(request.command, fds);
    } catch (const std::system_error& error) {
      return {Kind::refused, error.code().value()};
    }
    request.descriptors.clear();
    arena_.send({Kind::started, program->pid()});

    const Kind ending = await_end(*program);
    kill(-program->pid(), SIGKILL);
    kill(program->pid(), SIGKILL);
    const int status = program->wait();
    kill_descendants();
    return {ending, status};
  }

  Kind await_end(const Child& program) {
    auto deadline = steady_clock::time_point::max();
    while (!has_ended(program)) {
      const auto left =
          std::chrono::ceil<std::chrono::milliseconds>(deadline - steady_clock::now());
      if (left.count() <= 0) return Kind::stopped;
      std::array<pollfd, 2> events{{{arena_.descriptor(), POLLIN}, {signals_.get(), POLLIN}}};
      poll(events.data(), events.size(), std::min<long>(left.count(), 3'600'000));
      if (events[0].revents != 0) {
        const auto request = arena_.receive();
        if (!request) return Kind::stopped;
        deadline =
            std::min(deadline, steady_clock::now() + std::chrono::milliseconds(request->value));
      }
      signalfd_siginfo signal{};
      if (events[1].revents != 0) std::ignore = read(signals_.get(), &signal, sizeof signal);
    }
    return Kind::exited;
  }

  KeeperChannel arena_{Descriptor(STDIN_FILENO, "read from the arena")};
  Descriptor signals_ = block_signals();
};

}  // namespace
}  // namespace arena

int main() try {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  prctl(PR_SET_NAME, "bot-keeper");  // So that `pkill -9 arena` leaves it to clean up.
  arena::Service().run();
  return 0;
} catch (const std::exception& error) {
  arena::kill_descendants();
  std::fprintf(stderr, "arena-keeper: %s\n", error.what());
  return 1;
}
