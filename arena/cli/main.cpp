#include <csignal>

#include "arena/cli/console.hpp"
#include "arena/cli/subcommand.hpp"
#include "referee/text/spelling.hpp"
#include "referee/text/unicode.hpp"

namespace arena::cli {
namespace {

ExitCode run_subcommand(const Subcommand& command, const std::vector<std::string>& words) {
  Arguments arguments = Arguments::parse(command.flags, words);
  if (arguments.has("help")) {
    print(help_of(command));
    return done;
  }
  const std::vector<std::string>& operands = arguments.operands();
  const std::string usage(trimmed(fmt::format("arena {} {}", command.name, command.operands)));
  if (operands.size() < command.min_operands) throw UsageError("too few arguments; use: {}", usage);
  if (operands.size() > command.max_operands) {
    throw UsageError("{} is one argument too many; use: {}",
                     in_quotes(operands[command.max_operands]), usage);
  }
  return command.run(arguments);
}

ExitCode dispatch(std::vector<std::string> words) {
  const std::vector<Subcommand> commands = subcommands();
  if (words.empty()) {
    note(overview(commands));
    return wrong_usage;
  }
  if (words[0] == "--version") {
    print("arena " ARENA_VERSION "\n");
    return done;
  }
  if (words[0] == "help" || words[0] == "--help" || words[0] == "-h") {
    words.erase(words.begin());
    if (words.empty()) {
      print(overview(commands));
      return done;
    }
    words.emplace_back("--help");
  }
  if (words[0].starts_with('-')) throw UsageError("options follow the command; see arena --help");

  std::vector<std::string> names;
  for (const Subcommand& command : commands) {
    if (command.name == words[0]) return run_subcommand(command, {words.begin() + 1, words.end()});
    names.push_back(command.name);
  }
  throw unknown_name("command", words[0], names);
}

}  // namespace
}  // namespace arena::cli

int main(int argc, char** argv) try {
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then an error like a full disk.
  const arena::cli::ExitCode code = arena::cli::dispatch({argv + 1, argv + argc});
  arena::cli::flush_output();
  return code;
} catch (const std::exception& error) {
  return arena::cli::report_failure(error);
}
