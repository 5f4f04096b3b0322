#pragma once

#include "arena/bridge/play/chair.hpp"
#include "arena/bridge/roll.hpp"

namespace arena::bridge {

/// One person in one match: what they have been asked, and whether they are there to answer.
class Player {
 public:
  Player(const Roll& roll, Id match, Id person, int seat)
      : roll_(roll), match_(match), person_(person), seat_(seat) {}

  Id person() const { return person_; }
  int seat() const { return seat_; }
  Presence presence() const { return presence_; }
  /// Whether they are expected to move again.
  bool is_attending() const {
    return presence_ == Presence::present || presence_ == Presence::away;
  }
  /// Counted since their last move, so that dropping out again and again buys no more time.
  Duration time_away() const;
  Chair& chair() { return chair_; }

  void tell(const Text& message) const;
  /// They have left the table, and hear no more of this match.
  void walk_out() { has_walked_out_ = true; }

  void set_presence(Presence presence);
  Text presence_message() const;

  void start(Text message);
  void show(Text view);
  void ask(Question question);
  /// Sends the open question, if they are present and have not had it.
  void put_question();
  /// Throws RequestError, and changes nothing, unless it is a legal answer to the open question.
  void act(std::int64_t turn, const std::string& action);

  /// For a new connection: all that is needed to play on, but for who else is there.
  void catch_up(Client& client);

 private:
  Duration time_thinking() const;
  Text turn_message() const;

  const Roll& roll_;
  Id match_;
  Id person_;
  int seat_;
  Chair chair_;
  bool has_walked_out_ = false;

  Presence presence_ = Presence::present;
  Instant since_;  ///< Of the last change of presence, or the last question if they were present.
  Duration earlier_time_away_{};
  Duration earlier_time_thinking_{};

  Text start_;
  Text view_;
  std::optional<Question> question_;
  bool is_question_put_ = false;
  int last_turn_asked_ = -1;
};

}  // namespace arena::bridge
