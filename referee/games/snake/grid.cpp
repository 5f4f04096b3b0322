#include "referee/games/snake/grid.hpp"

#include <algorithm>

namespace arena::snake {

Grid::Grid(const std::vector<std::string>& rows) : cols_(std::ssize(rows.at(0))) {
  for (const std::string& line : rows) cells_ += line;
}

Grid::Grid(int rows, int cols) : cols_(cols), cells_(rows * cols, '#') {
  for (int line = 1; line < rows - 1; ++line) std::fill_n(&cells_[cell(line, 1)], cols - 2, '.');
}

int Grid::max_walls(int rows, int cols) { return (rows - 2) * (cols - 2) / 6 * 2; }

Grid Grid::generate(int rows, int cols, int walls, Rng& rng) {
  // A dense or narrow board can run out of cells that may take a wall. It is then begun again.
  for (;;) {
    Grid grid(rows, cols);
    std::vector<Cell> candidates;
    for (Cell cell = 0; cell < grid.size() / 2; ++cell) {
      if (!grid.is_wall(cell) && cell != grid.start(1)) candidates.push_back(cell);
    }
    rng.shuffle(candidates);
    int missing = walls;
    for (const Cell cell : candidates) {
      if (missing > 0 && grid.add_wall_pair(cell)) missing -= 2;
    }
    if (missing == 0) return grid;
  }
}

bool Grid::add_wall_pair(Cell cell) {
  cells_[cell] = '#';
  bool may_split = splits_neighbours(cell);
  cells_[opposite(cell)] = '#';
  may_split = may_split || splits_neighbours(opposite(cell));
  if (!may_split || is_connected()) return true;
  cells_[cell] = cells_[opposite(cell)] = '.';
  return false;
}

/// Whether the eight cells around a wall hold more than one free stretch. If they do not, any path
/// can step round the wall, which saves a flood fill.
bool Grid::splits_neighbours(Cell wall) const {
  const std::array ring{-cols_ - 1, -cols_, -cols_ + 1, 1, cols_ + 1, cols_, cols_ - 1, -1};
  int stretches = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (is_wall(wall + ring[i]) && !is_wall(wall + ring[(i + 1) % ring.size()])) ++stretches;
  }
  return stretches > 1;
}

bool Grid::is_connected() const {
  std::string unreached = cells_;
  std::vector<Cell> frontier{start(0)};
  unreached[start(0)] = '#';
  while (!frontier.empty()) {
    const Cell from = frontier.back();
    frontier.pop_back();
    for (const Direction direction : directions) {
      const Cell next = neighbour(from, direction);
      if (unreached[next] == '#') continue;
      unreached[next] = '#';
      frontier.push_back(next);
    }
  }
  return unreached.find('.') == std::string::npos;
}

}  // namespace arena::snake
