#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <utility>

namespace arena {

/// xoshiro256**, seeded through SplitMix64. The standard distributions differ between libraries and
/// stored matches must replay for ever, so no sequence produced here may ever change.
class Rng {
 public:
  explicit constexpr Rng(std::uint64_t seed) {
    for (std::uint64_t& word : state_) {
      word = seed += 0x9E3779B97F4A7C15;
      word = (word ^ (word >> 30)) * 0xBF58476D1CE4E5B9;
      word = (word ^ (word >> 27)) * 0x94D049BB133111EB;
      word ^= word >> 31;
    }
  }

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(b * 5, 7) * 9;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Uniform in [0, bound), for a positive bound. Draws that would favour some results are redrawn.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint32_t>(bound);
    for (;;) {
      const std::uint64_t scaled = (next() >> 32) * range;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= range || fraction >= -range % range) return static_cast<int>(scaled >> 32);
    }
  }

  /// Uniform in [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  constexpr auto pick(const auto& items) { return items[below(std::ssize(items))]; }

  constexpr void shuffle(auto&& items) {
    for (int left = std::ssize(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

}  // namespace arena
