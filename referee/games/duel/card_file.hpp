#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "referee/games/duel/cards.hpp"

namespace arena::duel {

/// Cards, and the ready decks made of them.
struct Collection {
  CardSet cards;
  std::map<std::string, DeckList> decks;
};

/// The built-in collection with a card file's cards and decks added, each in place of any of the
/// same name. Empty text adds nothing and costs nothing. Throws UsageError for a bad file.
std::shared_ptr<const Collection> collection_with(std::string_view card_file);

/// Reads an object of cards by id, such as CardSet::definitions. Throws UsageError.
std::vector<Card> read_cards(const Json& definitions);

}  // namespace arena::duel
