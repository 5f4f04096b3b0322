#pragma once

#include <span>

#include "referee/match/record.hpp"
#include "referee/rules/state.hpp"

namespace arena {

/// Follows a match. A live match and its replay raise the same events. Calls come between turns, so
/// their time is never charged to a seat.
class MatchObserver {
 public:
  virtual ~MatchObserver() = default;

  virtual void started(const State& /*state*/) {}
  virtual void faulted(int /*seat*/, const Fault& /*fault*/) {}
  /// One turn's steps, and the position after them.
  virtual void acted(std::span<const Step> /*steps*/, const State& /*state*/) {}
  virtual void finished(const Outcome& /*outcome*/, const State& /*state*/) {}
};

}  // namespace arena
