// What every game in the catalogue must do, at every number of seats.

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "referee/games/catalogue.hpp"
#include "tests/support/playing.hpp"

namespace arena::testing {
namespace {

struct Table {
  const Game* game;
  int seats;
};

std::vector<Table> every_table() {
  std::vector<Table> tables;
  for (const Game* game : catalogue()) {
    for (int seats = game->info().min_seats; seats <= game->info().max_seats; ++seats) {
      tables.push_back({game, seats});
    }
  }
  return tables;
}

class Conformance : public ::testing::TestWithParam<Table> {
 protected:
  static const GameInfo& info() { return GetParam().game->info(); }

  static std::unique_ptr<State> start(std::uint64_t seed) {
    const auto [game, seats] = GetParam();
    return game->start(seats, game->configure(), seed);
  }

  /// Visits the positions of whole random matches, until there have been `at_least` that many.
  static void for_positions(int at_least, const std::function<void(const State&)>& visit) {
    for (int seed = 0, seen = 0; seen < at_least && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      Rng rng(seed);
      play_randomly(*start(seed), rng, [&](const State& state) {
        ++seen;
        if (!HasFailure()) visit(state);
      });
    }
  }

  static std::vector<Audience> live_audiences() {
    std::vector audiences{Audience::spectators()};
    for (int seat = 0; seat < GetParam().seats; ++seat) audiences.push_back(Audience::seat(seat));
    return audiences;
  }

  static std::string transcript(std::uint64_t seed) {
    Rng rng(0);
    std::string views;
    play_randomly(*start(seed), rng, [&](const State& s) { views += s.view(Audience::full()); });
    return views;
  }
};

TEST_P(Conformance, RandomPlayEndsWithASoundOutcome) {
  for_positions(5000, [](const State& state) {
    const auto outcome = state.outcome();
    ASSERT_EQ(outcome.has_value(), state.to_move().empty());
    if (!outcome) return;
    ASSERT_EQ(std::ssize(outcome->seats), GetParam().seats);
    EXPECT_NE(outcome->reason, "");
    for (const Placing& seat : outcome->seats) {
      const auto better = [&](const Placing& other) { return other.rank < seat.rank; };
      EXPECT_EQ(seat.rank, 1 + std::ranges::count_if(outcome->seats, better));
      for (const Placing& other : outcome->seats) {
        EXPECT_TRUE(other.team != seat.team || other.rank == seat.rank) << "a team shares its rank";
      }
    }
  });
}

TEST_P(Conformance, SeatsToMoveHaveDistinctActions) {
  for_positions(1000, [](const State& state) {
    const std::vector<int> seats = state.to_move();
    EXPECT_EQ(std::ranges::adjacent_find(seats, std::greater_equal{}), seats.end());
    EXPECT_TRUE(info().simultaneous || seats.size() <= 1);
    for (const int seat : seats) {
      const std::vector<std::string> legal = state.legal(seat);
      EXPECT_FALSE(legal.empty());
      EXPECT_EQ(std::set(legal.begin(), legal.end()).size(), legal.size());
    }
  });
}

TEST_P(Conformance, EveryListedActionApplies) {
  Rng rng(1);
  for_positions(600 / GetParam().seats, [&](const State& state) {
    const std::vector<Action> others = random_actions(state, rng);
    const std::string before = state.view(Audience::full());
    for (std::size_t i = 0; i < others.size(); ++i) {
      for (const std::string& action : state.legal(others[i].seat)) {
        std::vector<Action> actions = others;
        actions[i].text = action;
        const auto next = state.redealt(Audience::full(), rng);
        next->apply(actions);
        EXPECT_NE(next->view(Audience::full()), before) << action << " changed nothing";
      }
    }
  });
}

TEST_P(Conformance, ASeedRepeats) {
  for (int seed = 0; seed < 5; ++seed) EXPECT_EQ(transcript(seed), transcript(seed));
}

TEST_P(Conformance, ViewsAreObjectsAndBoardsAreLines) {
  std::vector audiences = live_audiences();
  audiences.push_back(Audience::full());
  for_positions(400 / GetParam().seats, [&](const State& state) {
    for (const Audience audience : audiences) {
      EXPECT_TRUE(view_of(state, audience).is_object());
      EXPECT_THAT(state.board(audience), ::testing::EndsWith("\n"));
    }
  });
}

TEST_P(Conformance, ItClaimsOneViewOnlyIfEverySeatSeesTheSame) {
  bool is_alike = true;
  for_positions(400 / GetParam().seats, [&](const State& state) {
    for (int seat = 1; seat < GetParam().seats; ++seat) {
      is_alike &= state.view(Audience::seat(seat)) == state.view(Audience::seat(0));
    }
  });
  EXPECT_TRUE(is_alike || !info().one_view);
}

TEST_P(Conformance, StatesThatDifferOnlyInSecretsLookTheSame) {
  Rng rng(2);
  for (const Audience audience : live_audiences()) {
    bool secrets_differed = false;
    for_positions(2000 / GetParam().seats, [&](const State& state) {
      const auto twin = state.redealt(audience, rng);
      secrets_differed |= twin->view(Audience::full()) != state.view(Audience::full());
      EXPECT_EQ(twin->view(audience), state.view(audience));
      EXPECT_EQ(twin->board(audience), state.board(audience));
      EXPECT_EQ(twin->view(Audience::spectators()), state.view(Audience::spectators()));
      EXPECT_EQ(twin->to_move(), state.to_move());
      for (const int seat : state.to_move()) {
        if (!audience.sees_secrets_of(seat)) continue;
        EXPECT_EQ(twin->legal(seat), state.legal(seat));
      }
    });
    // A seat may be able to deduce everything, as at a table for two with an open card count.
    if (!audience.own_seat() || !info().hidden || GetParam().seats > 2) {
      EXPECT_EQ(secrets_differed, info().hidden);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Catalogue, Conformance, ::testing::ValuesIn(every_table()),
                         [](const auto& table) {
                           return table.param.game->info().name + "_" +
                                  std::to_string(table.param.seats);
                         });

}  // namespace
}  // namespace arena::testing
