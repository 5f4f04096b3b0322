#pragma once

#include "arena/store/rows.hpp"

namespace arena {

/// "playing", "superseded" or "retired".
std::string status_of(const Submission& version);
Json submission_json(const Submission& version);

}  // namespace arena
