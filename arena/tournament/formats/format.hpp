#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ratings/sprt.hpp"
#include "referee/rules/json.hpp"
#include "referee/rules/outcome.hpp"

namespace arena {

/// Entrants by their position in the tournament.
using Table = std::vector<int>;

/// One scheduled match. Its number is stable: the same tournament always gives it the same match.
struct Fixture {
  std::int64_t number = 0;
  std::uint64_t seed = 0;
  Table seating;

  bool operator==(const Fixture&) const = default;
};

struct FixtureResult {
  Fixture fixture;
  std::vector<Placing> placings;
};

struct FormatSettings {
  std::string name = "round-robin";
  std::uint64_t seed = 0;
  int seats = 2;
  int rounds = 10;       ///< Seeds that each table plays.
  int swiss_rounds = 0;  ///< 0: enough to leave one leader.
  bool by_points = false;
  std::int64_t max_matches = 0;  ///< 0: no limit.
  ratings::SprtSettings sprt;
};

/// What a format can tell beyond the plain standings.
struct FormatReport {
  struct Seated {
    int entrant = 0;
    double score = 0;
  };
  struct Stage {
    std::string name;
    std::vector<std::vector<Seated>> tables;  ///< Each best first.
    std::vector<int> byes;
  };
  struct Place {
    int entrant = 0;
    double bye_credit = 0;
    Json figures;  ///< What decided the place, by name.
  };

  std::string notice;
  std::vector<Stage> stages;
  std::vector<Place> places;  ///< Best first. Empty where the score alone decides.
};

struct SprtStatus {
  std::vector<std::int64_t> counts;  ///< Seeds by their score, from worst to best for NEW.
  ratings::SprtReport test;
};

/// An entrant that may be paired now, with what is known of its strength.
struct Contender {
  int entrant = 0;
  double elo = 0;
  double error = 0;
};

/// Decides who plays whom. It does no I/O and hears of results strictly in fixture order, so its
/// fixtures cannot depend on how many jobs ran, or on where a run was cut and resumed.
class Format {
 public:
  virtual ~Format() = default;

  /// Asked for rising numbers. None if there is no such fixture, or not yet.
  virtual std::optional<Fixture> fixture(std::int64_t number) = 0;
  virtual void record(const FixtureResult& /*result*/) {}

  /// The likely total, where there is one.
  virtual std::optional<std::int64_t> expected_matches() const = 0;
  /// Whether nothing is left to play, once that many results are recorded.
  virtual bool is_over(std::int64_t recorded) const { return recorded == expected_matches(); }
  virtual FormatReport report() const { return {}; }
  virtual std::optional<SprtStatus> sprt() const { return std::nullopt; }

  /// For a format whose field changes as it runs.
  virtual void update_field(const std::vector<Contender>& /*field*/) {}
};

/// Throws UsageError for an unknown name.
std::unique_ptr<Format> make_format(const FormatSettings& settings, int entrants);

std::unique_ptr<Format> make_round_robin(const FormatSettings& settings, int entrants);
std::unique_ptr<Format> make_gauntlet(const FormatSettings& settings, int entrants);
std::unique_ptr<Format> make_swiss(const FormatSettings& settings, int entrants);
std::unique_ptr<Format> make_knockout(const FormatSettings& settings, int entrants);
std::unique_ptr<Format> make_sprt(const FormatSettings& settings, int entrants);
std::unique_ptr<Format> make_ladder(const FormatSettings& settings, int entrants);

}  // namespace arena
