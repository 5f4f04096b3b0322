#pragma once

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include <fmt/core.h>

#include "referee/process/descriptor.hpp"

namespace arena {

/// What every sandbox can read, where the host has it.
inline constexpr auto system_paths = std::to_array<std::string_view>(
    {"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"});

/// By their names alone. A folder lies within itself.
inline bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
  const std::filesystem::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

/// Containers often keep an application, and so its database, here.
inline constexpr std::string_view hidden_system_folder = "/usr/src";

inline bool is_system_path(const std::filesystem::path& path) {
  return !lies_within(path, hidden_system_folder) &&
         std::ranges::any_of(system_paths, [&](auto folder) { return lies_within(path, folder); });
}

/// Reaches what is open, even from another mount namespace.
inline std::filesystem::path path_of(const Descriptor& open) {
  return fmt::format("/proc/self/fd/{}", open.get());
}

}  // namespace arena
