#pragma once

// Pages that add up many matches. They are the same for every reader.

#include "arena/store/store.hpp"

namespace arena::bridge {

Json ratings_page(Store& store, const std::string& game, bool with_history);
Json bot_page(Store& store, const std::string& game, const std::string& name);
Json tournament_summary(Store& store, Id id);
Json tournament_page(Store& store, Id id);

}  // namespace arena::bridge
