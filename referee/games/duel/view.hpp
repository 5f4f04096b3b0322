#pragma once

#include <string>

#include "referee/games/duel/table.hpp"
#include "referee/rules/state.hpp"

namespace arena::duel {

void write_table(const Table& table, Audience audience, JsonWriter& out);

std::string table_text(const Table& table, Audience audience);

/// The running match that a view shows, without its events. What it hides is `unknown_card`, and a
/// deck whose order it hides is sorted. A field that is left out reads as at the start of a turn.
Table table_from_view(const Json& view, const CardSet& cards);

}  // namespace arena::duel
