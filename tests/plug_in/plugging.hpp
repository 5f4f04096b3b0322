#pragma once

#include "tests/end_to_end/session.hpp"

namespace arena::testing {

/// A user with the test games in their own folder, where they may edit or delete them.
class Plugging : public Session {
 protected:
  Plugging() {
    for (const std::string name : {"auction.py", "judge.py", "player.py"}) {
      write_file(folder / name, read_file(source_path("tests/plug_in/" + name)));
    }
  }

  /// Without `site`, Python starts in half the time.
  static std::string script(const Words& words) {
    return join_words(Words{python(), "-S"} + words);
  }

  static std::string player(const std::string& name, const Words& arguments = {}) {
    return name + '=' + script(Words{"player.py"} + arguments);
  }

  Json add_auction(const std::string& flaw = "", const Words& flags = {}) const {
    return json(Words{"game", "add", "auction", script({"auction.py", flaw})} + flags);
  }

  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    std::string text = read_file(folder / file);
    write_file(folder / file, text.replace(text.find(from), from.size(), to));
  }

  /// The first step of `game check` that did not pass, as "result: step: detail".
  std::string finding(const Words& words) const {
    const Output output = run(Words{"game", "check", "--json", "--seed", "1"} + words);
    const Json report = output.json();
    EXPECT_EQ(output.code, report["passed"] ? 0 : 1);
    for (const Json& step : report["steps"]) {
      if (step["result"] == "passed") continue;
      EXPECT_NE(step["fix"], "");
      return step.value("result", "") + ": " + step.value("step", "") + ": " +
             step.value("detail", "");
    }
    return "";
  }
};

}  // namespace arena::testing
