#include <algorithm>

#include "arena/store/store.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena {
namespace {

template <typename T>
std::optional<T> only_if(bool present, T value) {
  return present ? std::optional<T>(value) : std::nullopt;
}

std::optional<std::string_view> unless_empty(std::string_view text) {
  return only_if(!text.empty(), text);
}

/// A clause that is not wanted is left out, because "?1 IS NULL OR …" would defeat the indexes.
std::string select_matches(const MatchFilter& filter) {
  std::string sql = R"(
      SELECT id, ruleset_id, tournament_id, fixture, import_id, rated, steps, started_at, reason,
             micros, seed
      FROM matches m WHERE status = 'finished')";
  if (filter.id) sql += " AND id = ?1";
  if (filter.game) sql += " AND ruleset_id IN (SELECT id FROM rulesets WHERE game = ?2)";
  if (filter.tournament) sql += " AND tournament_id = ?3";
  if (filter.entrants) {
    sql += R"( AND id IN (SELECT match_id FROM seats
                          WHERE entrant_id IN (SELECT value FROM json_each(?4))))";
  }
  if (filter.before) sql += " AND id < ?5";
  if (filter.order == MatchFilter::Order::newest_first) {
    sql += " ORDER BY id DESC";
  } else if (filter.order == MatchFilter::Order::oldest_first) {
    sql += " ORDER BY id";
  } else if (filter.tournament) {
    sql += " ORDER BY fixture";
  } else {
    sql +=
        R"( ORDER BY coalesce((SELECT first_match_id FROM tournaments WHERE id = tournament_id), id),
                        tournament_id, fixture)";
  }
  return sql + " LIMIT ?6";
}

}  // namespace

Id Store::reserve_match_ids(std::int64_t count) {
  Id first = 0;
  transaction([&] {
    first = db_.value<Id>("SELECT next_match_id FROM counters").value();
    db_.run("UPDATE counters SET next_match_id = ?", first + count);
  });
  return first;
}

void Store::release_match_ids(Id first, std::int64_t count) {
  transaction([&] {
    db_.run("UPDATE counters SET next_match_id = ? WHERE next_match_id = ?", first, first + count);
  });
}

void Store::add_match(const StoredMatch& match) {
  const MatchRecord& record = match.record;
  transaction([&] {
    db_.run(R"(
        INSERT INTO matches (id, ruleset_id, tournament_id, fixture, import_id, seed, status, rated,
                             started_at, micros, steps, reason)
        VALUES (?, ?, ?, ?, ?, ?, 'finished', ?, ?, ?, ?, ?))",
            match.id, match.ruleset, match.tournament, match.fixture, match.import,
            only_if(match.has_seed, record.seed), match.rated, record.started_at,
            record.duration.count(), record.steps.size(), record.reason);
    for (std::size_t number = 0; number < record.seats.size(); ++number) {
      const auto& [clock, times, placing, fault, log] = record.seats[number];
      const Fault cause = fault.value_or(Fault{});
      db_.run(R"(
          INSERT INTO seats (match_id, seat, entrant_id, team, role, rank, points, move_ms, bank_ms,
                             increment_ms, moves, micros, max_micros, fault, fault_turn, detail)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
              match.id, number, match.entrants[number], placing.team, unless_empty(placing.role),
              placing.rank, placing.points, clock.move_ms, clock.bank_ms, clock.increment_ms,
              times.moves, times.total.count(), times.longest.count(),
              only_if(fault.has_value(), name_of(cause.kind)),
              only_if(fault.has_value(), cause.turn), unless_empty(cause.detail));
      if (!log.empty()) {
        db_.run("INSERT INTO logs (match_id, seat, text) VALUES (?, ?, ?)", match.id, number, log);
      }
    }
    for (const Step& step : record.steps) {
      db_.run(R"(
          INSERT INTO steps (match_id, turn, seat, action, micros, note, stand_in)
          VALUES (?, ?, ?, ?, ?, ?, ?))",
              match.id, step.turn, step.seat, step.action, step.time.count(),
              unless_empty(step.note), step.by_stand_in);
    }
  });
}

void Store::for_each_match(const MatchFilter& filter,
                           const std::function<void(const StoredMatch&)>& visit) {
  sql::Rows rows = db_.query(select_matches(filter), filter.id, filter.game, filter.tournament,
                             Json(filter.entrants.value_or(std::vector<Id>{})).dump(),
                             filter.before, filter.limit > 0 ? filter.limit : -1);
  for (StoredMatch match; rows.next();) {
    rows.read(match.id, match.ruleset, match.tournament, match.fixture, match.import, match.rated,
              match.step_count, match.record.started_at, match.record.reason);
    match.record.duration = Duration(rows.get<std::int64_t>());
    const auto seed = rows.get<std::optional<std::uint64_t>>();
    match.has_seed = seed.has_value();
    match.record.seed = seed.value_or(0);
    read_seats(match);
    visit(match);
  }
}

void Store::read_seats(StoredMatch& match) {
  match.entrants.clear();
  match.record.seats.clear();
  sql::Rows rows = db_.query(R"(
      SELECT entrant_id, team, role, rank, points, move_ms, bank_ms, increment_ms, moves, micros,
             max_micros, fault, fault_turn, detail
      FROM seats WHERE match_id = ? ORDER BY seat)",
                             match.id);
  while (rows.next()) {
    auto& [clock, times, placing, fault, log] = match.record.seats.emplace_back();
    rows.read(match.entrants.emplace_back(), placing.team, placing.role, placing.rank,
              placing.points, clock.move_ms, clock.bank_ms, clock.increment_ms, times.moves);
    times.total = Duration(rows.get<std::int64_t>());
    times.longest = Duration(rows.get<std::int64_t>());
    if (const auto name = rows.get<std::optional<std::string>>()) {
      fault = {fault_named(*name).value_or(FaultKind::crash)};
      rows.read(fault->turn, fault->detail);
    }
  }
}

StoredMatch Store::match(Id id) {
  std::optional<StoredMatch> found;
  for_each_match({.id = id}, [&](const StoredMatch& match) { found = match; });
  if (!found) throw UsageError("there is no match {} in {}", id, in_quotes(path_.native()));
  load_details(*found);
  return std::move(*found);
}

void Store::load_details(StoredMatch& match) {
  sql::Rows steps = db_.query(R"(
      SELECT turn, seat, action, note, stand_in, micros
      FROM steps WHERE match_id = ? ORDER BY turn, seat)",
                              match.id);
  while (steps.next()) {
    Step& step = match.record.steps.emplace_back();
    steps.read(step.turn, step.seat, step.action, step.note, step.by_stand_in);
    step.time = Duration(steps.get<std::int64_t>());
  }
  sql::Rows logs = db_.query("SELECT seat, text FROM logs WHERE match_id = ?", match.id);
  while (logs.next()) logs.read(match.record.seats.at(logs.get<int>()).log);
}

Id Store::add_import(const std::string& game, const std::string& file, const std::string& hash) {
  Id id = 0;
  transaction([&] {
    id = db_.insert("INSERT INTO imports (game, file, hash, imported_at) VALUES (?, ?, ?, ?)", game,
                    file, hash, utc_now());
  });
  return id;
}

bool Store::was_imported(const std::string& game, const std::string& hash) {
  return db_.query("SELECT 1 FROM imports WHERE game = ? AND hash = ?", game, hash).next();
}

}  // namespace arena
