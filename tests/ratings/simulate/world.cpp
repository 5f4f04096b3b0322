#include "tests/ratings/simulate/world.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ratings/scale.hpp"

namespace arena::ratings::simulate {
namespace {

double gumbel(Rng rng) { return -std::log(-std::log(rng.unit())); }

/// In logits, for each team.
std::vector<double> strengths_of(const World& world, const Seating& seating,
                                 const std::vector<double>& elos) {
  std::vector<double> strengths(world.teams.back() + 1);
  for (int seat = 0; seat < world.seats(); ++seat) {
    const int team = world.teams[seat];
    const double elo = elos[seating[seat]] + (seat == 0 ? world.advantage : 0);
    strengths[team] += elo / elo_per_logit / std::ranges::count(world.teams, team);
  }
  return strengths;
}

}  // namespace

std::vector<int> free_for_all(int seats) {
  std::vector<int> teams(seats);
  std::iota(teams.begin(), teams.end(), 0);
  return teams;
}

std::vector<Match> World::play(const std::vector<Seating>& seatings,
                               const std::vector<double>& elos, Rng& rng) const {
  const std::uint64_t seed = rng.next();
  const Luck fixed = rng.below(5) < 4 ? luck : Luck::none;
  std::vector<Match> matches;
  for (const Seating& seating : seatings) {
    const std::vector<double> strengths = strengths_of(*this, seating, elos);
    std::vector<double> performances = strengths;
    for (int team = 0; team < std::ssize(performances); ++team) {
      const int holder = fixed == Luck::of_entrant ? seating[team] : team;
      performances[team] += gumbel(Rng(fixed == Luck::none ? rng.next() : seed + holder));
    }
    // A draw takes equally from each side's wins, and so leaves the expected score alone.
    const double lead = strengths[0] - strengths[1];
    const double winners_chance = logistic(performances[0] > performances[1] ? lead : -lead);
    const double underdogs_chance = std::min(winners_chance, 1 - winners_chance);
    if (rng.unit() < draws * underdogs_chance / winners_chance) performances[0] = performances[1];

    Match& match = matches.emplace_back();
    for (int seat = 0; seat < seats(); ++seat) {
      const auto better = [&](double other) { return other > performances[teams[seat]]; };
      const int rank = 1 + std::ranges::count_if(performances, better);
      match.push_back({seating[seat], teams[seat], rank, std::min(seat, 1)});
    }
  }
  return matches;
}

}  // namespace arena::ratings::simulate
