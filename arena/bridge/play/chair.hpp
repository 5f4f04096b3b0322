#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "referee/match/seat.hpp"
#include "referee/process/descriptor.hpp"

namespace arena::bridge {

enum class Presence {
  present,
  away,      ///< Disconnected, and their clock waits.
  stand_in,  ///< Away for longer than that.
  resigned,
  abandoned,
  faulted,
};

/// A turn that waits for a person.
struct Question {
  int turn = 0;
  Duration allowance{};
  Duration bank{};
  std::string observation;
  std::vector<std::string> legal;
  std::string correction;  ///< Why the game refused their last answer to it, if it did.
};

/// Where the loop leaves a person's doings for the thread that referees their match.
class Chair {
 public:
  Chair();

  void answer(int turn, std::string action);
  void set_presence(Presence presence);

  /// The referee's side. It calls `on_asked` from the referee's thread, and must not outlive this.
  std::unique_ptr<Seat> seat(std::function<void(Question)> on_asked);

 private:
  class PersonSeat;

  Descriptor bell_;
  std::mutex mutex_;
  Presence presence_ = Presence::present;
  std::optional<int> answered_turn_;
  std::string action_;
};

}  // namespace arena::bridge
