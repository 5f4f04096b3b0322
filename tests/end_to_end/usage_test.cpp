#include "tests/end_to_end/session.hpp"

namespace arena::testing {
namespace {

using Usage = Session;

TEST_F(Usage, EveryCommandHasHelpWithAnExampleAndJson) {
  const std::string overview = run({"--help"}).out;
  const auto begin = overview.find("Commands:\n") + 10;
  Words commands;
  for (const std::string& line :
       lines_of(overview.substr(begin, overview.find("\n\n", begin) - begin)))
    commands.push_back(line.substr(2, line.find("  ", 2) - 2));
  EXPECT_THAT(commands, ::testing::IsSupersetOf({"games", "bot add", "serve", "completion"}));

  for (const std::string& command : commands) {
    const Output help = run(split_words(command) + Words{"--help"});
    EXPECT_EQ(help.code, 0);
    EXPECT_THAT(help.out, AllOf(HasSubstr("--json"), HasSubstr(":\n  arena " + command)));
  }
}

TEST_F(Usage, EveryGameIsExplainedWithALegalSample) {
  for (const Json& game : json({"games"})) {
    const Json sample = json({"games", game["name"]})["sample"];
    EXPECT_EQ(sample["reply"]["action"], sample["turn"]["legal"][0]);
    EXPECT_THAT(run({"games", game["name"]}).out,
                AllOf(HasSubstr("## Observation"), HasSubstr("## A sample turn")));
  }
}

TEST_F(Usage, AMistakeGetsOneLineAndStoresNothing) {
  write_file(folder / "odd", "#!/usr/bin/env nolang\n");
  const Words pair{"tournament", "snake", "greedy", "random"};
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"mach"}, "did you mean 'match'"},
      {{"match", "snek", "greedy", "random"}, "did you mean 'snake'"},
      {{"match", "snake", "gredy", "random"}, "did you mean 'greedy'"},
      {{"match", "snake", "greedy"}, "2 seats, not 1"},
      {{"match", "doudizhu", "greedy", "random"}, "3 seats, not 2"},
      {{"match", "snake", "greedy", "./gone"}, "no program or script './gone'"},
      {{"match", "snake", "greedy", "x=python3 gone.py"}, "no script 'gone.py'"},
      {{"match", "snake", "greedy", "./odd"}, "needs the interpreter 'nolang'"},
      {{"match", "snake", "greedy", "python3 bot.py"}, "a command needs a name"},
      {{"match", "snake", "greedy", "random=greedy"}, "a house bot's name"},
      {{"tournament", "snake", "greedy"}, "2 to 1000 bots"},
      {{"tournament", "snake", "greedy", "greedy"}, "entered twice"},
      {pair + Words{"--round", "3"}, "did you mean '--rounds'"},
      {pair + Words{"--rounds", "0"}, "--rounds takes a whole number"},
      {pair + Words{"--rounds"}, "--rounds"},
      {pair + Words{"--seed", "9007199254740992"}, "--seed takes"},
      {pair + Words{"--move-ms", "-5"}, "--move-ms takes"},
      {pair + Words{"--seats", "3"}, "2 seats, not 3"},
      {pair + Words{"--format", "swis"}, "did you mean 'swiss'"},
      {pair + Words{"--option", "wals=2"}, "did you mean 'walls'"},
      {pair + Words{"--option", "walls"}, "KEY=VALUE"},
      {pair + Words{"--option", "rows=@gone"}, "cannot read 'gone'"},
      {{"sprt", "snake", "greedy", "random", "--elo1", "-3"}, "elo"},
      {{"match", "duel", "greedy", "random", "--option", "cards=@/dev/null"}, "is empty"},
      {{"sprt", "--counts", "1,2,3"}, "5 counts"},
      {{"ratings", "snek"}, "did you mean 'snake'"},
      {{"replay", "7"}, "no match 7"},
      {{"logs", "x"}, "whole number"},
      {{"resume", "1"}, "no tournament 1"},
      {{"backup", "copy.db"}, "no database"}};
  for (const auto& [words, cause] : mistakes) {
    EXPECT_THAT(refused(2, words), HasSubstr(cause));
    EXPECT_FALSE(exists("arena.db")) << join_words(words);
  }
}

TEST_F(Usage, AFileThatIsNotADatabaseIsLeftAlone) {
  write_file(folder / "notes.txt", "my notes\n");
  for (const Words& command :
       {Words{"match", "snake", "greedy", "random"}, {"matches"}, {"backup", "copy.db"}}) {
    EXPECT_THAT(refused(1, command + Words{"--db", "notes.txt"}),
                HasSubstr("'notes.txt' is not a database"));
  }
  EXPECT_EQ(read_file(folder / "notes.txt"), "my notes\n");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST_F(Usage, ADamagedDatabaseIsLeftAloneWhoeverOpensItFirst) {
  const Words match{"match", "snake", "greedy", "random"};
  json(match + unhurried);
  const std::string damaged = read_file(folder / "arena.db").replace(8 * 4096, 4096, 4096, '\xAA');
  write_file(folder / "arena.db", damaged);
  for (const Words& command : {match, {"import", "chess", source_path("examples/results.csv")}})
    EXPECT_THAT(refused(1, command), HasSubstr("is damaged"));
  EXPECT_EQ(read_file(folder / "arena.db"), damaged);
}

TEST_F(Usage, AMistypedDatabaseIsNotTakenForAnEmptyOne) {
  for (const char* command : {"ratings snake", "matches", "tournaments", "bot list", "export"}) {
    EXPECT_THAT(run(split_words(command) + Words{"--db", "typo.db"}).err,
                HasSubstr("'typo.db', which does not exist"));
  }
}

TEST_F(Usage, TheFlagBeatsTheVariableForTheDatabase) {
  run({"match", "snake", "random", "random"}, {"env", "ARENA_DB=variable.db"});
  run({"match", "snake", "random", "random", "--db", "flag.db"}, {"env", "ARENA_DB=ignored.db"});
  EXPECT_TRUE(exists("variable.db") && exists("flag.db"));
  EXPECT_FALSE(exists("arena.db") || exists("ignored.db"));
}

TEST_F(Usage, TheReadmesBotPlays) {
  const std::string readme = read_file(source_path("README.md"));
  const auto begin = readme.find("```python\n") + 10;
  const std::string code = readme.substr(begin, readme.find("```", begin) - begin);
  EXPECT_EQ(lines_of(code).size(), 10);
  write_file(folder / "mine.py", code);
  const Json match = json(Words{"match", "doudizhu", "mine.py", "mine.py", "greedy"} + unhurried);
  EXPECT_EQ(column(match["seats"], "fault").dump(), "[null,null,null]");
}

}  // namespace
}  // namespace arena::testing
