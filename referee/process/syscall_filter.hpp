#pragma once

#include <string>

namespace arena {

/// The sandbox's seccomp filter, as BPF. It is compiled once.
const std::string& syscall_filter();

/// Binds this process and all its descendants, for good.
void install_syscall_filter(std::string filter);

}  // namespace arena
