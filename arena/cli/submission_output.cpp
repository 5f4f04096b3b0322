#include "arena/cli/submission_output.hpp"

namespace arena::cli {

std::string status_of(const Submission& version) {
  if (version.retired_at) return "retired";
  return version.is_playing ? "playing" : "superseded";
}

Json submission_json(const Submission& version) {
  const Entrant& entrant = version.entrant;
  return {{"bot", entrant.name},
          {"version", entrant.version},
          {"game", entrant.game},
          {"status", status_of(version)},
          {"language", version.language},
          {"hash", entrant.hash},
          {"submitted_at", version.submitted_at},
          {"trial_match", version.trial_match}};
}

}  // namespace arena::cli
