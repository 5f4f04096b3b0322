#pragma once

#include "arena/bridge/message.hpp"
#include "arena/bridge/play/challenges.hpp"
#include "arena/bridge/play/quick_match.hpp"

namespace arena::bridge {

/// Takes people's messages about playing to the tables, challenges and searches, and shows them
/// all.
class Lobby {
 public:
  /// A message from someone who has said hello.
  struct Request {
    Person person;
    Message message;
    Refuse refuse;
  };

  Lobby(const Hall& hall, Clerk& reader) : hall_(hall), reader_(reader) {}

  static bool handles(const std::string& type);
  void handle(const std::string& type, const Request& request);

  void subscribe(Client& client);
  void unsubscribe(Client& client) { subscribers_.erase(&client); }

  Json whereabouts(Id person) const { return tables_.whereabouts(person); }
  void reconnect(Id person, Client& client);
  void disconnect(Id person) { tables_.disconnect(person); }
  void expel(Id person);
  void tick();
  void close() { tables_.close(); }

 private:
  using Handler = void (Lobby::*)(const Request&);
  static const std::map<std::string, Handler>& handlers();

  void play(const Request& request);
  void act(const Request& request);
  void resign(const Request& request);
  void open(const Request& request);
  void join(const Request& request);
  void seat_bot(const Request& request);
  void ready(const Request& request);
  void leave(const Request& request);
  void challenge(const Request& request);
  void accept(const Request& request);
  void decline(const Request& request);
  void cancel(const Request& request);
  void search(const Request& request);

  void with_terms(const Request& request, const std::function<void(const Terms&)>& then);
  void open_table(const Person& person, const Terms& terms, std::int64_t seats);
  void publish();

  Hall hall_;
  Clerk& reader_;
  Tables tables_{hall_};
  Challenges challenges_{hall_.roll, tables_};
  QuickMatch searches_{hall_.roll, tables_};
  std::set<Client*> subscribers_;
  Text published_;
  int ticks_ = 0;
};

}  // namespace arena::bridge
