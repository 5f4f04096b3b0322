#pragma once

#include <grp.h>
#include <unistd.h>

#include <gmock/gmock.h>

#include "referee/process/proc_files.hpp"
#include "referee/process/run_to_end.hpp"
#include "referee/process/sandbox.hpp"
#include "tests/support/files.hpp"
#include "tests/support/programs.hpp"

namespace arena::testing {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using Words = std::vector<std::string>;

/// Runs each test as the current user and, if that is root, as nobody too. The bot's folder is
/// private to that user, as a home folder is.
class SandboxTest : public ::testing::TestWithParam<std::string> {
 protected:
  static constexpr uid_t nobody_id = 65534;
  static constexpr std::chrono::minutes ample{4};

  void SetUp() override {
    fs::copy_file(built_program("arena-keeper"), keeper);
    write_file(own / "probe.py", read_file(source_path("tests/sandbox/probe.py")));
    fs::permissions(own / "probe.py", fs::perms::owner_read | fs::perms::owner_write);
    fs::permissions(own, fs::perms::owner_all);
    if (GetParam() == "nobody") become_nobody();
  }

  void TearDown() override {
    if (GetParam() != "nobody") return;
    ASSERT_EQ(setresuid(0, 0, 0), 0);
    ASSERT_EQ(setresgid(0, 0, 0), 0);
  }

  Command probe(const std::string& mode, Words attempt, std::optional<Confinement> under) const {
    attempt.insert(attempt.begin(), {python(), "-S", own / "probe.py", mode});
    return {std::move(attempt), own, std::move(under)};
  }

  Finished run(const Command& command) const { return run_to_end(command, ample, keeper); }

  Finished shell(const std::string& script) const {
    return run({{"/bin/sh", "-c", script}, own, limits});
  }

  /// The probe's processes, as the host sees them.
  std::vector<pid_t> probe_processes() const {
    std::vector<pid_t> pids = list_processes();
    std::erase_if(pids, [&](pid_t pid) {
      const std::string words = read_proc_file("/proc/" + std::to_string(pid) + "/cmdline");
      std::error_code gone;
      return words != python() ||
             fs::read_symlink("/proc/" + std::to_string(pid) + "/cwd", gone) != own;
    });
    return pids;
  }

  ScratchFolder folder;
  fs::path keeper = folder / "arena-keeper";
  fs::path own = folder / "bot";
  Confinement limits{.readable = {own}};

 private:
  void become_nobody() const {
    for (const fs::path& path : {folder.path(), keeper, own, own / "probe.py"}) {
      ASSERT_EQ(chown(path.c_str(), nobody_id, nobody_id), 0);
    }
    // The saved id is the way back. Programs started from here do not inherit it.
    ASSERT_EQ(setgroups(0, nullptr), 0);
    ASSERT_EQ(setresgid(nobody_id, nobody_id, 0), 0);
    ASSERT_EQ(setresuid(nobody_id, nobody_id, 0), 0);
  }
};

inline auto each_user() {
  return ::testing::ValuesIn(geteuid() == 0 ? Words{"root", "nobody"} : Words{"user"});
}

inline std::string user_name(const ::testing::TestParamInfo<std::string>& user) {
  return user.param;
}

}  // namespace arena::testing
