#pragma once

#include <sys/types.h>

#include <filesystem>
#include <map>
#include <vector>

#include "referee/process/descriptor.hpp"

namespace arena {

/// Measures the memory that a tree of processes really holds. Address space does not count, nor do
/// files mapped from disk, which the kernel can drop.
class MemoryGauge {
 public:
  /// For the descendants of this process, which must be their subreaper.
  MemoryGauge() = default;
  /// For a sandbox: `folders` are its /proc, then each of its scratch folders.
  explicit MemoryGauge(std::vector<Descriptor> folders) : folders_(std::move(folders)) {}

  bool exceeds(int megabytes);

 private:
  std::vector<std::filesystem::path> processes();
  std::vector<pid_t> descendants();
  bool descends(pid_t pid);
  long scratch_kb() const;

  std::vector<Descriptor> folders_;
  std::map<pid_t, bool> is_descendant_;
};

}  // namespace arena
