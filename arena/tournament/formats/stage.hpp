#pragma once

#include <map>

#include "arena/tournament/formats/format.hpp"

namespace arena {

/// Tables that play a number of rounds, as one block of fixtures. The fixtures go round by round,
/// so a stage that is cut short is still balanced.
class Stage {
 public:
  Stage(FormatSettings settings, std::vector<Table> tables, int rounds, std::int64_t first_fixture);

  const std::vector<Table>& tables() const { return tables_; }
  /// The number after its last fixture.
  std::int64_t end() const { return first_ + rounds_ * offsets_.back(); }
  std::optional<Fixture> fixture(std::int64_t number) const;

  void record(const FixtureResult& result);
  bool is_complete() const { return first_ + recorded_ == end(); }
  /// The entrant's score or points so far, whichever the settings count.
  double total(int entrant) const;
  /// The table's entrants with their totals, best first. Ties keep the table's order.
  std::vector<FormatReport::Seated> ranking(const Table& table) const;
  FormatReport::Stage report(std::string name, std::vector<int> byes) const;

 private:
  FormatSettings settings_;
  std::vector<Table> tables_;
  std::int64_t rounds_;
  std::int64_t first_;
  std::vector<std::int64_t> offsets_{0};  ///< Of each table within a round, and then its length.
  std::int64_t recorded_ = 0;
  std::map<int, double> totals_;
};

}  // namespace arena
