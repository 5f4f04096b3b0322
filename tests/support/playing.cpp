#include "tests/support/playing.hpp"

#include <algorithm>
#include <stdexcept>

#include "referee/text/usage_error.hpp"

namespace arena::testing {

Json view_of(const State& state, Audience audience) { return Json::parse(state.view(audience)); }

std::vector<Action> random_actions(const State& state, Rng& rng) {
  std::vector<Action> actions;
  for (const int seat : state.to_move()) actions.push_back({seat, rng.pick(state.legal(seat))});
  return actions;
}

void play_randomly(State& state, Rng& rng, const std::function<void(const State&)>& visit) {
  for (int turn = 0; turn < 100'000; ++turn) {
    visit(state);
    if (state.to_move().empty()) return;
    state.apply(random_actions(state, rng));
  }
  throw std::logic_error("random play does not end");
}

void play(State& state, const std::vector<std::string>& actions) {
  const std::vector<int> seats = state.to_move();
  if (seats.size() != actions.size())
    throw std::logic_error("not one action for each seat to move");
  std::vector<Action> turn;
  for (std::size_t i = 0; i < seats.size(); ++i) {
    if (std::ranges::count(state.legal(seats[i]), actions[i]) == 0) {
      throw std::logic_error(fmt::format("seat {} may not play '{}'", seats[i], actions[i]));
    }
    turn.push_back({seats[i], actions[i]});
  }
  state.apply(turn);
}

std::string refusal(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const UsageError& error) {
    return error.what();
  }
  return "";
}

}  // namespace arena::testing
