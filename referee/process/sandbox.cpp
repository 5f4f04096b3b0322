#include "referee/process/sandbox.hpp"

#include <unistd.h>

#include <fmt/core.h>

#include "referee/process/proc_files.hpp"
#include "referee/process/run_to_end.hpp"
#include "referee/text/unicode.hpp"

namespace arena {
namespace {

bool kernel_setting_is(std::string_view name, std::string_view value) {
  return trimmed(read_proc_file(std::filesystem::path("/proc/sys") / name)) == value;
}

std::string_view how_to_enable() {
  if (!find_on_path("bwrap")) return "Install it, as with `sudo apt-get install bubblewrap`.";
  if (geteuid() != 0 && kernel_setting_is("kernel/apparmor_restrict_unprivileged_userns", "1")) {
    return "AppArmor restricts user namespaces here: give bwrap a profile that allows them (see "
           "docs/sandbox.md), or run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0`.";
  }
  if (geteuid() != 0 && kernel_setting_is("kernel/unprivileged_userns_clone", "0")) {
    return "Allow user namespaces with `sudo sysctl kernel.unprivileged_userns_clone=1`.";
  }
  if (geteuid() != 0 && kernel_setting_is("user/max_user_namespaces", "0")) {
    return "Allow user namespaces with `sudo sysctl user.max_user_namespaces=10000`.";
  }
  return "It needs bubblewrap 0.8, Linux 5.14 and leave to create namespaces. In Docker, run as an "
         "ordinary user with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined "
         "--security-opt systempaths=unconfined`.";
}

}  // namespace

SandboxStatus probe_sandbox(const std::filesystem::path& keeper_program) {
  SandboxStatus status{
      .memory_limit =
          fmt::format("real memory of a bot's processes and scratch files, checked every {} ms",
                      memory_check_interval.count())};
  std::string problem;
  try {
    const Finished trial = run_to_end({{"/bin/sh", "-c", ":"}, {}, Confinement{}},
                                      std::chrono::seconds(30), keeper_program);
    status.available = trial.exit.succeeded();
    problem = "a shell in the sandbox " + trial.exit.describe();
  } catch (const std::runtime_error& error) {
    problem = error.what();
  }
  if (problem.ends_with('.')) problem.pop_back();
  if (!status.available) status.problem = fmt::format("{}. {}", problem, how_to_enable());
  return status;
}

}  // namespace arena
