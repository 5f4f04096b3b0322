#pragma once

#include <optional>

#include "referee/process/bubblewrap.hpp"
#include "referee/process/memory_gauge.hpp"

namespace arena {

/// Kills and reaps every descendant of this process, which must be their subreaper.
void kill_descendants();

/// The program that a keeper is running, under its confinement if it has one.
class KeptProgram {
 public:
  explicit KeptProgram(KeeperMessage request);

  /// `started` or `refused`. Throws if a sandbox hangs, or if `arena` closes meanwhile.
  KeeperMessage await_start(const KeeperChannel& arena);
  /// Reaps orphans that have ended, and tells whether the program itself has.
  bool has_ended();
  bool has_memory_limit() const { return memory_mb_.has_value(); }
  bool is_over_memory() { return memory_mb_ && gauge_.exceeds(*memory_mb_); }
  /// Kills whatever still runs, and returns the program's wait status.
  int end();

 private:
  Child& child() { return sandbox_ ? sandbox_->process() : *unconfined_; }

  std::optional<Bubblewrap> sandbox_;
  std::optional<Child> unconfined_;
  int refusal_ = 0;
  std::optional<int> memory_mb_;
  MemoryGauge gauge_;
};

}  // namespace arena
