#include <algorithm>
#include <bit>
#include <numeric>

#include <fmt/core.h>

#include "arena/tournament/formats/shares.hpp"
#include "arena/tournament/formats/stage.hpp"
#include "arena/tournament/formats/swiss_pairing.hpp"

namespace arena {
namespace {

class Swiss final : public Format {
 public:
  Swiss(const FormatSettings& settings, int entrants)
      : settings_(settings),
        stage_count_(settings.swiss_rounds > 0
                         ? settings.swiss_rounds
                         : std::bit_width(static_cast<unsigned>(entrants - 1))),
        entrants_(entrants),
        table_size_(std::min(settings.seats, entrants)),
        history_(entrants),
        bye_credits_(entrants) {
    pair_stage(0);
  }

  std::optional<Fixture> fixture(std::int64_t number) override {
    return stages_.back().fixture(number);
  }

  void record(const FixtureResult& result) override {
    stages_.back().record(result);
    if (!stages_.back().is_complete()) return;
    close_stage();
    if (std::ssize(stages_) < stage_count_) pair_stage(stages_.back().end());
  }

  std::optional<std::int64_t> expected_matches() const override {
    return stages_.front().end() * stage_count_;
  }

  FormatReport report() const override {
    FormatReport report;
    for (std::size_t i = 0; i < stages_.size(); ++i) {
      report.stages.push_back(stages_[i].report(fmt::format("Stage {}", i + 1), byes_[i]));
    }
    const auto merit = merits();
    for (const int entrant : standings()) {
      report.places.push_back(
          {entrant,
           bye_credits_[entrant],
           {{"buchholz", merit[entrant].second}, {"byes", history_.byes[entrant]}}});
    }
    return report;
  }

 private:
  void pair_stage(std::int64_t first_fixture) {
    SwissPairing pairing =
        pair_swiss(standings(), table_size_, history_, stage_count_ - std::ssize(stages_));
    history_.add(pairing);
    byes_.push_back(std::move(pairing.byes));
    stages_.emplace_back(settings_, std::move(pairing.tables), settings_.rounds, first_fixture);
  }

  /// A bye is worth the stage's average. A full score would lift the weakest past those who won.
  void close_stage() {
    double sum = 0;
    for (int entrant = 0; entrant < entrants_; ++entrant) sum += stages_.back().total(entrant);
    const double average = sum / (entrants_ - std::ssize(byes_.back()));
    for (const int entrant : byes_.back()) bye_credits_[entrant] += average;
  }

  std::vector<double> totals() const {
    std::vector<double> sums = bye_credits_;
    for (int entrant = 0; entrant < entrants_; ++entrant) {
      for (const Stage& stage : stages_) sums[entrant] += stage.total(entrant);
    }
    return sums;
  }

  /// Each entrant's total, and then its Buchholz: the sum of its opponents' totals. A bye counts
  /// as meeting one's own equals.
  std::vector<std::pair<double, double>> merits() const {
    const std::vector<double> total = totals();
    std::vector<std::pair<double, double>> merit;
    merit.reserve(entrants_);
    for (int entrant = 0; entrant < entrants_; ++entrant) {
      const double from_byes = history_.byes[entrant] * (table_size_ - 1) * total[entrant];
      const double buchholz = std::inner_product(total.begin(), total.end(),
                                                 history_.meetings[entrant].begin(), from_byes);
      merit.emplace_back(without_noise(total[entrant]), without_noise(buchholz));
    }
    return merit;
  }

  std::vector<int> standings() const {
    const auto merit = merits();
    std::vector<int> order(entrants_);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](int entrant) { return merit[entrant]; });
    return order;
  }

  FormatSettings settings_;
  int stage_count_;
  int entrants_;
  int table_size_;
  SwissHistory history_;
  std::vector<Stage> stages_;
  std::vector<std::vector<int>> byes_;  ///< By stage.
  std::vector<double> bye_credits_;
};

}  // namespace

std::unique_ptr<Format> make_swiss(const FormatSettings& settings, int entrants) {
  return std::make_unique<Swiss>(settings, entrants);
}

}  // namespace arena
