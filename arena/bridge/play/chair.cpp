#include "arena/bridge/play/chair.hpp"

#include <sys/eventfd.h>

namespace arena::bridge {

class Chair::PersonSeat final : public Seat {
 public:
  PersonSeat(Chair& chair, std::function<void(Question)> on_asked)
      : chair_(chair), on_asked_(std::move(on_asked)) {}

  void start(const StartMessage& /*message*/) override {}

  void ask(const TurnMessage& message) override {
    turn_ = message.turn;
    on_asked_({message.turn,
               message.allowance,
               message.bank,
               std::string(message.observation),
               {message.legal.begin(), message.legal.end()},
               std::exchange(correction_, "")});
  }

  void watch(std::vector<pollfd>& events) override {
    events.push_back({chair_.bell_.get(), POLLIN});
  }

  std::optional<Reply> collect(std::span<const pollfd> /*events*/) override {
    if (!turn_) return Ready{};
    eventfd_t rings = 0;
    eventfd_read(chair_.bell_.get(), &rings);
    const std::scoped_lock lock(chair_.mutex_);
    if (chair_.answered_turn_ == turn_) {
      chair_.answered_turn_.reset();
      return Move{std::move(chair_.action_)};
    }
    if (chair_.presence_ == Presence::present || chair_.presence_ == Presence::away)
      return std::nullopt;
    return Absent{};
  }

  void correct(const std::string& reason) override { correction_ = reason; }

  bool is_excused() override { return presence() == Presence::away; }

  std::optional<Fault> departure(bool game_is_over) override {
    const Presence now = presence();
    if (now == Presence::resigned && !game_is_over) return Fault{FaultKind::resigned, "resigned"};
    if (now == Presence::abandoned || (now == Presence::stand_in && game_is_over)) {
      return Fault{FaultKind::abandoned, "lost the connection and did not come back"};
    }
    return std::nullopt;
  }

  std::string explain_silence() override { return "they made no move"; }

  // The table tells a person the result, once it is stored.
  void dismiss() override {}
  void end(const EndMessage& /*message*/) override {}
  std::string leave() override { return ""; }

 private:
  Presence presence() {
    const std::scoped_lock lock(chair_.mutex_);
    return chair_.presence_;
  }

  Chair& chair_;
  std::function<void(Question)> on_asked_;
  std::optional<int> turn_;
  std::string correction_;
};

Chair::Chair() : bell_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), "create an event") {}

void Chair::answer(int turn, std::string action) {
  const std::scoped_lock lock(mutex_);
  answered_turn_ = turn;
  action_ = std::move(action);
  eventfd_write(bell_.get(), 1);
}

void Chair::set_presence(Presence presence) {
  const std::scoped_lock lock(mutex_);
  presence_ = presence;
  eventfd_write(bell_.get(), 1);
}

std::unique_ptr<Seat> Chair::seat(std::function<void(Question)> on_asked) {
  return std::make_unique<PersonSeat>(*this, std::move(on_asked));
}

}  // namespace arena::bridge
