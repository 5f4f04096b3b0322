#pragma once

#include "arena/bridge/play/tables.hpp"

namespace arena::bridge {

/// Pairs people of close rating, and looks further the longer they wait.
class QuickMatch {
 public:
  static constexpr int first_range = 100;
  static constexpr int range_per_second = 50;

  QuickMatch(const Roll& roll, Tables& tables) : roll_(roll), tables_(tables) {}

  void start(const Person& person, const Terms& terms, double elo);
  void stop(Id person);
  bool is_searching(Id person) const { return find(person) != searches_.end(); }

  void catch_up(Id person, Client& client) const;
  /// Widens the searches, and seats those who now suit each other.
  void tick();

 private:
  struct Search {
    Person person;
    Terms terms;
    double elo = 0;
    Instant began;
    int range = first_range;

    Text message() const;
  };

  std::vector<Search>::const_iterator find(Id person) const;
  /// With the nearest who suit it and whom it suits, as many as a table needs.
  std::vector<Person> party_around(const Search& search) const;

  const Roll& roll_;
  Tables& tables_;
  std::vector<Search> searches_;  ///< Longest waiting first.
};

}  // namespace arena::bridge
