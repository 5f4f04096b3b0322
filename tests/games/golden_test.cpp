// Each game's golden playthrough pins its rules, its views and its use of chance. A difference
// means that stored matches or existing bots may break. To write the files anew, set
// ARENA_UPDATE_GOLDEN.

#include <cstdlib>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "referee/games/catalogue.hpp"
#include "tests/support/files.hpp"
#include "tests/support/playing.hpp"

namespace arena::testing {
namespace {

/// Random actions, drawn again a few times while they would end the match early.
std::vector<Action> lasting_actions(const State& state, int turn, Rng& rng) {
  for (int tries = turn < 15 ? 30 : 0;; --tries) {
    std::vector<Action> actions = random_actions(state, rng);
    const auto next = state.redealt(Audience::full(), rng);
    next->apply(actions);
    if (tries == 0 || !next->outcome()) return actions;
  }
}

std::string playthrough(const Game& game) {
  const GameInfo& info = game.info();
  const int seats = std::min(3, info.max_seats);
  const auto state = game.start(seats, game.configure(), 7);
  Rng rng(7);
  std::string text = fmt::format("{}, rules {}, seed 7\n\n{}", info.name, info.rules_version,
                                 state->board(Audience::full()));
  for (int turn = 0; !state->outcome(); ++turn) {
    if (turn == 6) {
      const int seat = state->to_move().front();
      text += fmt::format("\n\nseat {} sees {}\nand may play {}\nspectators see {}\n", seat,
                          state->view(Audience::seat(seat)), fmt::join(state->legal(seat), ", "),
                          state->view(Audience::spectators()));
    }
    const std::vector<Action> actions = lasting_actions(*state, turn, rng);
    text += turn % 3 == 0 ? "\n" : " | ";
    text += fmt::format("{}.", turn);
    for (const Action& action : actions) text += fmt::format(" {}:{}", action.seat, action.text);
    state->apply(actions);
  }
  const Outcome outcome = *state->outcome();
  text += fmt::format("\n\n{}\n{}\n{}\n", state->board(Audience::full()),
                      state->view(Audience::full()), outcome.reason);
  for (const Placing& seat : outcome.seats) {
    text += fmt::format("team {}, rank {}, points {}\n", seat.team, seat.rank, seat.points);
  }
  return text;
}

class Golden : public ::testing::TestWithParam<const Game*> {};

TEST_P(Golden, PlaythroughIsUnchanged) {
  const auto path = source_path("tests/games/golden/" + GetParam()->info().name + ".txt");
  const std::string played = playthrough(*GetParam());
  if (secure_getenv("ARENA_UPDATE_GOLDEN") != nullptr) write_file(path, played);
  EXPECT_EQ(played, read_file(path));
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Golden,
                         ::testing::ValuesIn(catalogue().begin(), catalogue().end()),
                         [](const auto& game) { return game.param->info().name; });

}  // namespace
}  // namespace arena::testing
