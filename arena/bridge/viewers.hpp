#pragma once

#include <map>
#include <set>

#include "arena/bridge/broadcast.hpp"

namespace arena::bridge {

/// Who is watching what, and how far each has got.
class Viewers {
 public:
  static constexpr std::size_t max_matches_each = 16;

  explicit Viewers(Transport& transport) : transport_(transport) {}

  void watch(Client& client, std::shared_ptr<const Broadcast> broadcast, std::size_t from);
  void unwatch(Client& client, Id match);
  void forget(Client& client);
  /// Sends what is new for it, as far as it keeps up.
  void feed(Client& client);

  /// A broadcast has grown. Safe for threads, and never waits for the loop.
  void notify(Id match);

 private:
  struct Watch {
    std::shared_ptr<const Broadcast> broadcast;
    std::size_t turn = 0;
  };

  void feed_news();

  Transport& transport_;
  std::map<Client*, std::map<Id, Watch>> watches_;

  std::mutex mutex_;  ///< Guards the rest.
  std::map<Id, std::set<Client*>> audiences_;
  std::set<Id> news_;
};

}  // namespace arena::bridge
