#pragma once

#include "ratings/maximum.hpp"

namespace arena::ratings {

/// The covariance of the fitted strengths, each measured from its group's mean. It is the
/// cluster-robust sandwich, padded so that a few clusters, or uniform ones, do not look certain.
Sandwich robust_covariance(const Results& results, const Design& design, const Prior& prior,
                           const Maximum& maximum);

}  // namespace arena::ratings
