#pragma once

#include <sys/resource.h>

#include <algorithm>

namespace arena::cli {

/// Bots and connections each cost descriptors, and many would pass the usual soft limit of 1024.
inline void raise_descriptor_limit() {
  if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
    limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 65'536));
    setrlimit(RLIMIT_NOFILE, &limit);
  }
}

}  // namespace arena::cli
