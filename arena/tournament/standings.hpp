#pragma once

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "arena/store/store.hpp"
#include "ratings/fit.hpp"

namespace arena {

/// Results added up. A score above a half is a win, and one below is a loss.
struct Tally {
  std::int64_t played = 0;
  double score = 0;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  void add(double match_score);
};

/// All that is known of one entrant over some matches.
struct Standing {
  struct Moment {
    Id match = 0;
    double elo = 0;
  };

  Entrant entrant;
  Tally tally;
  double points = 0;
  std::array<std::int64_t, fault_names.size()> faults{};
  std::optional<Id> first_fault;  ///< The match that it happened in.
  MoveTimes times;

  ratings::Estimate rating;
  int group = 0;  ///< Ratings compare only within a group, which results connect.
  /// The likelihood that it is stronger than the next in its group.
  std::optional<double> superiority;
  double running_elo = 0;

  std::map<Id, Tally> opponents;
  std::map<std::string, Tally> seats;  ///< By "seat 0" and so on, and by role where there are any.
  std::vector<Moment> history;
  Json figures = Json::object();  ///< What a format adds.
};

/// Adds up matches into standings and ratings. For the running Elo they must come in fixture order.
class Standings {
 public:
  /// These cost memory for every pair of entrants or every match, so they are kept only if wanted.
  struct Details {
    bool opponents = false;
    bool seats = false;
    bool history = false;
  };

  struct Rated {
    std::vector<Standing> rows;  ///< Best first, within each group.
    std::map<std::string, ratings::Estimate> advantages;
    int groups = 0;
    bool unbounded = false;
  };

  Standings(Store& store, Details details) : store_(store), details_(details) {}

  /// The entrant's index. It has a row from now on, even without a match.
  int include(Id entrant);
  void add(const StoredMatch& match);

  std::int64_t matches() const { return results_.size(); }
  std::int64_t steps() const { return steps_; }
  /// Everyone who has a row, by index, without ratings.
  const std::vector<Standing>& rows() const { return rows_; }
  Rated rate(const ratings::FitSettings& settings) const;

 private:
  int role_index(const std::string& role, std::size_t seat);
  void add_details(const StoredMatch& match, ratings::MatchResult seats);
  std::vector<Standing> rows_with_running_elo() const;

  Store& store_;
  Details details_;
  std::vector<Standing> rows_;
  std::unordered_map<Id, int> indexes_;
  std::map<std::string, int> roles_;
  std::unordered_map<std::size_t, int> roles_of_seats_;  ///< Where a seat is its own role.
  ratings::Results results_;
  std::vector<Id> match_ids_;
  std::int64_t steps_ = 0;
  // The match that is being added, kept for its memory.
  std::vector<ratings::SeatResult> seats_;
  std::vector<Placing> placings_;
};

/// In fixture order, and with their results alone.
void for_each_rated_match(Store& store, const std::string& game,
                          const std::function<void(const StoredMatch&)>& visit);

/// Of all the rated matches of a game.
Standings rated_standings(Store& store, const std::string& game, Standings::Details details);

}  // namespace arena
