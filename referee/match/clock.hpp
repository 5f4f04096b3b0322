#pragma once

#include <algorithm>
#include <chrono>
#include <compare>
#include <limits>
#include <string>

namespace arena {

using Duration = std::chrono::microseconds;

/// As in 2026-03-01T09:30:00Z.
std::string utc_now();

/// A seat's time control.
struct TimeControl {
  int move_ms = 1000;    ///< Granted for each turn.
  int bank_ms = 0;       ///< Pays for time beyond that.
  int increment_ms = 0;  ///< Added to the bank after each move.

  bool is_off() const { return move_ms == 0 && bank_ms == 0; }
  std::string describe() const;

  auto operator<=>(const TimeControl&) const = default;
};

/// One seat's time in one match.
class Clock {
 public:
  static constexpr std::chrono::milliseconds unlimited{std::numeric_limits<int>::max()};

  explicit Clock(TimeControl control) : control_(control), bank_(Millis(control.bank_ms)) {}

  const TimeControl& control() const { return control_; }
  Duration bank() const { return bank_; }

  /// All that may be spent on the coming move.
  Duration allowance() const {
    if (control_.is_off()) return unlimited;
    return std::min<Duration>(Millis(control_.move_ms) + bank_, unlimited);
  }

  void charge(Duration spent) {
    if (control_.is_off()) return;
    bank_ -= std::clamp<Duration>(spent - Millis(control_.move_ms), Duration::zero(), bank_);
    bank_ = std::min<Duration>(bank_ + Millis(control_.increment_ms), unlimited);
  }

 private:
  using Millis = std::chrono::milliseconds;

  TimeControl control_;
  Duration bank_;
};

}  // namespace arena
