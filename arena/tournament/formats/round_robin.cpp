// The formats whose tables are all known in advance.

#include <fmt/core.h>

#include "arena/tournament/formats/combinations.hpp"
#include "arena/tournament/formats/stage.hpp"

namespace arena {
namespace {

class FixedTables final : public Format {
 public:
  FixedTables(const FormatSettings& settings, Combinations chosen)
      : stage_(settings, std::move(chosen.tables), settings.rounds, 0), sampled_(chosen.sampled) {}

  std::optional<Fixture> fixture(std::int64_t number) override { return stage_.fixture(number); }
  std::optional<std::int64_t> expected_matches() const override { return stage_.end(); }

  FormatReport report() const override {
    if (!sampled_) return {};
    return {.notice = fmt::format(
                "There are over {} possible tables, so a balanced sample of {} is played.",
                max_tables, stage_.tables().size())};
  }

 private:
  Stage stage_;
  bool sampled_;
};

}  // namespace

std::unique_ptr<Format> make_round_robin(const FormatSettings& settings, int entrants) {
  return std::make_unique<FixedTables>(
      settings, combinations(entrants, std::min(entrants, settings.seats), settings.seed));
}

/// The first entrant sits at every table, with each combination of the others.
std::unique_ptr<Format> make_gauntlet(const FormatSettings& settings, int entrants) {
  Combinations others =
      combinations(entrants - 1, std::min(entrants, settings.seats) - 1, settings.seed);
  for (Table& table : others.tables) {
    for (int& entrant : table) ++entrant;
    table.insert(table.begin(), 0);
  }
  return std::make_unique<FixedTables>(settings, std::move(others));
}

}  // namespace arena
