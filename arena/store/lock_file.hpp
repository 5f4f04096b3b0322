#pragma once

#include <cstdint>
#include <filesystem>

#include "referee/process/descriptor.hpp"

namespace arena {

/// Numbered locks between processes, in a file beside the database. The kernel releases them when
/// their holder dies, so none is ever stale.
class LockFile {
 public:
  explicit LockFile(const std::filesystem::path& database);

  bool try_lock(std::int64_t number);
  void unlock(std::int64_t number) noexcept;
  /// Never creates the file, so that reading a database leaves nothing behind.
  bool is_held_by_another(std::int64_t number);

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

}  // namespace arena
