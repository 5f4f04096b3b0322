#pragma once

#include "arena/cli/subcommand.hpp"
#include "arena/tournament/tournament.hpp"

namespace arena::cli {

/// Stores a new tournament, then runs it.
ExitCode start_tournament(const Arguments& arguments, const Plan& plan, std::vector<Bot> bots);

/// Plays what is left of a tournament that this store owns, and prints where it then stands.
ExitCode run_tournament(const Arguments& arguments, Store& store, Tournament& tournament);

}  // namespace arena::cli
