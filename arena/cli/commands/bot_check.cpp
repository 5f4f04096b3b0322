#include <algorithm>

#include "arena/cli/console.hpp"
#include "arena/cli/database.hpp"
#include "arena/cli/play_request.hpp"
#include "arena/cli/protocol_flags.hpp"
#include "arena/submissions/adaptation.hpp"
#include "arena/submissions/bundle.hpp"
#include "arena/submissions/recipe.hpp"
#include "referee/foreign/seats.hpp"
#include "referee/process/temporary_folder.hpp"
#include "referee/text/unicode.hpp"
#include "referee/text/usage_error.hpp"

namespace arena::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> result_names{"passed", "warning", "failed"};

/// A folder, an archive or a source file, none of which can be run as it stands. Nor can
/// any file from another arena.
bool needs_building(const fs::path& path, BotProtocol protocol) {
  std::error_code unreachable;
  if (is_house_bot(path.native())) return false;
  if (fs::is_directory(path, unreachable)) return true;
  return fs::is_regular_file(path, unreachable) &&
         (protocol != BotProtocol::native || is_archive(path) || is_compiled_source(path));
}

std::vector<CheckStep> check_sources(const Arguments& arguments, const Trial& trial,
                                     BotProtocol protocol) {
  const Policy policy = policy_of(arguments);
  const BundleFiles files =
      adapted_to(protocol, read_bundle(arguments.operands()[0], {}, database_path(arguments)));
  const Recipe recipe = recognise(files);
  policy.require_sandbox();

  const TemporaryFolder cache("arena-check");
  fs::permissions(cache.path(), fs::perms::others_exec, fs::perm_options::add);  // For the sandbox.
  CheckStep building{recipe.build.empty() ? "is recognised" : "builds", {}, recipe.language};
  Build build;
  try {
    build = BuildCache(cache.path(), policy).build("", recipe, [&](const fs::path& folder) {
      write_bundle(files, folder);
    });
  } catch (const std::runtime_error& error) {
    return {{"builds", CheckStep::Result::failed, error.what(),
             "Mend what is named above. A build has no network, and a bot.toml can change its "
             "command."}};
  }
  building.log = build.output;
  std::vector<CheckStep> steps = trial.check(build.command, protocol);
  steps.insert(steps.begin(), building);
  return steps;
}

std::vector<CheckStep> check_runnable(const Arguments& arguments, const Trial& trial,
                                      BotProtocol protocol) {
  Store store = open_store(arguments, Store::Access::read);
  SubmittedBots submitted(store, policy_of(arguments));
  const Roster roster{trial.conditions.game->info().name,
                      {{"", arguments.operands()[0], fs::current_path()}}};
  const Bot bot = roster.resolve(submitted)[0];
  return trial.check(bot.command, arguments.has("protocol") ? protocol : bot.protocol);
}

std::string step_text(const CheckStep& step) {
  const bool is_brief = step.result == CheckStep::Result::passed && !step.detail.empty();
  std::string text =
      fmt::format("{:<9}{}", result_names.at(static_cast<int>(step.result)), step.name);
  const auto add = [&](std::string_view label, std::string_view lines) {
    if (trimmed(lines).empty()) return;
    for (const char c : fmt::format("\n{}{}", label, printable_lines(trimmed(lines)))) {
      text += c;
      if (c == '\n') text.append(9, ' ');
    }
  };
  if (is_brief) text += fmt::format(" ({})", step.detail);
  if (!is_brief) add("", step.detail);
  add("It printed:\n", step.log);
  add("Fix: ", step.fix);
  return text + '\n';
}

ExitCode run_bot_check(Arguments& arguments) {
  const Trial trial = trial_of(arguments);
  const BotProtocol protocol = bot_protocol_of(arguments);
  check_protocol_suits(protocol, *trial.conditions.game, trial.conditions.options);
  const std::vector<CheckStep> steps = needs_building(arguments.operands()[0], protocol)
                                           ? check_sources(arguments, trial, protocol)
                                           : check_runnable(arguments, trial, protocol);
  const bool passed = std::ranges::count(steps, CheckStep::Result::failed, &CheckStep::result) == 0;
  Json json{{"passed", passed}, {"seed", trial.seed}, {"steps", Json::array()}};
  std::string text;
  for (const CheckStep& step : steps) {
    text += step_text(step);
    json["steps"].push_back({{"step", step.name},
                             {"result", result_names.at(static_cast<int>(step.result))},
                             {"detail", step.detail},
                             {"log", step.log},
                             {"fix", step.fix}});
  }
  text += passed ? "\nIt is ready to play.\n"
                 : fmt::format("\nTo try the same matches again, add --seed {}.\n", trial.seed);
  arguments.has("json") ? print_json(json) : print(text);
  return passed ? done : failed;
}

}  // namespace

Subcommand bot_check_command() {
  return {
      .name = "bot check",
      .operands = "BOT --game GAME",
      .min_operands = 1,
      .max_operands = 1,
      .summary = "Try a bot's protocol step by step, and say how to mend what fails",
      .details = std::string(bot_syntax) +
                 "\nA folder, an archive or a source file is built as `bot add` would build it. "
                 "Nothing is stored.\nThe exit code is 1 if a step fails.",
      .examples = {"arena bot check examples/python/bot.py --game snake"},
      .flags = trial_flags() + bot_protocol_flags(),
      .run = run_bot_check};
}

}  // namespace arena::cli
