#pragma once

#include <sys/eventfd.h>

#include <atomic>
#include <stdexcept>

#include "referee/process/descriptor.hpp"

namespace arena {

struct Cancelled : std::runtime_error {
  Cancelled() : std::runtime_error("interrupted") {}
};

/// Abandons every match or program that waits on it.
class Cancellation {
 public:
  /// Safe in a signal handler.
  void cancel() {
    cancelled_ = true;
    eventfd_write(event_.get(), 1);
  }

  bool is_cancelled() const { return cancelled_; }
  /// Readable once cancelled.
  int descriptor() const { return event_.get(); }

 private:
  std::atomic<bool> cancelled_ = false;
  Descriptor event_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "create an event"};
};

}  // namespace arena
