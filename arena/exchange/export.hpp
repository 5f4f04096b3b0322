#pragma once

#include <string>

#include "arena/store/store.hpp"

namespace arena {

/// A match as `matches` shows it, with what another arena needs to recognise its bots.
Json export_json(Store& store, const StoredMatch& match);

std::string export_csv_header();
/// One line for each seat.
std::string export_csv_rows(Store& store, const StoredMatch& match);

}  // namespace arena
