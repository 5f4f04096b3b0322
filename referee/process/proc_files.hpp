#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arena {

/// Empty if the process has gone.
std::string read_proc_file(const std::filesystem::path& file);

/// The number on the line "`name`: 123 kB". It cannot be the first line.
std::optional<long> proc_field(std::string_view text, std::string_view name);

/// The numbered entries of a /proc, or of a process's task folder.
std::vector<pid_t> list_processes(const std::filesystem::path& folder = "/proc");

/// 0 if the process has gone.
pid_t parent_of(pid_t pid);

}  // namespace arena
