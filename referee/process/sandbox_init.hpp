#pragma once

#include <string_view>

namespace arena {

/// The argument that makes arena-keeper a sandbox's first process.
inline constexpr std::string_view sandbox_init_flag = "--sandbox-init";

/// Process 1 of a sandbox, which the program can neither signal nor inspect. It takes one launch
/// from the keeper on stdin, and does what bubblewrap cannot: it sets limits, gives up root, tells
/// a failure to start from a crash, reports the exact wait status, and saves a build's results.
void run_sandbox_init();

}  // namespace arena
