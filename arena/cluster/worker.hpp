#pragma once

#include "arena/cluster/broker.hpp"
#include "arena/cluster/worker_settings.hpp"
#include "arena/tournament/runner.hpp"

namespace arena::cluster {

/// Plays for every run that is announced on the broker, until it is asked to stop. Returns how many
/// matches it played.
std::int64_t work(Broker& broker, const WorkerSettings& settings, StopRequests& stop);

}  // namespace arena::cluster
