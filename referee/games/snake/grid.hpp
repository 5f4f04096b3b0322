#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "referee/rules/rng.hpp"

namespace arena::snake {

/// A cell's index, counted row by row.
using Cell = int;

enum class Direction { up, right, down, left };

inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};
inline constexpr std::array<std::string_view, 4> direction_names{"up", "right", "down", "left"};

/// The walls of one match, border included.
class Grid {
 public:
  /// From rows of '#' for a wall and '.' for a free cell.
  explicit Grid(const std::vector<std::string>& rows);

  /// Symmetric under a half turn, with the free cells connected.
  static Grid generate(int rows, int cols, int walls, Rng& rng);
  static int max_walls(int rows, int cols);

  int rows() const { return size() / cols_; }
  int cols() const { return cols_; }
  int size() const { return std::ssize(cells_); }
  std::string_view row(int number) const { return {&cells_[number * cols_], std::size_t(cols_)}; }
  bool is_wall(Cell cell) const { return cells_[cell] == '#'; }

  Cell cell(int row, int col) const { return row * cols_ + col; }
  Cell start(int seat) const { return seat == 0 ? cell(rows() - 2, 1) : cell(1, cols_ - 2); }
  Cell neighbour(Cell cell, Direction direction) const {
    return cell + std::array{-cols_, 1, cols_, -1}[static_cast<int>(direction)];
  }

 private:
  Grid(int rows, int cols);

  Cell opposite(Cell cell) const { return size() - 1 - cell; }
  bool add_wall_pair(Cell cell);
  bool splits_neighbours(Cell wall) const;
  bool is_connected() const;

  int cols_;
  std::string cells_;
};

}  // namespace arena::snake
