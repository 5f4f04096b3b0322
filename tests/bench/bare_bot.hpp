#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

#include "referee/process/descriptor.hpp"

namespace arena::bench {

/// An instant bot on two pipes, with nothing of the arena in between: what the baselines measure.
class BareBot {
 public:
  explicit BareBot(std::vector<std::string> habit);
  BareBot(const BareBot&) = delete;
  BareBot& operator=(const BareBot&) = delete;
  ~BareBot();

  void send(std::string_view line) const;
  /// A poll and a read.
  void await_reply() const;
  /// Closes its stdin, which ends it.
  void hang_up() { input_.write_end.close(); }

 private:
  Pipe input_ = Pipe::open();
  Pipe output_ = Pipe::open();
  pid_t pid_ = 0;
};

}  // namespace arena::bench
