// A person's second try at a move. tests/bridge has their absences and departures.

#include <gmock/gmock.h>

#include "referee/match/referee.hpp"
#include "referee/match/replay.hpp"

namespace arena::testing {
namespace {

/// Seat 0 must say "please" twice, and is given no list to choose from.
class RiddleState final : public State {
 public:
  std::vector<int> to_move() const override {
    return pleas_ < 2 ? std::vector{0} : std::vector<int>{};
  }
  std::vector<std::string> legal(int /*seat*/) const override { return {}; }
  void apply(std::span<const Action> /*actions*/) override { ++pleas_; }
  std::vector<Refusal> attempt(std::span<const Action> actions) override {
    if (actions[0].text != "please") return {{0, "say please"}};
    return State::attempt(actions);
  }
  std::optional<Outcome> outcome() const override {
    return pleas_ < 2 ? std::nullopt : std::optional(head_to_head(0, "polite"));
  }
  void write_view(Audience /*audience*/, JsonWriter& out) const override { out.raw("{}"); }
  std::string board(Audience /*audience*/) const override { return "\n"; }
  std::unique_ptr<State> redealt(Audience /*audience*/, Rng& /*rng*/) const override {
    return std::make_unique<RiddleState>(*this);
  }

 private:
  int pleas_ = 0;
};

class Riddle final : public Game {
 public:
  Riddle() : Game({.name = "riddle", .lists_actions = false}) {}

  std::unique_ptr<State> start(int /*seats*/, const Json& /*options*/,
                               std::uint64_t /*seed*/) const override {
    return std::make_unique<RiddleState>();
  }
};

/// Gives its answers in order, each after the referee has had to wait once.
class ScriptedSeat final : public Seat {
 public:
  ScriptedSeat(std::vector<std::string> answers, std::vector<TurnMessage>& questions)
      : answers_(std::move(answers)), questions_(questions) {}

  void start(const StartMessage& /*message*/) override {}
  void ask(const TurnMessage& message) override {
    questions_.push_back({message.turn, message.allowance, message.bank});
    is_thinking_ = true;
  }
  void watch(std::vector<pollfd>& /*events*/) override { is_thinking_ = false; }
  std::optional<Reply> collect(std::span<const pollfd> /*events*/) override {
    if (questions_.empty()) return Ready{};
    if (is_thinking_) return std::nullopt;
    return Move{answers_.at(questions_.size() - 1)};
  }
  std::string explain_silence() override { return ""; }
  void dismiss() override {}
  void end(const EndMessage& /*message*/) override {}
  std::string leave() override { return ""; }

 private:
  std::vector<std::string> answers_;
  std::vector<TurnMessage>& questions_;
  bool is_thinking_ = false;
};

class SecondTry : public ::testing::Test {
 protected:
  static constexpr TimeControl banked{.move_ms = 1, .bank_ms = 500'000, .increment_ms = 5000};

  MatchRecord play_riddle(bool is_person) {
    const Riddle game;
    const Json options = game.configure();
    const std::vector<std::string> answers{"now", "please", "please"};
    MatchSetup setup{game, options};
    for (int seat = 0; seat < 2; ++seat) {
      setup.contestants.push_back(
          {std::make_unique<ScriptedSeat>(answers, questions), banked, is_person});
    }
    MatchObserver nobody;
    MatchRecord record = play_match(std::move(setup), Cancellation(), nobody);
    replay(game, options, record, nobody);
    return record;
  }

  std::vector<TurnMessage> questions;
};

TEST_F(SecondTry, IsPartOfOneMoveOnTheClockAndInTheRecord) {
  const MatchRecord record = play_riddle(true);
  ASSERT_EQ(questions.size(), 3);
  ASSERT_EQ(record.steps.size(), 2);
  const Duration both_tries = record.steps[0].time;
  EXPECT_EQ(questions[1].bank, questions[0].bank);
  EXPECT_LE(questions[1].allowance, questions[0].allowance);
  EXPECT_GE(questions[1].allowance, questions[0].allowance - both_tries);

  Clock clock(banked);
  clock.charge(both_tries);
  EXPECT_EQ(questions[2].bank, clock.bank());
  EXPECT_EQ(record.seats[0].times.moves, 2);
  EXPECT_EQ(record.seats[0].times.total, both_tries + record.steps[1].time);
}

TEST_F(SecondTry, IsNotForBots) {
  const std::optional<Fault> fault = play_riddle(false).seats[0].fault;
  ASSERT_TRUE(fault);
  EXPECT_EQ(fault->detail, "played 'now', which the game refused: say please");
  EXPECT_EQ(questions.size(), 1);
}

}  // namespace
}  // namespace arena::testing
