#include <set>

#include <fmt/ranges.h>

#include "arena/cli/console.hpp"
#include "arena/cli/database.hpp"
#include "arena/cli/play_request.hpp"
#include "arena/cli/standings_text.hpp"
#include "arena/exchange/documents.hpp"
#include "arena/tournament/game_library.hpp"
#include "referee/text/numbers.hpp"
#include "referee/text/spelling.hpp"

namespace arena::cli {
namespace {

/// Chooses the matches to rate, and notices when they were played under unlike conditions.
class RatedSelection {
 public:
  RatedSelection(const Arguments& arguments, Store& store, const std::string& game)
      : store_(store),
        options_(arguments.has("option") ? given_options(arguments, game_named(store, game))
                                         : Json::object()),
        move_ms_(arguments.integer("move-ms", 0, std::numeric_limits<int>::max())),
        bank_ms_(arguments.integer("bank-ms", 0, std::numeric_limits<int>::max())),
        increment_ms_(arguments.integer("increment-ms", 0, std::numeric_limits<int>::max())) {}

  bool admit(const StoredMatch& match) {
    const Ruleset& ruleset = store_.ruleset(match.ruleset);
    const auto has_clock = [&](const SeatRecord& seat) { return fits(seat.clock); };
    if (!match.rated || !fits(ruleset) || !std::ranges::all_of(match.record.seats, has_clock))
      return false;
    rulesets_.insert(match.ruleset);
    for (const SeatRecord& seat : match.record.seats) {
      if (!match.import) clocks_.insert(seat.clock);
    }
    return true;
  }

  void note_mixtures() const {
    std::set<std::string> options;
    std::set<int> versions;
    for (const Id id : rulesets_) {
      const Ruleset& ruleset = store_.ruleset(id);
      versions.insert(ruleset.rules_version);
      if (ruleset.rules_version > 0) options.insert(ruleset.options.dump());
    }
    std::vector<std::string> clocks;
    std::ranges::transform(clocks_, std::back_inserter(clocks), &TimeControl::describe);
    if (clocks.size() > 1) {
      warn(fmt::format(
          "these ratings mix clocks ({}); narrow them with --move-ms, --bank-ms or --increment-ms",
          fmt::join(clocks, "; ")));
    }
    if (options.size() > 1) {
      warn(fmt::format("these ratings mix {} sets of options; narrow them with --option",
                       options.size()));
    }
    if (versions.erase(0) > 0 && !versions.empty())
      warn("these ratings mix played and imported matches");
    if (versions.size() > 1)
      warn(fmt::format("these ratings mix rules versions {}", fmt::join(versions, ", ")));
  }

 private:
  bool fits(const Ruleset& ruleset) const {
    return std::ranges::all_of(options_.get_ref<const Json::object_t&>(), [&](const auto& option) {
      return ruleset.options.value(option.first, Json()) == option.second;
    });
  }

  bool fits(const TimeControl& clock) const {
    return move_ms_.value_or(clock.move_ms) == clock.move_ms &&
           bank_ms_.value_or(clock.bank_ms) == clock.bank_ms &&
           increment_ms_.value_or(clock.increment_ms) == clock.increment_ms;
  }

  Store& store_;
  Json options_;
  std::optional<std::int64_t> move_ms_;
  std::optional<std::int64_t> bank_ms_;
  std::optional<std::int64_t> increment_ms_;
  std::set<Id> rulesets_;
  std::set<TimeControl> clocks_;
};

/// NAME or NAME=ELO. Of several versions, the newest is meant.
ratings::Anchor anchor_of(const std::string& typed, Standings& standings) {
  const auto equals = typed.rfind('=');
  const auto elo =
      equals == std::string::npos ? std::nullopt : parse_number<double>(typed.substr(equals + 1));
  if (elo && std::abs(*elo) > 1e6)
    throw UsageError("an anchor's rating must be within a million of 0");
  std::vector<Entrant> rated;
  for (const Standing& row : standings.rows()) rated.push_back(row.entrant);
  const std::vector<Entrant> named = entrants_named(rated, elo ? typed.substr(0, equals) : typed);
  return {standings.include(std::ranges::max(named, {}, &Entrant::version).id),
          elo.value_or(ratings::average_elo)};
}

ExitCode run_ratings(Arguments& arguments) {
  const std::string& game = arguments.operands()[0];
  Store store = open_store(arguments, Store::Access::read);
  check_game_is_known(store, game);
  MatchFilter filter = match_filter(arguments, store);
  filter.game = game;
  filter.order = MatchFilter::Order::fixtures;
  filter.results_only = true;

  const Standings::Details details{arguments.has("crosstable"), arguments.has("by-seat"),
                                   arguments.has("history")};
  Standings standings(store, details);
  RatedSelection selection(arguments, store, game);
  store.for_each_match(filter, [&](const StoredMatch& match) {
    if (selection.admit(match)) standings.add(match);
  });
  ratings::FitSettings settings{.plain = arguments.has("plain")};
  if (const auto anchor = arguments.text("anchor")) settings.anchor = anchor_of(*anchor, standings);
  const Standings::Rated rated = standings.rate(settings);

  if (arguments.has("json")) {
    print_json(leaderboard_json(store, rated));
  } else if (rated.rows.empty()) {
    note_nothing_in(store, "such rated matches of " + printable(game));
  } else {
    print(leaderboard_text(rated));
    if (details.opponents) print('\n' + crosstable_text(rated));
    if (details.seats) print('\n' + by_seat_text(rated));
    if (details.history) print('\n' + history_text(rated));
  }
  selection.note_mixtures();
  if (rated.groups > 1) {
    warn(
        fmt::format("these bots form {} groups that never met; ratings compare only within a group",
                    rated.groups));
  }
  if (rated.unbounded)
    warn("some results are all one way, so the plain fit needed the prior to stay finite");
  return done;
}

}  // namespace

Subcommand ratings_command() {
  return {
      .name = "ratings",
      .operands = "GAME",
      .min_operands = 1,
      .max_operands = 1,
      .summary = "Show a game's leaderboard",
      .details =
          "Elo is the maximum-likelihood rating and ± its 95% interval. LOS is the likelihood that "
          "a bot\n"
          "is stronger than the next. Running is the classic Elo, which moves after every match.",
      .examples = {"arena ratings snake --crosstable --anchor random=1000"},
      .flags = {{"crosstable", "", "Add each bot's record against each other"},
                {"by-seat", "", "Add each bot's results in each seat and role"},
                {"history", "", "Add how the running Elo moved"},
                {"anchor", "BOT[=ELO]", "Fix this bot's rating, in place of a mean of 1500"},
                {"plain", "", "Textbook Bradley-Terry: no prior and no seat advantage"},
                {"tournament", "ID", "Only matches of this tournament"},
                {"option", "KEY=VALUE", "Only matches with this game option"},
                {"move-ms", "MS", "Only matches with this time for each move"},
                {"bank-ms", "MS", "Only matches with this bank"},
                {"increment-ms", "MS", "Only matches with this increment"}},
      .run = run_ratings};
}

}  // namespace arena::cli
