#pragma once

#include "arena/cluster/parts.hpp"
#include "tests/cluster/local_broker.hpp"

namespace arena::testing {

/// Takes a worker's or a coordinator's place on the broker, to do what a real one would not.
class Impostor {
 public:
  explicit Impostor(const LocalBroker& server)
      : broker(cluster::BrokerAccess::from_url(server.url())) {}

  cluster::Announcement await_run() {
    const auto message = broker.listen(cluster::announcements_subject).next(patience);
    return cluster::Announcement::decode(message.value().bytes);
  }

  /// Sends these bytes as the result of an order.
  void answer(const cluster::Announcement& run, const cluster::Message& order,
              const std::string& result) {
    const auto key =
        cluster::OrderKey::of(cluster::Order::decode(order.bytes).fixture, order.bytes);
    for (const cluster::Part& part : split_into_parts(key, result, broker.part_bytes())) {
      broker.enqueue(cluster::results_queue(run.run), part.encode());
    }
  }

  static constexpr cluster::Millis patience{60'000};

  cluster::Broker broker;
};

}  // namespace arena::testing
