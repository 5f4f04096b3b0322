#include "referee/games/snake/position.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

namespace arena::snake {
namespace {

Direction direction_named(std::string_view name) {
  return directions.at(std::ranges::find(direction_names, name) - direction_names.begin());
}

}  // namespace

Position::Position(Grid grid) : grid_(std::move(grid)), segments_(grid_.size()) {
  for (const int seat : {0, 1}) {
    bodies_[seat] = {grid_.start(seat)};
    segments_[grid_.start(seat)] = 1;
  }
}

Position Position::from_view(const Json& view) {
  Position position(Grid(view.at("walls").get<std::vector<std::string>>()));
  position.turns_played_ = view.at("turn");
  std::ranges::fill(position.segments_, 0);
  for (const int seat : {0, 1}) {
    std::vector<Cell>& body = position.bodies_[seat];
    body.clear();
    for (const Json& cell : view.at("snakes").at(seat)) {
      body.push_back(position.grid_.cell(cell.at(0), cell.at(1)));
      ++position.segments_.at(body.back());
    }
    std::ranges::reverse(body);
  }
  return position;
}

std::vector<int> Position::to_move() const {
  return is_over() ? std::vector<int>{} : std::vector{0, 1};
}

std::vector<std::string> Position::legal(int /*seat*/) const {
  return {direction_names.begin(), direction_names.end()};
}

void Position::apply(std::span<const Action> actions) {
  advance({direction_named(actions[0].text), direction_named(actions[1].text)});
}

void Position::advance(std::array<Direction, 2> moves) {
  for (const int seat : {0, 1}) {
    std::vector<Cell>& body = bodies_[seat];
    body.push_back(grid_.neighbour(body.back(), moves[seat]));
    ++segments_[body.back()];
    if (!grows()) {
      --segments_[body.front()];
      body.erase(body.begin());
    }
  }
  for (const int seat : {0, 1}) {
    alive_[seat] = !grid_.is_wall(head(seat)) && segments_[head(seat)] == 1;
  }
  ++turns_played_;
}

bool Position::is_fatal(int seat, Direction direction) const {
  const Cell target = grid_.neighbour(head(seat), direction);
  const bool vacated = !grows() && (target == bodies_[0].front() || target == bodies_[1].front());
  return grid_.is_wall(target) || (segments_[target] > 0 && !vacated);
}

std::optional<Outcome> Position::outcome() const {
  if (!is_over()) return std::nullopt;
  if (alive_[0] == alive_[1]) return head_to_head(std::nullopt, "collision");
  return head_to_head(alive_[0] ? 0 : 1, "collision");
}

void Position::write_view(Audience /*audience*/, JsonWriter& out) const {
  const auto write_body = [&](const std::vector<Cell>& body) {
    out.array(std::ranges::subrange(body.rbegin(), body.rend()),
              [&](Cell cell) { out.value(std::array{cell / grid_.cols(), cell % grid_.cols()}); });
  };
  out.object([&] {
    out.field("walls", [&] {
      out.array(std::views::iota(0, grid_.rows()), [&](int row) { out.value(grid_.row(row)); });
    });
    out.field("snakes", [&] { out.array(bodies_, write_body); });
    out.field("grows", grows());
    out.field("turn", turns_played_);
    out.field("alive", alive_);
  });
}

std::string Position::board(Audience /*audience*/) const {
  std::string marks;
  for (int row = 0; row < grid_.rows(); ++row) marks += grid_.row(row);
  for (const int seat : {0, 1}) {
    for (const Cell cell : bodies_[seat]) marks[cell] = "ab"[seat];
  }
  for (const int seat : {0, 1}) marks[head(seat)] = "AB"[seat];
  for (const int seat : {0, 1}) {
    if (!alive_[seat]) marks[head(seat)] = 'X';
  }

  std::string text;
  for (Cell cell = 0; cell < grid_.size(); ++cell) {
    text += marks[cell];
    text += (cell + 1) % grid_.cols() == 0 ? '\n' : ' ';
  }
  return text + fmt::format("A is seat 0, B is seat 1{}\n", is_over() ? ", X is a crash" : "");
}

std::unique_ptr<State> Position::redealt(Audience /*audience*/, Rng& /*rng*/) const {
  return std::make_unique<Position>(*this);
}

}  // namespace arena::snake
