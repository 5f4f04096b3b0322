#pragma once

#include <functional>
#include <string>
#include <vector>

#include "referee/rules/game.hpp"

namespace arena::testing {

Json view_of(const State& state, Audience audience);

/// A uniformly random legal action for each seat to move.
std::vector<Action> random_actions(const State& state, Rng& rng);

/// Plays at random to the end, and shows `visit` every position, the first and the last included.
void play_randomly(State& state, Rng& rng, const std::function<void(const State&)>& visit);

/// Applies one action for each seat to move. Throws if one of them is not legal.
void play(State& state, const std::vector<std::string>& actions);

/// The message of the UsageError that `attempt` throws, or "" if it throws none.
std::string refusal(const std::function<void()>& attempt);

}  // namespace arena::testing
