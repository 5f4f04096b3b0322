#include "arena/bridge/play/player.hpp"

#include <array>

#include "arena/bridge/message.hpp"
#include "referee/text/unicode.hpp"

namespace arena::bridge {
namespace {

Duration time_since(Instant then) {
  return std::chrono::floor<Duration>(std::chrono::steady_clock::now() - then);
}

}  // namespace

Duration Player::time_away() const {
  return earlier_time_away_ + (presence_ == Presence::away ? time_since(since_) : Duration{});
}

Duration Player::time_thinking() const {
  return earlier_time_thinking_ +
         (presence_ == Presence::present ? time_since(since_) : Duration{});
}

void Player::tell(const Text& message) const {
  if (!has_walked_out_) roll_.tell(person_, message);
}

void Player::set_presence(Presence presence) {
  earlier_time_away_ = presence == Presence::stand_in ? Duration{} : time_away();
  earlier_time_thinking_ = time_thinking();
  since_ = std::chrono::steady_clock::now();
  presence_ = presence;
  chair_.set_presence(presence);
}

Text Player::presence_message() const {
  constexpr std::array states{"present", "away", "stand_in", "resigned", "away", "faulted"};
  return text_of({{"type", "presence"},
                  {"match", match_},
                  {"seat", seat_},
                  {"state", states.at(static_cast<int>(presence_))}});
}

void Player::start(Text message) {
  start_ = std::move(message);
  tell(start_);
}

void Player::show(Text view) {
  question_.reset();  // The turn is over, whoever made the move.
  view_ = std::move(view);
  tell(view_);
}

void Player::ask(Question question) {
  if (!question.correction.empty()) {
    Json error = RequestError("illegal_action", "you {}", question.correction).json();
    error["match"] = match_;
    tell(text_of(error));
  }
  last_turn_asked_ = question.turn;
  question_ = std::move(question);
  earlier_time_thinking_ = {};
  is_question_put_ = false;
  if (presence_ == Presence::present) since_ = std::chrono::steady_clock::now();
  put_question();
}

void Player::put_question() {
  if (!question_ || presence_ != Presence::present || std::exchange(is_question_put_, true)) return;
  tell(turn_message());
}

void Player::act(std::int64_t turn, const std::string& action) {
  const bool is_asked = question_ && presence_ == Presence::present;
  if (!is_asked || turn != question_->turn) {
    if (turn <= last_turn_asked_)
      throw RequestError("stale_turn", "turn {} no longer waits for you", turn);
    throw RequestError("not_your_turn", "you have not been asked to move on turn {}", turn);
  }
  // A game that lists no actions judges them itself.
  if (!question_->legal.empty() && std::ranges::count(question_->legal, action) == 0) {
    throw RequestError("illegal_action", "{} is not among this turn's legal actions",
                       in_quotes(action));
  }
  chair_.answer(question_->turn, action);
  question_.reset();
  earlier_time_away_ = {};
}

Text Player::turn_message() const {
  // Whole milliseconds of thinking, so that a fresh question shows its full allowance.
  const Duration left =
      question_->allowance - std::chrono::floor<std::chrono::milliseconds>(time_thinking());
  JsonWriter out;
  const TurnMessage message{question_->turn, std::max(left, Duration{}), question_->bank,
                            question_->observation, question_->legal};
  return extended(write_message(message, out), {{"match", match_}});
}

void Player::catch_up(Client& client) {
  if (!start_) return;
  client.send(start_);
  client.send(view_);
  if (!question_ || presence_ != Presence::present) return;
  client.send(turn_message());
  is_question_put_ = true;
}

}  // namespace arena::bridge
