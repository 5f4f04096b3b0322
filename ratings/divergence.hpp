#pragma once

#include <span>

namespace arena::ratings {

// How badly a hypothesis fits the observed `shares` of evenly spaced scores from 0 to 1: the least
// Kullback-Leibler divergence from them to a distribution that satisfies it. That is the loss of
// log-likelihood for each observation. Shares are positive and add up to 1.

/// The hypothesis that the mean score is `mean`, which is strictly between 0 and 1.
double divergence_from_mean(std::span<const double> shares, double mean);

/// The hypothesis that the mean score is `effect` standard deviations above 0.5.
double divergence_from_effect(std::span<const double> shares, double effect);

}  // namespace arena::ratings
