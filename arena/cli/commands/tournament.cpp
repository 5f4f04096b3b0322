#include "arena/cli/broker_link.hpp"
#include "arena/cli/play_request.hpp"
#include "arena/cli/run.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::cli {
namespace {

Flags tournament_flags() {
  return Flags{{"all", "",
                "Enter every submitted bot of the game, in the version that is now playing"},
               {"format", "FORMAT", "round-robin (default), gauntlet, swiss or knockout"},
               {"rounds", "N", "Seeds that each table plays, each in every rotation (default 10)"},
               {"swiss-rounds", "N", "Stages of a Swiss (default: enough to leave one leader)"},
               {"score", "rank|points",
                "Order the standings by ranks won (default) or the game's points"},
               seats_flag()} +
         coordinator_flags();
}

ExitCode run_new_tournament(Arguments& arguments) {
  const PlayRequest request(arguments, tournament_flags());
  const std::string format =
      arguments.choice("format", {"round-robin", "gauntlet", "swiss", "knockout"});
  if (arguments.has("swiss-rounds") && format != "swiss")
    throw UsageError("--swiss-rounds needs --format swiss");

  std::vector<Bot> bots = request.bots(arguments);
  Plan plan = request.plan(arguments, format, std::ssize(bots));
  plan.format.rounds = arguments.integer("rounds", 1, 100'000'000).value_or(plan.format.rounds);
  plan.format.swiss_rounds = arguments.integer("swiss-rounds", 1, 1000).value_or(0);
  plan.format.by_points = arguments.choice("score", {"rank", "points"}) == "points";
  return start_tournament(arguments, plan, std::move(bots));
}

}  // namespace

Subcommand tournament_command() {
  return {.name = "tournament",
          .operands = "GAME BOT...",
          .max_operands = Subcommand::any_number,
          .summary = "Play a tournament and print its standings",
          .details = std::string(bot_syntax) +
                     "\nIn a gauntlet the first bot meets all the others. A knockout is seeded in "
                     "the order given.",
          .examples = {"arena tournament snake greedy random 'mine=python3 examples/python/bot.py' "
                       "--rounds 100",
                       "arena tournament snake --all",
                       "arena tournament --config examples/tournaments/swiss.toml"},
          .flags = tournament_flags() + play_flags(),
          .run = run_new_tournament};
}

}  // namespace arena::cli
