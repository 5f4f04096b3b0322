#pragma once

#include <sys/types.h>

#include <memory>
#include <span>

#include "referee/process/command.hpp"

namespace arena {

/// A direct child, in a session of its own. It is killed if it is still running when dropped.
class Child {
 public:
  /// The child gets `descriptors` as its 0, 1, 2, … and no others, default signal handling, and
  /// this process's environment without the ARENA_ variables. Throws std::system_error.
  Child(const Command& command, std::span<const int> descriptors);
  ~Child();

  pid_t pid() const;

  /// Blocks until the child ends, and returns its wait status.
  int wait();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

}  // namespace arena
