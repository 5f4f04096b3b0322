#include "arena/exchange/foreign_results.hpp"

#include <algorithm>
#include <ctime>
#include <unordered_set>

#include "arena/exchange/csv.hpp"
#include "arena/exchange/result_rows.hpp"
#include "arena/tournament/bot.hpp"
#include "referee/match/digest.hpp"
#include "referee/text/folding.hpp"
#include "referee/text/numbers.hpp"
#include "referee/text/usage_error.hpp"

namespace arena {
namespace {

constexpr int max_foreign_seats = 64;

std::string_view required(const ResultRow& row, std::string_view column) {
  if (row[column].empty()) throw LineError(row.line, "there is no value for {}", in_quotes(column));
  return row[column];
}

/// With a decimal point or a decimal comma.
std::optional<double> decimal(std::string_view cell) {
  std::string text = folded(cell);
  std::ranges::replace(text, ',', '.');
  return parse_number<double>(text);
}

std::optional<std::int64_t> whole_number(const ResultRow& row, std::string_view column,
                                         std::int64_t min, std::int64_t max) {
  if (row[column].empty()) return std::nullopt;
  const auto number = parse_number<std::int64_t>(row[column]);
  if (number && *number >= min && *number <= max) return number;
  throw LineError(row.line, "{} must be a whole number from {} to {}, not {}", column, min, max,
                  in_quotes(row[column]));
}

double score_of(const ResultRow& row) {
  static const std::map<std::string_view, double> spelt_out{
      {"1-0", 1}, {"0-1", 0}, {"1/2-1/2", 0.5}, {"1/2", 0.5}, {"½", 0.5}, {"½-½", 0.5}};
  const std::string_view cell = required(row, "score");
  if (const auto found = spelt_out.find(cell); found != spelt_out.end()) return found->second;
  const double score = decimal(cell).value_or(-1);
  if (score == 0 || score == 0.5 || score == 1) return score;
  throw LineError(row.line, "the score must be 1, 0.5 or 0, not {}", in_quotes(cell));
}

Entrant entrant_named(const ResultRow& row, std::string_view column) try {
  check_bot_name(required(row, column));
  return {.name = std::string(row[column]), .hash = "imported", .kind = "imported"};
} catch (const UsageError& error) {
  throw LineError(row.line, "{}", error.what());
}

std::string start_time(const ResultRow& row) {
  std::string text(row["started_at"]);
  std::tm time{};
  const char* end = strptime(text.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time);
  if (text.empty() || (end != nullptr && *end == '\0')) return text;
  throw LineError(row.line, "started_at must look like 2026-03-01T09:30:00Z, not {}",
                  in_quotes(text));
}

ForeignResult begin_result(const ResultRow& row) {
  ForeignResult result{row.line, std::string(row["game"])};
  const auto seed = whole_number(row, "seed", 0, seed_limit - 1);
  const std::string rated = ascii_lowercase(row["rated"]);
  result.match.has_seed = seed.has_value();
  result.match.rated = rated != "0" && rated != "false" && rated != "no";
  result.match.record = {
      .seed = static_cast<std::uint64_t>(seed.value_or(0)),
      .started_at = start_time(row),
      .duration = Duration(whole_number(row, "micros", 0, Duration::max().count()).value_or(0)),
      .reason = std::string(row["reason"].empty() ? "imported" : row["reason"])};
  return result;
}

ForeignResult whole_match(const ResultRow& row) {
  ForeignResult result = begin_result(row);
  result.game.clear();  // Beside a, b and score, a column called "game" is usually a game's number.
  result.entrants = {entrant_named(row, "a"), entrant_named(row, "b")};
  if (row["a"] == row["b"]) throw LineError(row.line, "{} plays itself", in_quotes(row["a"]));
  const double score = score_of(row);
  const auto winner = score == 0.5 ? std::nullopt : std::optional<int>(score == 0);
  for (const Placing& placing : head_to_head(winner, "").seats) {
    result.match.record.seats.push_back({.clock = {0}, .placing = placing});
  }
  return result;
}

std::optional<Fault> fault_of(const ResultRow& row) {
  if (row["fault"].empty()) return std::nullopt;
  const auto kind = fault_named(ascii_lowercase(row["fault"]));
  if (!kind) throw LineError(row.line, "{} is not a kind of fault", in_quotes(row["fault"]));
  const auto turn = whole_number(row, "fault_turn", Fault::at_start_up, 1'000'000'000);
  return Fault{*kind, std::string(row["detail"]), static_cast<int>(turn.value_or(0))};
}

void add_seat(ForeignResult& result, const ResultRow& row) {
  const int seat = std::ssize(result.entrants);
  if (seat == max_foreign_seats) throw LineError(row.line, "a match has over {} seats", seat);
  if (whole_number(row, "seat", 0, max_foreign_seats).value_or(seat) != seat) {
    throw LineError(row.line, "seat {} was expected; keep a match's rows together and in order",
                    seat);
  }
  Entrant& entrant = result.entrants.emplace_back(entrant_named(row, "bot"));
  entrant.version = whole_number(row, "version", 1, 1'000'000'000).value_or(0);
  if (entrant.version > 1) entrant.hash += fmt::format(" {}", entrant.version);
  if (!row["hash"].empty()) entrant.hash = row["hash"];

  required(row, "rank");
  const auto points = row["points"].empty() ? 0 : decimal(row["points"]);
  if (!points)
    throw LineError(row.line, "points must be a number, not {}", in_quotes(row["points"]));
  const Placing placing{
      static_cast<int>(whole_number(row, "team", 0, max_foreign_seats).value_or(seat)),
      static_cast<int>(*whole_number(row, "rank", 1, max_foreign_seats)), *points,
      std::string(row["role"])};
  result.match.record.seats.push_back({.clock = {0}, .placing = placing, .fault = fault_of(row)});
}

}  // namespace

void for_each_foreign_result(std::string_view text,
                             const std::function<void(ForeignResult&)>& visit) {
  std::optional<ForeignResult> open;
  std::string open_label;
  bool has_teams = false;
  std::unordered_set<std::string> labels;
  const auto close = [&] {
    if (!open) return;
    if (open->entrants.size() < 2) {
      throw LineError(open->line, "this match has one seat; keep a match's rows together");
    }
    visit(*open);
    open.reset();
  };

  for_each_result_row(text, [&](const ResultRow& row) {
    if (row.is_whole_match) {
      close();
      open = whole_match(row);
      close();
      return;
    }
    if (required(row, "match") != open_label || row["seat"] == "0") close();
    if (!open) {
      // Exports that were joined repeat their numbers, but each match there begins at seat 0.
      if (!labels.emplace(row["match"]).second && row["seat"] != "0") {
        throw LineError(row.line, "match {} began earlier; keep a match's rows together",
                        in_quotes(row["match"]));
      }
      open = begin_result(row);
      open_label = row["match"];
      has_teams = !row["team"].empty();
    }
    if (has_teams == row["team"].empty())
      throw LineError(row.line, "give every seat of a match a team, or none");
    add_seat(*open, row);
  });
  close();
}

}  // namespace arena
