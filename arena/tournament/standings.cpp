#include "arena/tournament/standings.hpp"

#include <algorithm>
#include <future>
#include <numeric>
#include <set>

#include "arena/tournament/formats/shares.hpp"
#include "ratings/running_elo.hpp"

namespace arena {
namespace {

std::string seat_name(std::size_t seat) { return "seat " + std::to_string(seat); }

/// Indexes of the rows: the largest group first, and each group from the best down.
std::vector<int> leaderboard_order(const std::vector<Standing>& rows) {
  std::map<int, int> group_sizes;
  for (const Standing& row : rows) ++group_sizes[row.group];
  std::vector<int> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int index) {
    const Standing& row = rows[index];
    return std::tuple(-group_sizes[row.group], row.group, -without_noise(row.rating.elo),
                      std::string_view(row.entrant.name), row.entrant.version);
  });
  return order;
}

}  // namespace

void Tally::add(double match_score) {
  const double lead = without_noise(match_score - 0.5);
  ++played;
  score += match_score;
  wins += lead > 0 ? 1 : 0;
  draws += lead == 0 ? 1 : 0;
  losses += lead < 0 ? 1 : 0;
}

int Standings::include(Id entrant) {
  const auto [found, is_new] = indexes_.try_emplace(entrant, std::ssize(rows_));
  if (is_new) rows_.push_back({store_.entrant(entrant)});
  return found->second;
}

int Standings::role_index(const std::string& role, std::size_t seat) {
  if (!role.empty()) return roles_.try_emplace(role, std::ssize(roles_)).first->second;
  const auto [found, is_new] = roles_of_seats_.try_emplace(seat);
  if (is_new) found->second = role_index(seat_name(seat), seat);
  return found->second;
}

void Standings::add(const StoredMatch& match) {
  seats_.clear();
  placings_.resize(match.record.seats.size());
  for (const SeatRecord& seat : match.record.seats) {
    const std::size_t number = seats_.size();
    const Placing& placing = placings_[number] = seat.placing;
    const int index = include(match.entrants[number]);
    seats_.push_back({index, placing.team, placing.rank, role_index(placing.role, number)});
    rows_[index].times.add(seat.times);
    if (!seat.fault || is_departure(seat.fault->kind)) continue;
    ++rows_[index].faults[static_cast<int>(seat.fault->kind)];
    if (!rows_[index].first_fault) rows_[index].first_fault = match.id;
  }
  for (const Share& share : shares_of(seats_, placings_)) {
    rows_[share.entrant].tally.add(share.score);
    rows_[share.entrant].points += share.points;
  }
  // Matches on one seed share their luck. Seeds are never negative, so the other keys are unique.
  results_.add(seats_, match.has_seed ? static_cast<std::int64_t>(match.record.seed) : -match.id);
  steps_ += match.step_count;
  add_details(match, seats_);
}

void Standings::add_details(const StoredMatch& match, ratings::MatchResult seats) {
  if (details_.history) match_ids_.push_back(match.id);
  for (std::size_t seat = 0; details_.seats && seat < seats.size(); ++seat) {
    const double score = ratings::seat_score(seats, seats[seat]);
    const std::string& role = match.record.seats[seat].placing.role;
    rows_[seats[seat].entrant].seats[seat_name(seat)].add(score);
    if (!role.empty()) rows_[seats[seat].entrant].seats[role].add(score);
  }
  if (!details_.opponents) return;
  const std::set<Id> entrants(match.entrants.begin(), match.entrants.end());
  for (const Id a : entrants) {
    for (const Id b : entrants) {
      if (const auto score = score_against(seats, indexes_[a], indexes_[b])) {
        rows_[indexes_[a]].opponents[b].add(*score);
      }
    }
  }
}

std::vector<Standing> Standings::rows_with_running_elo() const {
  std::vector<Standing> rows = rows_;
  ratings::RunningElo running(std::ssize(rows));
  std::vector<ratings::SeatResult> seats;
  for (int match = 0; match < results_.size(); ++match) {
    results_.read(match, seats);
    running.record(seats);
    if (!details_.history) continue;
    for (const ratings::SeatResult& seat : seats) {
      auto& history = rows[seat.entrant].history;
      if (history.empty() || history.back().match != match_ids_[match]) {
        history.push_back({match_ids_[match], running.rating(seat.entrant)});
      }
    }
  }
  for (int index = 0; Standing & row : rows) row.running_elo = running.rating(index++);
  return rows;
}

Standings::Rated Standings::rate(const ratings::FitSettings& settings) const {
  auto running = std::async([this] { return rows_with_running_elo(); });
  const ratings::Fit fit = ratings::fit(results_, std::ssize(rows_), std::ssize(roles_), settings);
  std::vector<Standing> rows = running.get();
  for (std::size_t index = 0; index < rows.size(); ++index) {
    rows[index].rating = fit.entrants[index];
    rows[index].group = fit.groups[index];
  }

  Rated rated{.unbounded = fit.unbounded};
  const std::vector<int> order = leaderboard_order(rows);
  for (std::size_t place = 0; place < order.size(); ++place) {
    Standing& row = rated.rows.emplace_back(std::move(rows[order[place]]));
    row.group = rated.groups;
    if (place + 1 < order.size() && fit.groups[order[place + 1]] == fit.groups[order[place]]) {
      row.superiority = fit.superiority(order[place], order[place + 1]);
    } else {
      ++rated.groups;
    }
  }
  if (!settings.plain) {
    for (const auto& [role, index] : roles_) rated.advantages[role] = fit.roles[index];
  }
  return rated;
}

void for_each_rated_match(Store& store, const std::string& game,
                          const std::function<void(const StoredMatch&)>& visit) {
  store.for_each_match({.game = game, .order = MatchFilter::Order::fixtures, .results_only = true},
                       [&](const StoredMatch& match) {
                         if (match.rated) visit(match);
                       });
}

Standings rated_standings(Store& store, const std::string& game, Standings::Details details) {
  Standings standings(store, details);
  for_each_rated_match(store, game, [&](const StoredMatch& match) { standings.add(match); });
  return standings;
}

}  // namespace arena
