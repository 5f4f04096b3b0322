#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace arena {

/// Seeds stay below this, so that every JSON reader holds them exactly.
inline constexpr std::uint64_t seed_limit = std::uint64_t{1} << 53;

std::uint64_t random_seed();

/// A seed that reveals nothing of its parent, nor of the parent's other children.
std::uint64_t derived_seed(std::uint64_t parent, std::string_view purpose, std::int64_t index);

/// BLAKE2b-256, in hexadecimal.
std::string digest(std::string_view bytes);
std::string file_digest(const std::filesystem::path& file);

}  // namespace arena
