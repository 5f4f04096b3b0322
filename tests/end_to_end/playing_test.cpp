#include "tests/end_to_end/session.hpp"

namespace arena::testing {
namespace {

using Playing = Session;

TEST_F(Playing, ATournamentIsPlayedStoredRatedAndVerified) {
  const Json tournament =
      json(Words{"tournament", "snake", "greedy", "random", starter, "--rounds", "100", "-j", "2"} +
           unhurried);
  EXPECT_EQ(tournament["status"], "finished");
  EXPECT_EQ(tournament["matches"], 600);
  EXPECT_EQ(tournament["steps"], database().value<int>("SELECT count(*) FROM steps").value());
  EXPECT_EQ(column(tournament["standings"], "bot").dump(), R"(["greedy","random","mine"])");
  EXPECT_EQ(column(tournament["standings"], "played").dump(), "[400,400,400]");
  EXPECT_EQ(json({"replay", "--verify"}).dump(), R"({"verified":600,"failed":[]})");

  const Json ratings = json({"ratings", "snake"});
  EXPECT_EQ(column(ratings, "bot"), column(tournament["standings"], "bot"));
  for (const char* field : {"elo", "running_elo"}) {
    const std::vector<double> values = column(ratings, field);
    EXPECT_NEAR(values[0] + values[1] + values[2], 4500, 0.01);
    EXPECT_GT(values[0], values[1]);
  }
  EXPECT_EQ(json({"tournaments"}), Json::array({tournament}));
  EXPECT_EQ(column(json({"matches", "--limit", "2"}), "id").dump(), "[600,599]");
  EXPECT_EQ(json({"matches", "--bot", "mine", "--tournament", "1", "--limit", "0"}).size(), 400);
  EXPECT_EQ(json({"matches", "--game", "doudizhu"}).size(), 0);
}

TEST_F(Playing, AMatchIsReportedInTheDocumentedShape) {
  const Json match = json(Words{"match", "snake", "greedy", starter, "--seed", "42"} + unhurried);
  EXPECT_EQ(match["id"], 1);
  EXPECT_EQ(match["seed"], 42);
  EXPECT_EQ(match["tournament"], nullptr);
  EXPECT_THAT(match["started_at"].get<std::string>(),
              ::testing::MatchesRegex("20..-..-..T..:..:..Z"));
  EXPECT_EQ(
      match["seats"][0].dump(),
      R"({"bot":"greedy","version":1,"team":0,"role":null,"rank":1,"points":1,"fault":null,"detail":null})");
  EXPECT_EQ(json({"matches"}), Json::array({match}));

  const Json replay = json({"replay", "1"});
  EXPECT_EQ(replay["frames"].size(), replay["steps"].size() / 2 + 1);
  EXPECT_EQ(replay["frames"][0]["snakes"].dump(), "[[[11,1]],[[1,12]]]");
  EXPECT_THAT(run({"replay", "1"}).out,
              AllOf(HasSubstr("Turn 0"), HasSubstr("# # #"), HasSubstr("greedy won")));
}

TEST_F(Playing, EveryHouseBotPlaysEveryGameCleanly) {
  for (const Json& game : json({"games"})) {
    const Json tournament =
        json(Words{"tournament", game["name"], "random", "greedy", starter, "--rounds", "1"} +
             unhurried);
    EXPECT_GE(tournament["matches"], 3);
    const Words seats(game["seats"]["min"].get<int>() - 1, "random");
    json(Words{"match", game["name"], "search"} + seats + unhurried);
  }
  EXPECT_EQ(database().value<int>("SELECT count(fault) FROM seats"), 0);
  EXPECT_EQ(json({"replay", "--verify"})["verified"], stored_matches());
}

TEST_F(Playing, AFaultIsAResultAndIsExplained) {
  const Output output = run(Words{"tournament", "doudizhu", "greedy", "random",
                                  unruly_entry("sloppy", {"Crashes", "exit"}), "--rounds", "1"} +
                            unhurried);
  EXPECT_EQ(output.code, 0);
  EXPECT_THAT(output.out, AllOf(HasSubstr("3 crash"), HasSubstr("exited with status 3")));
  EXPECT_THAT(run({"logs", "1"}).out, HasSubstr("out of ideas"));
  EXPECT_EQ(database().value<int>("SELECT min(rank) FROM seats WHERE fault IS NOT NULL"), 3);
  EXPECT_GT(database().value<int>("SELECT sum(stand_in) FROM steps"), 0);
  EXPECT_EQ(json({"replay", "--verify"})["verified"], 3);
}

TEST_F(Playing, NoProcessSeesOneDealFromTwoSeats) {
  json(Words{"tournament", "doudizhu", "greedy", unruly_entry("spy", {"Reused"}), "--rounds", "3",
             "-j", "1"} +
       unhurried);
  const std::string sittings =
      "SELECT DISTINCT seed, note, match_id, seat FROM steps JOIN matches ON id = match_id WHERE "
      "note NOT NULL";
  EXPECT_EQ(database().value<int>("SELECT count(*) FROM (" + sittings + ")"), 27);
  EXPECT_EQ(
      database().value<int>("SELECT count(DISTINCT seed || ' ' || note) FROM (" + sittings + ")"),
      27);
  EXPECT_EQ(database().value<int>("SELECT count(DISTINCT note) FROM steps"), 9);
}

TEST_F(Playing, VerifyCatchesAnAlteredRecord) {
  json(Words{"match", "snake", "greedy", "random"} + unhurried);
  EXPECT_EQ(json({"replay", "1", "--verify"})["verified"], true);
  database().run("UPDATE steps SET action = 'left' WHERE turn = 0 AND seat = 0");
  EXPECT_THAT(refused(1, {"replay", "1", "--verify"}),
              HasSubstr("match 1 does not agree with the rules"));
  EXPECT_EQ(run({"replay", "--verify"}).code, 1);
}

TEST_F(Playing, AChangedFileIsANewVersion) {
  const std::string code = read_file(source_path("examples/python/bot.py"));
  const auto version_with = [&](const std::string& comment) {
    write_file(folder / "my bot.py", code + comment);
    return json(Words{"match", "snake", "my bot.py", "random"} + unhurried)["seats"][0]["version"];
  };
  EXPECT_EQ(version_with(""), 1);
  EXPECT_EQ(version_with("# better"), 2);
  EXPECT_EQ(version_with(""), 1);
  EXPECT_EQ(json({"matches", "--bot", "my bot@2"}).size(), 1);
  EXPECT_THAT(run({"ratings", "snake"}).out,
              AllOf(HasSubstr("my bot@1"), Not(HasSubstr("random@"))));

  write_file(folder / "my bot.py", code + "# best");
  EXPECT_THAT(run(Words{"match", "snake", "my bot.py", "random"} + unhurried).err,
              AllOf(HasSubstr("my bot is a new version"), HasSubstr("my bot.py")));
}

TEST_F(Playing, UnratedAndClocklessMatchesStayOutOfTheRatings) {
  json(Words{"match", "snake", "greedy", "random", "--unrated"} + unhurried);
  json({"match", "snake", "greedy", unruly_entry("echo", {"Echo"}), "--move-ms", "0"});
  EXPECT_THAT(run({"logs", "2"}).out, HasSubstr(R"("time_ms":2147483647)"));
  EXPECT_EQ(json({"ratings", "snake"}), Json::array());
}

TEST_F(Playing, InputsCanBePipedIntoTheBot) {
  json(Words{"match", "doudizhu", "greedy", unruly_entry("echo", {"Echo"}), "random"} + unhurried);
  EXPECT_EQ(run({"replay", "1", "--seat", "1", "--inputs"}).out,
            json({"logs", "1"})[1]["log"].get<std::string>());
}

TEST_F(Playing, WatchingShowsWhatTheReplayShows) {
  const Output live = run(Words{"match", "snake", "greedy", "random", "--watch"} + unhurried);
  const std::string boards = live.err.substr(0, live.err.find("See every step"));
  EXPECT_THAT(boards, HasSubstr("Turn 0"));
  EXPECT_THAT(run({"replay", "1"}).out, HasSubstr(boards));
}

TEST_F(Playing, UsersTextCannotSteerTheTerminalOrBreakJson) {
  const std::string name = "\x1b[31m小明\xC2\x9B";
  const Output played =
      run(Words{"tournament", "snake", "greedy", unruly_entry(name, {"NotUtf8"}), "--rounds", "1"} +
          unhurried);
  EXPECT_THAT(played.out, HasSubstr(R"(\x1b[31m小明\x9b)"));
  for (const Words& command : {Words{"matches"},
                               {"tournaments", "1"},
                               {"ratings", "snake"},
                               {"replay", "1"},
                               {"logs", "1"}}) {
    for (const std::string& text : {run(command).out, run(command + Words{"--json"}).out}) {
      EXPECT_THAT(text,
                  AllOf(HasSubstr("小明"), Not(HasSubstr("\x1b")), Not(HasSubstr("\xC2\x9B"))));
    }
    EXPECT_FALSE(json(command).empty());
  }
  EXPECT_EQ(json({"export"})[0]["seats"][1]["bot"], name);
}

TEST_F(Playing, ATerminalShowsProgressWithTheTimeLeft) {
  const Words on_a_terminal{"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"};
  const Output output = run(Words{"tournament", "snake", "greedy",
                                  unruly_entry("slow", {"Sleeps", "0.1", "0"}), "--rounds", "3"} +
                                unhurried,
                            on_a_terminal);
  EXPECT_THAT(output.out, AllOf(::testing::ContainsRegex(R"(\[#+-+\] [1-5]/6 matches, .*s left)"),
                                HasSubstr("Faults")));
}

}  // namespace
}  // namespace arena::testing
