#include <map>

#include "tests/submissions/submitting.hpp"

namespace arena::testing {
namespace {

class Starter : public Submitting, public ::testing::WithParamInterface<const char*> {};

TEST_P(Starter, GoesFromNothingToARatingInTheSandbox) {
  json({"bot", "new", "mine", "--lang", GetParam(), "--game", "snake"});
  const Json added = json(adding("mine", "mine"));
  EXPECT_EQ(added["language"], GetParam());
  EXPECT_EQ(added["build_output"], "");
  json(Words{"tournament", "snake", "mine", "greedy", "--rounds", "2"} + unhurried);
  EXPECT_THAT(summary(json({"ratings", "snake"}), {"bot", "played"}), HasSubstr("mine 4"));

  for (const Json& game : json({"games"})) {
    json(Words{"bot", "add", "mine", "mine", "--game", game["name"]} + unhurried);
  }
  EXPECT_THAT(faults(), ::testing::IsEmpty());
}

TEST_P(Starter, NeedsOnlyANewChooseWhereNoActionsAreListed) {
  // The file, its random choice, and the first card of the hand instead.
  const std::map<std::string, std::array<std::string, 3>> edits{
      {"python", {"bot.py", "random.choice(legal)", R"(str(observation["hand"][0]))"}},
      {"cpp", {"bot.cpp", "legal[dice() % legal.size()]", R"(observation["hand"].items[0])"}},
      {"javascript", {"bot.js", "legal[randomBelow(legal.length)]", "String(observation.hand[0])"}},
      {"java",
       {"Bot.java", "legal.get(dice.nextInt(legal.size()))",
        R"(observation.get("hand").items().get(0))"}},
      {"rust",
       {"main.rs", "legal[dice.below(legal.len())].text()",
        R"(_observation["hand"].items()[0].integer().to_string())"}}};
  write("auction.py", read_file(source_path("tests/plug_in/auction.py")));
  json({"game", "add", "auction", join_words({python(), "auction.py", "unlisted"})});
  json({"bot", "new", "mine", "--lang", GetParam(), "--game", "auction"});
  const auto& [file, old, with] = edits.at(GetParam());
  write("mine/" + file, replaced(read_file(folder / "mine" / file), old, with));
  json(Words{"bot", "add", "mine", "mine", "--game", "auction"} + unhurried);
  EXPECT_EQ(listed(), "mine 1 playing");
}

INSTANTIATE_TEST_SUITE_P(Languages, Starter,
                         ::testing::Values("python", "cpp", "javascript", "java", "rust"),
                         [](const auto& language) { return std::string(language.param); });

using OtherLanguages = Submitting;

TEST_F(OtherLanguages, CIsBuiltAndItsExecutableIsAcceptedToo) {
  write("mine.c", R"(#include <stdio.h>
#warning keep this
int main(void) {
  static char line[1 << 16];
  for (int turn; fgets(line, sizeof line, stdin); fflush(stdout)) {
    if (line[9] == 's') puts("{\"ready\":true}");
    if (sscanf(line, "{\"type\":\"turn\",\"turn\":%d", &turn) == 1)
      printf("{\"turn\":%d,\"action\":\"up\"}\n", turn);
  }
})");
  EXPECT_EQ(json(adding("mine", "mine.c"))["language"], "c");
  EXPECT_THAT(run({"bot", "list", "mine"}).out, HasSubstr("#warning keep this"));

  ASSERT_EQ(Running({{*find_on_path("gcc"), "mine.c"}, folder.path()}).wait().code, 0);
  pack(folder / "built.zip", {{"engine", read_file(folder / "a.out")}});
  EXPECT_EQ(json(adding("mine", "built.zip"))["language"], "executable");
}

TEST_F(OtherLanguages, GoIsBuilt) {
  write("mine.go", R"(package main
import ("encoding/json"; "os")
func main() {
  in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
  var message struct { Type string; Turn int; Legal []string }
  for in.Decode(&message) == nil {
    switch message.Type {
    case "start": out.Encode(map[string]any{"ready": true})
    case "turn": out.Encode(map[string]any{"turn": message.Turn, "action": message.Legal[0]})
    }
  }
})");
  EXPECT_EQ(json(adding("mine", "mine.go"))["language"], "go");
}

TEST_F(OtherLanguages, ACargoProjectIsBuilt) {
  json({"bot", "new", "mine/src", "--lang", "rust", "--game", "snake"});
  write("mine/Cargo.toml", "[package]\nname = 'my-bot'\nversion = '0.1.0'\nedition = '2021'\n");
  EXPECT_THAT(json(adding("mine", "mine"))["build_output"].dump(), HasSubstr("Compiling my-bot"));
}

TEST_F(OtherLanguages, BotTomlGivesTheCommands) {
  write("mine/source.txt", shell_bot);
  write("mine/bot.toml", "build = 'mkdir out && cp *.txt out/play'\nrun = 'out/play --fast'\n");
  EXPECT_EQ(json(adding("mine", "mine"))["language"], "custom");
}

TEST_F(OtherLanguages, AZipFromAnotherSystemPlays) {
  pack(folder / "mine.zip",
       {{"My Bot/run", replaced(shell_bot, "\n", "\r\n")}, {"__MACOSX/My Bot/._run", "#!"}});
  EXPECT_EQ(json(adding("mine", "mine.zip"))["language"], "script");
}

TEST_F(OtherLanguages, AnExtensionMayBeInUpperCase) {
  write("BOT.PY", read_file(source_path("examples/python/bot.py")));
  EXPECT_EQ(json(adding("mine", "BOT.PY"))["language"], "python");
  write("BOT.SH", replaced(replaced(shell_bot, "#!/bin/sh", ""), "\n", "\r\n"));
  EXPECT_EQ(json(adding("mine", "BOT.SH"))["language"], "script");

  // Left to itself, gcc takes .C for C++, and .CC for something to link.
  write("BOT.C", "int main(void) { int class = 7; return class; }");
  write("BOT.CC", "int main() { return int{7}; }");
  for (const char* source : {"BOT.C", "BOT.CC"}) {
    EXPECT_THAT(run(adding("mine", source)).err, HasSubstr("exited with status 7"));
  }
  write("BOT.GO", "package main");
  EXPECT_THAT(refused(2, adding("mine", "BOT.GO")), HasSubstr("only .go in lower case; rename"));
}

TEST_F(OtherLanguages, AMissingToolchainIsNamed) {
  write("mine.go", "package main");
  const Output output = run(adding("mine", "mine.go") + Words{"--trusted"}, {"env", "PATH=/none"});
  EXPECT_EQ(output.code, 1);
  EXPECT_THAT(output.err, AllOf(HasSubstr("needs 'go'"), HasSubstr("golang-go")));
  write("odd", "#!/usr/bin/env nolang\n");
  EXPECT_THAT(run(adding("mine", "odd")).err, HasSubstr("needs 'nolang'"));
}

TEST_F(OtherLanguages, DoctorRunsEachToolInTheSandbox) {
  const Json report = json({"doctor"});
  EXPECT_EQ(report["sandbox"]["available"], true);
  EXPECT_NE(report["memory_limit"], "");
  for (const Json& tool : report["toolchains"]) EXPECT_EQ(tool["works"], true) << tool;

  const Json bare = run({"doctor", "--json"}, {"env", "PATH=/none"}).json();
  EXPECT_THAT(bare["sandbox"]["problem"].dump(), HasSubstr("install bubblewrap"));
  EXPECT_TRUE(bare["toolchains"][0]["path"].is_null());
}

}  // namespace
}  // namespace arena::testing
