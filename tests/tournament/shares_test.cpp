#include "arena/tournament/formats/shares.hpp"

#include <gtest/gtest.h>

namespace arena {
namespace {

TEST(Shares, AnEntrantIsNotItsOwnOpponent) {
  // Entrant 7 is the winning landlord and one peasant. Entrant 8 is the other peasant.
  const std::vector<ratings::SeatResult> seats{{7, 0, 1}, {7, 1, 2}, {8, 1, 2}};
  const std::vector<Placing> placings{{.points = 4}, {.points = -2}, {.points = -2}};
  const std::vector<Share> shares = shares_of(seats, placings);
  ASSERT_EQ(shares.size(), 2);
  EXPECT_EQ(std::tie(shares[0].score, shares[0].points), std::tuple(1, 1));
  EXPECT_EQ(std::tie(shares[1].score, shares[1].points), std::tuple(0, -2));
}

TEST(Shares, TiesCountHalf) {
  const std::vector<ratings::SeatResult> seats{{0, 0, 1}, {1, 1, 2}, {2, 2, 2}};
  EXPECT_EQ(shares_of(seats, std::vector<Placing>(3))[1].score, 0.25);
}

}  // namespace
}  // namespace arena
