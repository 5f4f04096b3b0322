#pragma once

#include <string>
#include <string_view>

namespace arena {

/// Text as it reads, whatever its letter case or width: "Ｓｃｏｒｅ" and "SCORE" give "score".
std::string folded(std::string_view text);

}  // namespace arena
