#pragma once

#include <chrono>
#include <memory_resource>
#include <vector>

#include "arena/bridge/roll.hpp"

namespace arena::bridge {

/// How each person's last few uploads stand.
class UploadStatuses {
 public:
  // docs/hosting.md states these.
  static constexpr int kept_each = 10;
  static constexpr std::chrono::hours kept_for{24};

  /// Gives an upload its id, which `status` gains as its first field, and forgets old ones.
  Id add(Id sender, const Json& status, Instant now = std::chrono::steady_clock::now());
  void update(Id upload, const Json& news);
  /// Throws RequestError unless it is theirs.
  Json of(Id upload, Id asker) const;

 private:
  struct Entry {
    Id upload = 0;
    Id sender = 0;
    Instant sent_at;
    std::pmr::string status;  ///< As JSON text.
  };

  /// Keeps the texts together. Strewn among the remains of matches, each would pin a whole page.
  std::pmr::unsynchronized_pool_resource pool_;
  std::vector<Entry> entries_;  ///< Oldest first.
  Id last_id_ = 0;
};

}  // namespace arena::bridge
