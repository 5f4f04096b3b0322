#include "referee/process/temporary_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include <gtest/gtest.h>

#include "tests/support/files.hpp"

namespace arena::testing {
namespace {

namespace fs = std::filesystem;

class TemporaryFolders : public ::testing::Test {
 protected:
  /// Returns the folder of a process that was killed. It holds a link to `folder / "kept"`.
  fs::path abandon_one() const {
    const pid_t child = fork();
    if (child == 0) {
      const TemporaryFolder doomed(prefix);
      fs::create_directory_symlink(folder / "kept", doomed.path() / "link");
      raise(SIGKILL);
    }
    waitpid(child, nullptr, 0);
    for (const auto& entry : fs::directory_iterator(folder.path().parent_path())) {
      if (entry.path().filename().native().starts_with(prefix)) return entry.path();
    }
    return {};
  }

  ScratchFolder folder;
  /// No other process has this prefix.
  std::string prefix = "sweep-" + folder.path().filename().native();
};

TEST_F(TemporaryFolders, OneThatAKilledProcessLeftGoesWhenTheNextIsMade) {
  write_file(folder / "kept/file", "text");
  const fs::path abandoned = abandon_one();
  ASSERT_TRUE(fs::exists(abandoned / "link/file"));
  const TemporaryFolder next(prefix);
  EXPECT_FALSE(fs::exists(abandoned));
  EXPECT_EQ(read_file(folder / "kept/file"), "text");
}

TEST_F(TemporaryFolders, OneInUseStaysAndSoDoesAUsersOwnOfALikeName) {
  const TemporaryFolder in_use(prefix);
  const fs::path users_own = in_use.path().parent_path() / (prefix + "-backup");
  fs::create_directory(users_own);
  fs::permissions(users_own, fs::perms::owner_all);
  const TemporaryFolder next(prefix);
  EXPECT_TRUE(fs::exists(in_use.path()));
  EXPECT_TRUE(fs::remove(users_own));
}

}  // namespace
}  // namespace arena::testing
