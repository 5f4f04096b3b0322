#include "tests/submissions/submitting.hpp"

namespace arena::testing {
namespace {

class Authoring : public Submitting {
 protected:
  /// The last step that `bot check` reaches with this script.
  std::string last_step(const std::string& script, const Words& flags, int code = 1) const {
    write("bot.sh", script);
    const Output output = run(Words{"bot", "check", "bot.sh", "--game", "rps", "--json"} + flags);
    EXPECT_EQ(output.code, code) << output.err;
    return summary(Json::array({output.json()["steps"].back()}),
                   {"result", "step", "detail", "fix"});
  }
};

TEST_F(Authoring, CheckPassesASoundFolderAndStoresNothing) {
  write("mine/bot.sh", shell_bot);
  const Json report = json(Words{"bot", "check", "mine", "--game", "doudizhu"} + unhurried);
  EXPECT_EQ(summary(report["steps"], {"result"}),
            "passed, passed, passed, passed, passed, passed, passed");
  EXPECT_FALSE(exists("arena.db") || exists("arena.db-builds"));
}

TEST_F(Authoring, CheckNamesTheStepThatFailsAndItsFix) {
  EXPECT_THAT(last_step("sleep 1000", {"--startup-ms", "100"}),
              AllOf(HasSubstr("failed starts"), HasSubstr("flush stdout")));
  EXPECT_THAT(last_step(replaced(shell_bot, R"(\"turn\":${turn%%,*},)", ""), unhurried),
              AllOf(HasSubstr("failed answers a"), HasSubstr("echoing its")));
  EXPECT_THAT(last_step(replaced(shell_bot, R"(${legal%%\"*})", "jump"), unhurried),
              AllOf(HasSubstr("played 'jump'"), HasSubstr("exactly as it is spelt")));
  EXPECT_THAT(last_step(replaced(shell_bot, R"(}\"}" ;;)", R"(}\"}"; echo oops >&2; exit 1 ;;)"),
                        unhurried),
              AllOf(HasSubstr("failed plays a whole match"), HasSubstr("oops")));
  EXPECT_THAT(
      last_step(
          replaced(
              shell_bot, "turn=$",
              R"([ $((n += 1)) = 1 ] || [ "${line#*'"turn":0,'}" = "$line" ] || exit 1; turn=$)"),
          unhurried),
      AllOf(HasSubstr("failed plays the next match"), HasSubstr("begin afresh")));
}

TEST_F(Authoring, CheckShowsTheCompilersWords) {
  write("bot.c", "int main(void) { return missing_name; }");
  const Output output = run({"bot", "check", "bot.c", "--game", "snake"});
  EXPECT_EQ(output.code, 1);
  EXPECT_THAT(output.out,
              AllOf(HasSubstr("failed   builds"), HasSubstr("missing_name"), HasSubstr("Fix: ")));
}

TEST_F(Authoring, NewOverwritesNothing) {
  json({"bot", "new", "mine", "--game", "duel"});
  EXPECT_THAT(read_file(folder / "mine/bot.py"), HasSubstr("`arena games duel`"));
  EXPECT_THAT(refused(2, {"bot", "new", "mine", "--game", "snake"}), HasSubstr("already exists"));
  EXPECT_THAT(refused(2, {"bot", "new", "x", "--game", "snake", "--lang", "rsut"}),
              HasSubstr("did you mean 'rust'"));
  EXPECT_FALSE(exists("x"));
}

TEST_F(Authoring, EachBotCommandIsListedAndHasHelp) {
  const std::string overview = run({"bot", "--help"}).out;
  EXPECT_EQ(run({"bot"}).err, overview);
  for (const std::string word : {"new", "check", "add", "list", "retire"}) {
    EXPECT_THAT(overview, HasSubstr("  bot " + word));
    EXPECT_THAT(run({"help", "bot", word}).out,
                AllOf(HasSubstr("--json"), HasSubstr(":\n  arena bot " + word)));
  }
  EXPECT_THAT(refused(2, {"bot", "lst"}), HasSubstr("did you mean 'list'"));
}

}  // namespace
}  // namespace arena::testing
