#include "ratings/sprt.hpp"

#include <cmath>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "ratings/divergence.hpp"
#include "ratings/scale.hpp"
#include "referee/rules/rng.hpp"
#include "tests/support/files.hpp"

namespace arena::ratings {
namespace {

using Counts = std::vector<std::int64_t>;
using Seed = std::vector<std::vector<SeatResult>>;

constexpr std::array models{SprtModel::logistic, SprtModel::normalized};

TEST(Sprt, AgreesWithTheReference) {
  const auto lines = testing::reference_lines("sprt.jsonl");
  if (lines.empty()) GTEST_SKIP() << "no reference data";
  for (const std::string& line : lines) {
    SCOPED_TRACE(line);
    const auto expected = nlohmann::json::parse(line);
    const auto model = expected["model"] == "logistic" ? models[0] : models[1];
    const SprtReport report =
        sprt(expected["penta"].get<Counts>(), 2,
             {.elo0 = expected["elo0"], .elo1 = expected["elo1"], .model = model});
    const double tolerance = expected["degenerate"] ? 1e-2 : 1e-4;
    EXPECT_NEAR(report.llr, expected["llr"], tolerance);
    EXPECT_NEAR(report.elo, expected["elo"], tolerance);
    EXPECT_NEAR(report.error, expected["elo95"], tolerance);
    EXPECT_NEAR(report.los, expected["los"], tolerance);
  }
}

TEST(Sprt, IsWaldsTestWhenThereAreTwoOutcomes) {
  const auto wald = [](double p) { return 60 * std::log(p / 0.5) + 40 * std::log((1 - p) / 0.5); };
  const SprtReport report = sprt(Counts{40, 60}, 1, {.elo1 = 50, .alpha = 0.01, .beta = 0.1});
  EXPECT_NEAR(report.llr, wald(expected_score(50)), 1e-9);
  EXPECT_NEAR(report.lower_bound, std::log(0.1 / 0.99), 1e-12);
  EXPECT_NEAR(report.upper_bound, std::log(0.9 / 0.01), 1e-12);
  EXPECT_NEAR(report.elo, 70.4365, 1e-4);

  const double effect = 50 / (2 * elo_per_logit);
  EXPECT_NEAR(sprt(Counts{40, 60}, 1, {.elo1 = 50, .model = SprtModel::normalized}).llr,
              wald(0.5 + effect / std::hypot(1, effect) / 2), 1e-6);
}

/// Tries the distributions over 0, 0.5 and 1 that have this effect, one by one.
double divergence_by_search(const std::array<double, 3>& shares, double effect) {
  double least = INFINITY;
  for (int step = 1; step < 20000; ++step) {
    const double decisive = step / 20000.0;
    const double lead = effect * std::sqrt(decisive / (1 + effect * effect));
    if (std::abs(lead) >= decisive) continue;
    const std::array chances{(decisive - lead) / 2, 1 - decisive, (decisive + lead) / 2};
    double divergence = 0;
    for (int i = 0; i < 3; ++i) divergence += shares[i] * std::log(shares[i] / chances[i]);
    least = std::min(least, divergence);
  }
  return least;
}

TEST(Sprt, FindsTheBestDistributionForANormalizedHypothesis) {
  Rng rng(3);
  for (int trial = 0; trial < 100; ++trial) {
    std::array<double, 3> shares{};
    for (double& share : shares) share = 0.01 + std::pow(rng.unit(), 3);
    const double total = shares[0] + shares[1] + shares[2];
    for (double& share : shares) share /= total;
    const double effect = 4 * (rng.unit() - 0.5);
    EXPECT_NEAR(divergence_from_effect(shares, effect), divergence_by_search(shares, effect), 1e-4);
  }
}

TEST(Sprt, KnowsNothingBeforeTheFirstSeed) {
  for (const SprtModel model : models) {
    const SprtReport report = sprt(Counts(5), 2, {.model = model});
    EXPECT_EQ(report.llr, 0);
    EXPECT_EQ(report.elo, 0);
    EXPECT_NEAR(report.error, 1200, 1);
    EXPECT_EQ(report.los, 0.5);
    EXPECT_FALSE(report.verdict);
  }
}

TEST(Sprt, EndsWhenEverySeedScoresAlikeButNotAtOnce) {
  for (const SprtModel model : models) {
    for (int bin = 0; bin < 5; ++bin) {
      Counts counts(5);
      for (counts[bin] = 1; counts[bin] <= 20; ++counts[bin]) {
        const SprtReport report = sprt(counts, 2, {.model = model});
        EXPECT_FALSE(report.verdict);
        EXPECT_GT(report.error, 30);
      }
      counts[bin] = bin == 2 ? 10'000 : 250;
      EXPECT_EQ(sprt(counts, 2, {.model = model}).verdict, bin > 2 ? Verdict::h1 : Verdict::h0);
    }
  }
}

TEST(Sprt, IsFiniteAndEvenHandedForAnyCounts) {
  Rng rng(4);
  for (int trial = 0; trial < 2000; ++trial) {
    Counts counts(seed_bins(2 + rng.below(3)));
    for (int filled = rng.below(6); filled > 0; --filled) {
      counts[rng.below(counts.size())] = std::pow(10, rng.unit() * (trial % 10 == 0 ? 18 : 3));
    }
    const double elo0 = 500 * std::pow(2 * rng.unit() - 1, 5);
    const double elo1 = elo0 + 1 + 499 * std::pow(rng.unit(), 5);
    const SprtModel model = rng.pick(models);
    const SprtReport report = sprt(counts, 2, {.elo0 = elo0, .elo1 = elo1, .model = model});
    ASSERT_TRUE(std::isfinite(report.llr + report.elo + report.error + report.los)) << trial;
    const double seeds = 1 + static_cast<double>(std::ranges::max(counts));
    std::ranges::reverse(counts);
    const SprtReport mirror = sprt(counts, 2, {.elo0 = -elo1, .elo1 = -elo0, .model = model});
    ASSERT_NEAR(mirror.llr / seeds, -report.llr / seeds, 1e-6) << trial;
  }
}

TEST(Sprt, RefusesWhatCannotBeMeant) {
  EXPECT_THROW(sprt(Counts{1}, 2, {}), std::invalid_argument);
  EXPECT_THROW(sprt(Counts{1, -1, 1}, 2, {}), std::invalid_argument);
  EXPECT_THROW(sprt(Counts(5), 0, {}), std::invalid_argument);
  for (const SprtSettings& settings : std::vector<SprtSettings>{
           {.elo0 = 5}, {.elo1 = NAN}, {.elo1 = 1e6}, {.alpha = 0}, {.alpha = 0.5, .beta = 0.5}}) {
    EXPECT_THROW(sprt(Counts(5), 2, settings), std::invalid_argument);
  }
}

TEST(SeedBin, CountsHalfPointsForTwoSeats) {
  EXPECT_EQ(seed_bins(2), 5);
  const std::vector<SeatResult> win{{0, 0, 1}, {1, 1, 2}};
  const std::vector<SeatResult> loss{{1, 0, 1}, {0, 1, 2}};
  const std::vector<SeatResult> draw{{1, 0, 1}, {0, 1, 1}};
  EXPECT_EQ(seed_bin({loss, loss}, 5), 0);
  EXPECT_EQ(seed_bin({loss, draw}, 5), 1);
  EXPECT_EQ(seed_bin({win, loss}, 5), 2);
  EXPECT_EQ(seed_bin({draw, draw}, 5), 2);
  EXPECT_EQ(seed_bin({win, draw}, 5), 3);
  EXPECT_EQ(seed_bin({win, win}, 5), 4);
}

TEST(SeedBin, CountsAMatchHalfWhereTheEntrantsArePartners) {
  Seed seed;  // The lone seat wins every time.
  for (int seating = 1; seating <= 6; ++seating) {
    seed.push_back({{seating & 1, 0, 1}, {seating >> 1 & 1, 1, 2}, {seating >> 2, 1, 2}});
  }
  EXPECT_EQ(seed_bin(seed, 25), 12);
  seed[0][0].rank = 3;  // OLD alone now loses to two of NEW.
  EXPECT_EQ(seed_bin(seed, 25), 20);
  seed[2][0].rank = 3;  // And to one of each.
  EXPECT_EQ(seed_bin(seed, 25), 24);
}

TEST(SeedBin, MirrorsWhenTheEntrantsSwap) {
  Rng rng(5);
  for (int trial = 0; trial < 3000; ++trial) {
    const int seats = 2 + rng.below(15);
    const int teams = 2 + rng.below(seats - 1);
    Seed seed(2);
    for (auto& match : seed) {
      for (int seat = 0; seat < seats; ++seat) {
        match.push_back({rng.below(2), seat % teams, 1 + rng.below(seats)});
      }
    }
    const int bins = seed_bins(seats);
    const int bin = seed_bin(seed, bins);
    for (auto& match : seed) {
      for (SeatResult& seat : match) seat.entrant = 1 - seat.entrant;
    }
    std::ranges::reverse(seed);
    ASSERT_TRUE(bin >= 0 && bin < bins);
    ASSERT_EQ(seed_bin(seed, bins), bins - 1 - bin);
  }
}

}  // namespace
}  // namespace arena::ratings
