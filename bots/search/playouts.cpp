#include "bots/search/playouts.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

namespace arena::bots {
namespace {

/// A candidate's lead over candidate 0, world by world.
struct Rival {
  int candidate = 0;
  int worlds = 0;
  double sum = 0;
  double sum_of_squares = 0;

  void add(double lead) {
    ++worlds;
    sum += lead;
    sum_of_squares += lead * lead;
  }

  double mean() const { return worlds > 0 ? sum / worlds : 0; }

  /// Taken about zero, as if there were no lead, so that a few equal results prove little.
  double standard_error() const { return worlds > 0 ? std::sqrt(sum_of_squares) / worlds : 0; }
};

void compare_in_one_world(std::vector<Rival>& rivals, const Sampler& sample, Budget& budget,
                          Rng& rng) {
  const Playout playout = sample(rng);
  const Rng common_dice(rng.next());
  const auto result_of = [&](int candidate) {
    Rng dice = common_dice;
    budget.spend(Work(100));
    return playout(candidate, dice);
  };
  const double baseline = result_of(0);
  for (Rival& rival : rivals) {
    const double result = result_of(rival.candidate);
    if (budget.is_exhausted()) return;
    rival.add(result - baseline);
  }
}

}  // namespace

int best_by_playouts(int count, const Sampler& sample, Budget& budget, Rng& rng, double evidence) {
  std::vector<Rival> rivals;
  for (int candidate = 1; candidate < count; ++candidate) rivals.push_back({candidate});
  if (rivals.empty()) return 0;

  for (int stages = std::bit_width(rivals.size()); stages > 0; --stages) {
    const Work stage_end = budget.spent() + (budget.allowance() - budget.spent()) / stages;
    while (budget.spent() < stage_end && !budget.is_exhausted()) {
      compare_in_one_world(rivals, sample, budget, rng);
    }
    std::ranges::stable_sort(rivals, std::greater{}, &Rival::mean);
    rivals.resize((rivals.size() + 1) / 2);
  }
  const Rival& best = rivals.front();
  return best.mean() > evidence * best.standard_error() ? best.candidate : 0;
}

}  // namespace arena::bots
