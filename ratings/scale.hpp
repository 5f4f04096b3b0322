#pragma once

#include <cmath>
#include <numbers>

namespace arena::ratings {

/// The arithmetic works in logits, the natural logarithm of the odds.
inline constexpr double elo_per_logit = 400 / std::numbers::ln10;

/// The half-width of a 95% interval, in standard errors.
inline constexpr double z_95 = 1.959963984540054;

inline double logistic(double logit) { return 1 / (1 + std::exp(-logit)); }

inline double normal_cdf(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

}  // namespace arena::ratings
