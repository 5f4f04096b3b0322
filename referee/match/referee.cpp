#include "referee/match/referee.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/ranges.h>

#include "referee/match/digest.hpp"
#include "referee/match/framed_state.hpp"
#include "referee/match/settlement.hpp"
#include "referee/match/waiting_room.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

/// A stand-in is the host's, so its clock only guards against a hang.
constexpr TimeControl stand_in_clock{.move_ms = 60'000};

Fault illegal(std::string_view action, std::span<const std::string> legal) {
  constexpr std::size_t most_shown = 30;
  const auto shown = legal.first(std::min(legal.size(), most_shown));
  std::string detail = fmt::format("played {}, but the legal actions are {}", in_quotes(action),
                                   fmt::join(shown, ", "));
  if (legal.size() > most_shown) detail += fmt::format(" and {} more", legal.size() - most_shown);
  return {FaultKind::illegal, std::move(detail)};
}

class Referee {
 public:
  Referee(MatchSetup setup, const Cancellation& cancellation, MatchObserver& observer)
      : setup_(std::move(setup)),
        observer_(observer),
        room_(cancellation),
        state_(setup_.game.start_live(std::ssize(setup_.contestants), setup_.options, setup_.seed,
                                      cancellation)),
        record_{.seed = setup_.seed, .started_at = utc_now()} {
    for (Contestant& contestant : setup_.contestants) {
      places_.push_back({std::move(contestant.seat), Clock(contestant.clock)});
      record_.seats.push_back({.clock = contestant.clock, .is_person = contestant.is_person});
      has_people_ = has_people_ || contestant.is_person;
    }
  }

  MatchRecord play() {
    const auto began = std::chrono::steady_clock::now();
    std::vector<int> everyone(places_.size());
    std::iota(everyone.begin(), everyone.end(), 0);

    keep_frame();
    observer_.started(*state_);
    greet(everyone);
    for (turn_ = 0; is_on(); ++turn_) {
      const std::vector<int> movers = state_->to_move();
      if (movers.empty()) break;
      for (const int number : movers) places_[number].is_covered = has_faulted(number);
      const std::vector<int> missing = ask(movers);
      if (!is_on()) break;
      for (const int number : missing) places_[number].is_covered = true;
      if (!missing.empty()) ask(missing);
      if (!attempt(movers)) break;
      publish(movers);
    }
    conclude();

    record_.duration = std::chrono::ceil<Duration>(std::chrono::steady_clock::now() - began);
    return std::move(record_);
  }

 private:
  struct Place {
    std::unique_ptr<Seat> seat;
    Clock clock;
    std::unique_ptr<Seat> stand_in;
    bool is_covered = false;  ///< The stand-in makes the coming move.
    Duration time_lost{};     ///< On this turn's refused attempts.
    std::vector<std::string> legal;
    Step step;

    Seat& player() const { return is_covered ? *stand_in : *seat; }
    Clock players_clock() const { return is_covered ? Clock(stand_in_clock) : clock; }
  };

  bool has_faulted(int number) const { return record_.seats[number].fault.has_value(); }

  bool is_on() const { return goes_on(setup_.game.info(), *state_, record_.seats); }

  void keep_frame() {
    if (setup_.game.info().is_plug_in())
      record_.frames.push_back(frame_of(*state_, std::ssize(places_)));
  }

  void greet(std::span<const int> seats) {
    for (const int number : seats) {
      const Place& place = places_[number];
      const StartMessage message = start_message(setup_.game, setup_.options, record_, number);
      const Duration limit =
          place.is_covered ? place.players_clock().allowance() : setup_.startup_limit;
      room_.request(number, place.player(), limit, [&] { place.player().start(message); });
    }
    for (WaitingRoom::Request& request : room_.await_replies()) {
      if (auto* fault = std::get_if<Fault>(&*request.reply)) {
        fault->detail = "at start-up, " + fault->detail;
        dismiss(request.number, std::move(*fault));
      }
    }
  }

  /// Leaves each seat's action in its place, and returns the seats that gave none.
  std::vector<int> ask(std::span<const int> seats) {
    seat_stand_ins(seats);
    for (const int number : seats) {
      places_[number].player().prepare([&] { return observation(number); });
    }
    for (const int number : seats) {
      Place& place = places_[number];
      place.legal = legal_for(number);
      const Clock clock = place.players_clock();
      const TurnMessage message{turn_, clock.allowance() - place.time_lost, clock.bank(),
                                observation(number), place.legal};
      room_.request(number, place.player(), message.allowance,
                    [&] { place.player().ask(message); });
    }

    std::vector<int> missing;
    for (WaitingRoom::Request& request : await_moves(seats)) {
      const int number = request.number;
      const bool has_left = has_faulted(number) && !places_[number].is_covered;
      if (has_left || !request.reply || (is_absent(request) && has_cover(number))) {
        missing.push_back(number);
      } else if (auto fault = accept(request)) {
        dismiss(number, std::move(*fault));
        missing.push_back(number);
      }
    }
    return missing;
  }

  /// Departures wait while only stand-ins think, so that a seat never both moves and leaves in a
  /// turn.
  std::vector<WaitingRoom::Request> await_moves(std::span<const int> seats) {
    const auto is_covered = [&](int number) { return places_[number].is_covered; };
    if (!has_people_ || std::ranges::all_of(seats, is_covered)) return room_.await_replies();
    return room_.await_replies([&] {
      notice_departures(false);
      return !is_on();
    });
  }

  void notice_departures(bool game_is_over) {
    for (int number = 0; number < std::ssize(places_); ++number) {
      if (has_faulted(number)) continue;
      if (auto left = places_[number].seat->departure(game_is_over))
        retire(number, std::move(*left));
    }
  }

  static bool is_absent(const WaitingRoom::Request& request) {
    return std::holds_alternative<Absent>(*request.reply);
  }

  bool has_cover(int number) const { return setup_.stand_in && !places_[number].legal.empty(); }

  std::optional<Fault> accept(WaitingRoom::Request& request) {
    if (is_absent(request)) return Fault{FaultKind::timeout, "away, and no stand-in can play here"};
    if (auto* fault = std::get_if<Fault>(&*request.reply)) return std::move(*fault);
    Place& place = places_[request.number];
    auto& [action, note] = std::get<Move>(*request.reply);
    if (!place.legal.empty() && std::ranges::find(place.legal, action) == place.legal.end()) {
      return illegal(action, place.legal);
    }
    if (!place.is_covered) {
      place.clock.charge(request.spent);
      record_.seats[request.number].times.add({1, request.spent, request.spent});
    }
    place.step = {turn_,         request.number,  std::move(action),
                  request.spent, std::move(note), place.is_covered};
    return std::nullopt;
  }

  void dismiss(int number, Fault fault) {
    if (places_[number].is_covered) throw std::runtime_error("a stand-in failed: " + fault.detail);
    retire(number, std::move(fault));
  }

  void retire(int number, Fault fault) {
    places_[number].seat->dismiss();
    fault.turn = turn_;
    observer_.faulted(number, record_.seats[number].fault.emplace(std::move(fault)));
  }

  void seat_stand_ins(std::span<const int> seats) {
    for (const int number : seats) {
      Place& place = places_[number];
      if (!place.is_covered || place.stand_in) continue;
      place.stand_in = setup_.stand_in();
      greet({&number, 1});
    }
  }

  /// False if the game refuses an action, and then the turn has not happened. A person may try
  /// again in the time that they have left.
  bool attempt(std::span<const int> movers) {
    for (;;) {
      actions_.clear();
      for (const int number : movers) actions_.push_back({number, places_[number].step.action});
      const std::vector<Refusal> refusals = state_->attempt(actions_);
      if (refusals.empty()) return true;
      std::vector<int> again;
      for (const auto& [number, detail] : refusals) {
        if (has_faulted(number)) continue;
        Place& place = places_[number];
        Fault fault{FaultKind::illegal, fmt::format("played {}, which the game refused: {}",
                                                    in_quotes(place.step.action), detail)};
        if (!record_.seats[number].is_person) {
          dismiss(number, std::move(fault));
          continue;
        }
        place.seat->correct(fault.detail);
        place.time_lost += place.step.time;
        again.push_back(number);
      }
      if (again.size() < refusals.size() || !ask(again).empty() || !is_on()) return false;
    }
  }

  void publish(std::span<const int> movers) {
    for (const int number : movers) places_[number].time_lost = {};
    for (const int number : movers) record_.steps.push_back(std::move(places_[number].step));
    keep_frame();
    observer_.acted(std::span(record_.steps).last(movers.size()), *state_);
  }

  void conclude() {
    if (has_people_) notice_departures(true);
    const Outcome outcome = settle(state_->outcome(), record_.seats);
    for (int number = 0; number < std::ssize(places_); ++number) {
      record_.seats[number].placing = outcome.seats[number];
      const Place& place = places_[number];
      if (!has_faulted(number)) place.seat->end({outcome, observation(number)});
      if (place.stand_in) place.stand_in->end({outcome, observation(number)});
    }
    for (int number = 0; number < std::ssize(places_); ++number) {
      record_.seats[number].log = places_[number].seat->leave();
      if (places_[number].stand_in) places_[number].stand_in->leave();
    }
    record_.reason = outcome.reason;
    observer_.finished(outcome, *state_);
  }

  /// House bots are seated on the promise of a list, and must not be blamed for the lack of one.
  std::vector<std::string> legal_for(int number) const {
    std::vector<std::string> legal = state_->legal(number);
    const GameInfo& game = setup_.game.info();
    if (!legal.empty() || !game.is_plug_in() || !game.lists_actions) return legal;
    throw std::runtime_error(
        fmt::format(R"(the game {} gave no "legal" on turn {}; if that is meant, {})", game.name,
                    turn_, R"(describe it with "lists_actions":false)"));
  }

  std::string_view observation(int number) {
    view_.clear();
    state_->write_view(Audience::seat(number), view_);
    return view_.text();
  }

  MatchSetup setup_;
  MatchObserver& observer_;
  WaitingRoom room_;
  std::unique_ptr<State> state_;
  MatchRecord record_;
  std::vector<Place> places_;
  bool has_people_ = false;
  int turn_ = Fault::at_start_up;
  std::vector<Action> actions_;
  JsonWriter view_;
};

}  // namespace

MatchRecord play_match(MatchSetup setup, const Cancellation& cancellation,
                       MatchObserver& observer) {
  return Referee(std::move(setup), cancellation, observer).play();
}

StartMessage start_message(const Game& game, const Json& options, const MatchRecord& match,
                           int seat) {
  return {.game = game.info().name,
          .seat = seat,
          .seats = static_cast<int>(match.seats.size()),
          .seed = static_cast<int>(derived_seed(match.seed, "seat", seat) % (1U << 31)),
          .options = game.options_seen_by(seat, options).dump(),
          .clock = match.seats[seat].clock};
}

}  // namespace arena
