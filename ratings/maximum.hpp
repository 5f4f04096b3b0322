#pragma once

#include <vector>

#include "ratings/design.hpp"
#include "ratings/prior.hpp"

namespace arena::ratings {

/// The peak of the likelihood times the prior.
struct Maximum {
  std::vector<double> strengths;  ///< Of each parameter, in logits. Each group's mean is 0.
  Cholesky information;           ///< The curvature there.
};

Maximum maximise(const Design& design, const Prior& prior);

/// The rows whose leads would grow without end but for `prior`, which is a vanishing one.
std::vector<int> runaway_rows(const Design& design, const Prior& prior, const Maximum& maximum);

}  // namespace arena::ratings
