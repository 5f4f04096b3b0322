#pragma once

#include "arena/tournament/runner.hpp"

namespace arena::cli {

enum class FirstInterrupt { finishes_running_matches, stops_at_once };

/// From now on, Ctrl-C, SIGTERM and SIGHUP are turned into requests to stop. All but a first
/// Ctrl-C ask to stop at once.
StopRequests& catch_interrupts(FirstInterrupt first);

/// Returns false as soon as an interrupt has come.
bool sleep_unless_interrupted(std::chrono::milliseconds time);
void await_interrupt();

bool was_interrupted();
bool must_stop_at_once();

}  // namespace arena::cli
