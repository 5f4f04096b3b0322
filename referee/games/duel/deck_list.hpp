#pragma once

#include <string_view>

#include "referee/games/duel/card_file.hpp"

namespace arena::duel {

/// As the value of option deck0 or deck1: whatever option deck says.
inline constexpr std::string_view shared_deck = "shared";

/// Reads a list of cards as people write one: by id or name, in any letter case, split by lines or
/// commas, with counts before or after. Throws UsageError unless it is a legal deck.
DeckList read_deck_list(std::string_view text, const CardSet& cards);

/// The ready deck that the text names, or else the deck that it lists.
DeckList find_deck(std::string_view text, const Collection& collection);

}  // namespace arena::duel
