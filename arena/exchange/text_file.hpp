#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "referee/text/usage_error.hpp"

namespace arena {

struct WrongEncoding : UsageError {
  using UsageError::UsageError;
};

/// A user's file as UTF-8, with no byte-order mark and with every line ended by "\n". The path "-"
/// is stdin. With no `encoding`, UTF-8 and marked UTF-16 are recognised, and anything else is
/// refused with WrongEncoding and not guessed at. Throws UsageError.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_mebibytes,
                           std::string encoding = "");

/// The same for bytes that have already been read from `path`.
std::string decoded_text(std::string bytes, const std::filesystem::path& path,
                         std::string encoding = "");

}  // namespace arena
