#include "ratings/covariance.hpp"

#include <algorithm>
#include <future>
#include <numeric>
#include <utility>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include "ratings/scale.hpp"

namespace arena::ratings {
namespace {

/// How far the clusters' gradients spread around zero.
class Scatter {
 public:
  explicit Scatter(int parameters)
      : matrix_(parameters), clusters_(parameters), gradient_(parameters), touched_(parameters) {}

  void add(SparseVector lead, double surprise) {
    for (const Term& term : lead) {
      if (!touched_[term.index]) terms_.push_back({term.index});
      touched_[term.index] = true;
      gradient_[term.index] += surprise * term.value;
    }
  }

  void end_cluster() {
    std::ranges::sort(terms_, {}, &Term::index);
    for (Term& term : terms_) {
      term.value = std::exchange(gradient_[term.index], 0);
      touched_[term.index] = false;
      ++clusters_[term.index];
    }
    matrix_.add_outer(terms_, 1);
    terms_.clear();
  }

  /// The number of clusters behind the least-seen parameter of `lead`.
  int fewest_clusters(SparseVector lead) const {
    int fewest = clusters_[lead.front().index];
    for (const Term& term : lead) fewest = std::min(fewest, clusters_[term.index]);
    return fewest;
  }

  SymmetricMatrix& matrix() { return matrix_; }

 private:
  SymmetricMatrix matrix_;
  std::vector<int> clusters_;
  std::vector<double> gradient_;
  std::vector<bool> touched_;
  std::vector<Term> terms_;
};

/// For each stretch, the next in a ring through its cluster. Following rings keeps close to the
/// order in memory, which the order of the keys would not.
std::vector<int> cluster_rings(const Results& results) {
  std::vector<int> order(results.stretches());
  std::iota(order.begin(), order.end(), 0);
  const auto is_before = [&](int a, int b) {
    return results.stretch_key(a) < results.stretch_key(b);
  };
  boost::sort::pdqsort_branchless(order.begin(), order.end(), is_before);
  std::vector<int> next(order.size());
  for (std::size_t first = 0, i = 0; i < order.size(); ++i) {
    const bool last = i + 1 == order.size() || is_before(order[i], order[i + 1]);
    next[order[i]] = order[last ? first : i + 1];
    if (last) first = i + 1;
  }
  return next;
}

Scatter scatter_of(const Results& results, const Design& design,
                   const std::vector<double>& strengths) {
  constexpr int visited = -1;
  Scatter scatter(design.parameters());
  Comparer comparer = design.comparer();
  std::vector<SeatResult> seats;
  std::vector<int> next = cluster_rings(results);
  const auto add_stretch = [&](int stretch) {
    for (int match = results.stretch_start(stretch); match < results.stretch_start(stretch + 1);
         ++match) {
      results.read(match, seats);
      for (const auto& [lead, score, weight] : comparer.compare(seats)) {
        scatter.add(lead, weight * (score - logistic(dot(lead, strengths))));
      }
    }
  };
  for (int first = 0; first < results.stretches(); ++first) {
    if (next[first] == visited) continue;
    for (int at = first; next[at] != visited; at = std::exchange(next[at], visited))
      add_stretch(at);
    scatter.end_cluster();
  }
  return scatter;
}

/// The variance that a row adds to the scatter. Residuals understate the truth, since the fit has
/// chased them, and they vanish for a clean sweep, for all draws and for a single cluster. So each
/// parameter is given two more clusters of independent matches, or two more tosses of a coin if
/// that is more, but never more than were played.
double padding(double weight, double variance, int clusters, double leverage) {
  constexpr double extra = 2;
  constexpr double coin_variance = 0.25;
  return std::max(std::min(1.0, extra / clusters) * weight * variance,
                  std::min(weight, extra * leverage) * coin_variance);
}

}  // namespace

Sandwich robust_covariance(const Results& results, const Design& design, const Prior& prior,
                           const Maximum& maximum) {
  // Only a large inverse is worth a thread.
  const auto policy = design.parameters() > 200 ? std::launch::async | std::launch::deferred
                                                : std::launch::deferred;
  auto inverse = std::async(policy, [&] { return maximum.information.inverse(); });
  Scatter scatter = scatter_of(results, design, maximum.strengths);
  SymmetricMatrix bread = inverse.get();
  SymmetricMatrix& meat = scatter.matrix();
  for (std::size_t i = 0; i < design.rows().size(); ++i) {
    const Design::Row& row = design.rows()[i];
    const SparseVector lead = row.lead;
    const double expected = logistic(dot(lead, maximum.strengths));
    const double variance = expected * (1 - expected);
    const double leverage = row.weight * variance * bread.quadratic_form(lead);
    const double padded = padding(row.weight, variance, scatter.fewest_clusters(lead), leverage);
    meat.add_outer(lead, padded + prior.draws[i] * variance);
  }
  add_centred_precision(design, prior, meat);
  return {std::move(bread), std::move(meat)};
}

}  // namespace arena::ratings
