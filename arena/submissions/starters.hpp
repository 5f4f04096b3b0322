#pragma once

#include "arena/store/rows.hpp"

namespace arena {

std::vector<std::string> starter_languages();

/// The files of examples/LANGUAGE, with their comments pointing to this game's manual.
BundleFiles starter(const std::string& language, const std::string& game);

}  // namespace arena
