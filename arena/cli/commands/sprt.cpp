#include <sstream>

#include "arena/cli/broker_link.hpp"
#include "arena/cli/console.hpp"
#include "arena/cli/play_request.hpp"
#include "arena/cli/run.hpp"
#include "arena/cli/standings_text.hpp"
#include "arena/exchange/documents.hpp"
#include "arena/tournament/formats/seating.hpp"
#include "referee/text/numbers.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::cli {
namespace {

Flags sprt_flags() {
  return Flags{{"elo0", "ELO", "NEW's lead under H0 (default 0)"},
               {"elo1", "ELO", "NEW's lead under H1 (default 5)"},
               {"alpha", "P", "The chance of accepting H1 when H0 holds (default 0.05)"},
               {"beta", "P", "The chance of accepting H0 when H1 holds (default 0.05)"},
               {"model", "MODEL", "The scale of the hypotheses: logistic (default) or normalized"},
               {"max-matches", "N", "Stop undecided after this many (default: never)"},
               seats_flag()} +
         coordinator_flags();
}

ratings::SprtSettings sprt_settings(const Arguments& arguments) {
  const ratings::SprtSettings usual;
  const bool is_logistic = arguments.choice("model", {"logistic", "normalized"}) == "logistic";
  return {arguments.real("elo0").value_or(usual.elo0), arguments.real("elo1").value_or(usual.elo1),
          arguments.real("alpha").value_or(usual.alpha),
          arguments.real("beta").value_or(usual.beta),
          is_logistic ? ratings::SprtModel::logistic : ratings::SprtModel::normalized};
}

ratings::SprtReport checked_sprt(std::span<const std::int64_t> counts, int seats,
                                 const ratings::SprtSettings& settings) try {
  return ratings::sprt(counts, rotations(2, seats), settings);
} catch (const std::invalid_argument& error) {
  throw UsageError("{}", error.what());
}

ExitCode calculate_sprt(const Arguments& arguments) {
  if (arguments.operands().size() > 1)
    throw UsageError("--counts only calculates, so it takes no bots");
  const int seats = arguments.integer("seats", 2, 64).value_or(2);
  const std::string typed = *arguments.text("counts");
  SprtStatus status;
  std::istringstream items(typed + ',');
  for (std::string item; std::getline(items, item, ',');) {
    status.counts.push_back(parse_number<std::int64_t>(item).value_or(-1));
  }
  const auto [least, most] = std::ranges::minmax(status.counts);
  if (std::ssize(status.counts) != ratings::seed_bins(seats) || least < 0 ||
      most > 1'000'000'000'000) {
    throw UsageError("--counts takes {} counts of seeds with commas between, not {}",
                     ratings::seed_bins(seats), in_quotes(typed));
  }
  const ratings::SprtSettings settings = sprt_settings(arguments);
  status.test = checked_sprt(status.counts, seats, settings);

  Json json{{"id", nullptr}};
  json.update(sprt_json(status, settings));
  arguments.has("json") ? print_json(json) : print(sprt_text(status, settings));
  return done;
}

ExitCode run_sprt(Arguments& arguments) {
  if (arguments.has("counts")) return calculate_sprt(arguments);
  const PlayRequest request(arguments, sprt_flags());
  if (request.roster.requests.size() != 2) {
    throw UsageError("sprt takes two bots, NEW and OLD, not {}", request.roster.requests.size());
  }
  Plan plan = request.plan(arguments, "sprt", 2);
  FormatSettings& format = plan.format;
  format.sprt = sprt_settings(arguments);
  plan.conditions.game->check_seats(format.seats);
  checked_sprt(std::vector<std::int64_t>(ratings::seed_bins(format.seats)), format.seats,
               format.sprt);
  if (format.max_matches > 0 && format.max_matches < rotations(2, format.seats)) {
    throw UsageError("--max-matches must allow one whole seed of {} matches",
                     rotations(2, format.seats));
  }
  return start_tournament(arguments, plan, request.bots(arguments));
}

}  // namespace

Subcommand sprt_command() {
  return {.name = "sprt",
          .operands = "GAME NEW OLD",
          .max_operands = 3,
          .summary = "Play until it is known whether NEW is stronger than OLD",
          .details = std::string("NEW and OLD are each a BOT.\n") + bot_syntax,
          .examples = {"arena sprt snake greedy random --elo0 0 --elo1 20",
                       "arena sprt --counts 3,20,61,40,9"},
          .flags = sprt_flags() +
                   Flags{{"counts", "A,B,C,D,E",
                          "Play nothing; calculate from pairs that scored 0, 0.5, ... 2"}} +
                   play_flags(),
          .run = run_sprt};
}

}  // namespace arena::cli
