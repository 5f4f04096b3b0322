#pragma once

#include <memory>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "referee/process/child.hpp"
#include "referee/rules/json.hpp"
#include "tests/support/files.hpp"
#include "tests/support/programs.hpp"

namespace arena::testing {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more);

struct Output {
  int code = 0;  ///< 128 + N if signal N killed it.
  std::string out;
  std::string err;

  Json json() const { return Json::parse(out); }
};

/// A program that runs beside the test, with its output going to files.
class Running {
 public:
  explicit Running(const Command& command);

  void signal(int number) const;
  std::string errors_so_far() const { return read_file(streams_ / "err"); }
  Output wait();

 private:
  ScratchFolder streams_;
  std::unique_ptr<Child> child_;
};

/// Runs the real `arena` in a folder of the test's own, where its database is arena.db.
class ArenaTest : public ::testing::Test {
 protected:
  /// `prefix` is a command that sets something up and then runs the rest, such as `env A=1`.
  Running start(const Words& words, const Words& prefix = {}) const;
  Output run(const Words& words, const Words& prefix = {}) const {
    return start(words, prefix).wait();
  }
  /// Adds --json, and throws unless it succeeds.
  Json json(const Words& words) const;
  /// Expects this exit code, nothing on stdout and one line on stderr, and returns that line.
  std::string refused(int code, const Words& words) const;

  ScratchFolder folder;
};

}  // namespace arena::testing
