#pragma once

#include <chrono>
#include <map>
#include <set>

#include "arena/bridge/transport/transport.hpp"
#include "arena/store/rows.hpp"

namespace arena::bridge {

using Instant = std::chrono::steady_clock::time_point;

/// The people who are here, and their connections.
class Roll {
 public:
  struct Entry {
    Person person;
    std::set<Client*> clients;
    Instant last_seen;
  };

  explicit Roll(std::chrono::milliseconds grace) : grace_(grace) {}

  void sign_in(Client& client, const Person& person);
  /// Returns whose connection it was.
  std::optional<Id> sign_out(Client& client);
  /// Forgets those whose grace has run out.
  void tick();

  /// Throws RequestError if it has not said hello.
  const Person& person_at(Client& client) const;
  /// Throws RequestError unless they are online.
  const Person& person_named(const std::string& name) const;
  const std::map<Id, Entry>& entries() const { return entries_; }

  bool is_online(Id person) const {
    return !is_gone(person) && !entries_.at(person).clients.empty();
  }
  /// Online, and by a link that still seems to work.
  bool is_reachable(Id person) const;
  /// Offline for longer than a reload or a hiccup takes.
  bool is_gone(Id person) const { return !entries_.contains(person); }

  void tell(Id person, const Text& message) const;

 private:
  std::chrono::milliseconds grace_;
  std::map<Id, Entry> entries_;
  std::map<Client*, Id> people_;
};

}  // namespace arena::bridge
