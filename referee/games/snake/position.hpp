#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "referee/games/snake/grid.hpp"
#include "referee/rules/json.hpp"
#include "referee/rules/state.hpp"

namespace arena::snake {

class Position final : public State {
 public:
  explicit Position(Grid grid);

  /// The running match that a view shows.
  static Position from_view(const Json& view);

  std::vector<int> to_move() const override;
  std::vector<std::string> legal(int seat) const override;
  void apply(std::span<const Action> actions) override;
  std::optional<Outcome> outcome() const override;
  void write_view(Audience audience, JsonWriter& out) const override;
  std::string board(Audience audience) const override;
  std::unique_ptr<State> redealt(Audience audience, Rng& rng) const override;

  void advance(std::array<Direction, 2> moves);

  const Grid& grid() const { return grid_; }
  /// Tail first.
  std::span<const Cell> body(int seat) const { return bodies_[seat]; }
  Cell head(int seat) const { return bodies_[seat].back(); }
  bool is_alive(int seat) const { return alive_[seat]; }
  bool is_over() const { return !alive_[0] || !alive_[1]; }
  int turns_played() const { return turns_played_; }
  /// Turns count from 1.
  static bool grows_on(int turn) { return turn <= 10 || turn % 3 == 1; }
  /// Whether the snakes grow on the coming move.
  bool grows() const { return grows_on(turns_played_ + 1); }
  /// Whether that move kills the seat whatever its opponent does.
  bool is_fatal(int seat, Direction direction) const;

 private:
  Grid grid_;
  std::array<std::vector<Cell>, 2> bodies_;
  std::vector<std::uint8_t> segments_;  ///< How many body segments lie on each cell.
  std::array<bool, 2> alive_{true, true};
  int turns_played_ = 0;
};

}  // namespace arena::snake
