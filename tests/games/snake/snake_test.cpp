#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "referee/games/snake/game.hpp"
#include "referee/games/snake/position.hpp"
#include "tests/support/files.hpp"
#include "tests/support/playing.hpp"

namespace arena::snake {
namespace {

using ::testing::HasSubstr;
using testing::play;
using testing::refusal;
using testing::view_of;

Position on_open_board(int turns_played, std::string_view snakes) {
  const Json walls{"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"};
  return Position::from_view(
      {{"walls", walls}, {"snakes", Json::parse(snakes)}, {"turn", turns_played}});
}

int reachable_cells(const Grid& grid) {
  std::set<Cell> seen{grid.start(0)};
  for (std::vector<Cell> open{grid.start(0)}; !open.empty();) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction direction : directions) {
      const Cell next = grid.neighbour(cell, direction);
      if (!grid.is_wall(next) && seen.insert(next).second) open.push_back(next);
    }
  }
  return std::ssize(seen);
}

void expect_fair_grid(int rows, int cols, int walls, Rng& rng) {
  const Grid grid = Grid::generate(rows, cols, walls, rng);
  std::string cells;
  for (int row = 0; row < rows; ++row) cells += grid.row(row);
  const int free_cells = (rows - 2) * (cols - 2) - walls;
  EXPECT_EQ(cells, std::string(cells.rbegin(), cells.rend()));
  EXPECT_EQ(std::ranges::count(cells, '.'), free_cells);
  EXPECT_EQ(reachable_cells(grid), free_cells);
  EXPECT_FALSE(grid.is_wall(grid.start(0)));
}

TEST(Snake, StartsInOppositeCorners) {
  const Json view = view_of(*game().start(2, game().configure(), 1), Audience::seat(0));
  EXPECT_EQ(view["snakes"].dump(), "[[[11,1]],[[1,12]]]");
  EXPECT_EQ(view["walls"].size(), 13);
  EXPECT_EQ(view["walls"][0], "##############");
}

TEST(Snake, BoardsAreSymmetricAndConnected) {
  Rng rng(1);
  for (int i = 0; i < 300; ++i) expect_fair_grid(13, 14, 20, rng);
}

TEST(Snake, EveryAllowedShapeTakesItsMostWalls) {
  Rng rng(2);
  for (const int rows : {4, 5, 6, 7, 12, 99, 100}) {
    for (const int cols : {4, 5, 6, 7, 12, 99, 100}) {
      if ((rows + cols) % 2 == 1) expect_fair_grid(rows, cols, Grid::max_walls(rows, cols), rng);
    }
  }
}

TEST(Snake, GrowsForTenTurnsAndThenOnEveryThird) {
  std::vector<int> growing;
  for (int turn = 1; turn <= 20; ++turn) {
    if (on_open_board(turn - 1, "[[[1,1]],[[4,5]]]").grows()) growing.push_back(turn);
  }
  EXPECT_EQ(growing, (std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 19}));
}

TEST(Snake, ATailIsSafeOnlyWhenItRetracts) {
  const auto* coiled = "[[[1,1],[1,2],[2,2],[2,1]],[[4,5]]]";
  Position retracting = on_open_board(10, coiled);
  EXPECT_FALSE(retracting.is_fatal(0, Direction::down));
  play(retracting, {"down", "up"});
  EXPECT_FALSE(retracting.outcome());

  Position growing = on_open_board(12, coiled);
  EXPECT_TRUE(growing.is_fatal(0, Direction::down));
  play(growing, {"down", "up"});
  EXPECT_EQ(growing.outcome(), head_to_head(1, "collision"));
}

TEST(Snake, SwappingPlacesKillsBoth) {
  Position position = on_open_board(10, "[[[2,2],[2,1]],[[2,3],[2,4]]]");
  play(position, {"right", "left"});
  EXPECT_EQ(position.outcome(), head_to_head(std::nullopt, "collision"));
}

TEST(Snake, RefusesBoardsThatCannotBePlayed) {
  const auto refused = [](const Json& given) { return refusal([&] { game().configure(given); }); };
  EXPECT_THAT(refused({{"rows", 14}}), HasSubstr("must be odd"));
  EXPECT_THAT(refused({{"walls", 3}}), HasSubstr("pairs"));
  EXPECT_THAT(refused({{"walls", 200}}), HasSubstr("at most"));
  EXPECT_THAT(refused({{"rows", "many"}}), HasSubstr("whole number from 4 to 100, not 'many'"));
  EXPECT_THAT(refused({{"row", 5}}), HasSubstr("did you mean 'rows'"));
}

TEST(Snake, AgreesWithBotzonesJudge) {
  const auto lines = testing::reference_lines("snake-games.jsonl");
  if (lines.empty()) GTEST_SKIP() << "no reference data";
  for (const std::string& line : lines) {
    const Json match = Json::parse(line);
    std::vector<std::string> rows(13);
    for (int cell = 0; const char digit : match["map"].get<std::string>()) {
      rows[cell++ / 14] += digit == '1' ? '#' : '.';
    }
    Position position{Grid(rows)};
    const std::string a = match["a_steps"];
    const std::string b = match["b_steps"];
    for (std::size_t turn = 0; turn < a.size(); ++turn) {
      ASSERT_FALSE(position.is_over()) << line;
      position.advance({directions.at(a[turn] - '0'), directions.at(b.at(turn) - '0')});
    }
    EXPECT_EQ(position.is_alive(0), match["loser"] == "B") << line;
    EXPECT_EQ(position.is_alive(1), match["loser"] == "A") << line;
  }
}

}  // namespace
}  // namespace arena::snake
