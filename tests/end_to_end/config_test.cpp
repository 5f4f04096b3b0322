#include "tests/end_to_end/session.hpp"

namespace arena::testing {
namespace {

class Config : public Session {
 protected:
  std::string refusal_of(const std::string& text) const {
    write_file(folder / "t.toml", text);
    std::string message = refused(2, {"tournament", "--config", "t.toml"});
    EXPECT_FALSE(exists("arena.db"));
    return message;
  }
};

TEST_F(Config, TheExampleRunsFromAnywhereWithAClockForEachBot) {
  const Json tournament = json(
      {"tournament", "--config", source_path("examples/tournaments/swiss.toml"), "--rounds", "1"});
  EXPECT_EQ(tournament["format"], "swiss");
  EXPECT_EQ(tournament["matches"], 12) << "the command line wins";
  EXPECT_EQ(json({"replay", "1"})["options"]["walls"], 10);
  EXPECT_EQ(database().value<std::string>(R"(
      SELECT group_concat(clock, '; ') FROM (
        SELECT DISTINCT name || ' ' || move_ms || '+' || bank_ms AS clock
        FROM seats JOIN entrants ON id = entrant_id ORDER BY name))"),
            "greedy 500+0; hurried 20+1000; random 500+0; starter 500+0");
}

TEST_F(Config, AFileAsPeopleSaveItMeansTheSameAsTheFlags) {
  json(Words{"tournament", "snake", "greedy", "小明=random", "--seed", "5", "--rounds", "2",
             "--unrated"} +
       unhurried);
  write_file(folder / "event/t.toml",
             "\xEF\xBB\xBF# 春季赛\r\n\r\nGame = 'Snake'\r\nFORMAT = 'Round Robin'\r\nseed = "
             "5\r\nrounds = '2'\r\n"
             "Move_MS = 100_000\r\nunrated = true\r\ndb = 'results.db'\r\nbots = ['greedy', "
             "'小明=random']");
  json({"tournament", "--config", "event/t.toml"});
  EXPECT_EQ(content_of("event/results.db"), content_of("arena.db"));
  EXPECT_EQ(database("event/results.db").value<int>("SELECT max(rated) FROM matches"), 0);
}

TEST_F(Config, BotsOnTheCommandLineAreAdded) {
  write_file(folder / "t.toml", "game = 'snake'\nrounds = 1\nbots = ['greedy']");
  EXPECT_EQ(json({"tournament", "--config", "t.toml", "random"})["matches"], 2);
  EXPECT_EQ(json({"tournament", "--config", "t.toml", "wuxing", "random"})["game"], "wuxing");
}

TEST_F(Config, AMistakeIsRefusedWithItsLine) {
  const std::string sound = "game = 'snake'\nbots = ['greedy', 'random']\n";
  EXPECT_THAT(refusal_of(sound + "ronuds = 3"),
              HasSubstr("line 3: unknown key 'ronuds'; did you mean 'rounds'?"));
  EXPECT_THAT(refusal_of(sound + "rounds = 2.5"), HasSubstr("line 3: rounds takes a whole number"));
  EXPECT_THAT(refusal_of(sound + "rounds = [1]"),
              HasSubstr("line 3: 'rounds' takes a single value"));
  EXPECT_THAT(refusal_of(sound + "rounds = 2,5"), HasSubstr("line 3"));
  EXPECT_THAT(refusal_of(sound + "rounds = 1\nRounds = 2"), HasSubstr("is also set at"));
  EXPECT_THAT(refusal_of(sound + "unrated = 'maybe'"),
              HasSubstr("line 3: 'unrated' takes true or false"));
  EXPECT_THAT(refusal_of(sound + "[options]\nwals = 2"),
              AllOf(HasSubstr("line 4"), HasSubstr("'walls'")));
  EXPECT_THAT(refusal_of(sound + "# \xD0\xA1\xC3\xF7"), HasSubstr("line 3: this is not UTF-8"));
  EXPECT_THAT(refusal_of("game = 'snake'\n[[bots]]\ncomand = 'x'"),
              HasSubstr("line 3: unknown key 'comand'"));
  EXPECT_THAT(refusal_of("game = 'snake'\nbots = ['greedy',\n'./gone']"),
              HasSubstr("line 3: there is no program"));
  EXPECT_THAT(refusal_of(std::string(2 << 20, '#')), HasSubstr("over the limit of 1 MiB"));
}

}  // namespace
}  // namespace arena::testing
