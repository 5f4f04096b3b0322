#pragma once

#include <string>

#include "referee/games/duel/cards.hpp"

namespace arena::duel {

/// What a card does, in English. It is made from the effects, so it cannot disagree with them.
std::string rules_text(const Card& card);

}  // namespace arena::duel
