// Runs on workers, when nothing goes wrong.

#include "tests/cluster/cluster_session.hpp"

namespace arena::testing {
namespace {

class OnWorkers : public ClusterSession {
 protected:
  /// To both databases, since the run is compared with a local one.
  void submit(const std::string& name, const std::filesystem::path& path,
              const Words& flags = {"--game", "snake"}) const {
    json(Words{"bot", "add", name, path} + flags + unhurried);
    json({"backup", "local.db"});
  }
};

TEST_F(OnWorkers, ThreeWorkersStoreTheMatchesOfALocalRunAndAreEachCredited) {
  const Words swiss =
      held_tournament(4) +
      Words{"greedy", unruly_entry("bad", {"Crashes"}), "--format", "swiss", "--swiss-rounds", "3"};
  Running coordinator = coordinate(swiss);
  const std::array workers{held_worker("a"), held_worker("b"), held_worker("小明")};
  for (const char* name : {"a", "b", "小明"}) release(name);
  const Json result = finish(coordinator);
  expect_same_as_local(swiss);

  ASSERT_EQ(column(result["workers"], "name"), Json({"a", "b", "小明"}));
  int faults = 0;
  for (const Json& worker : result["workers"]) {
    EXPECT_EQ(worker["matches"], played_by(worker["name"]));
    EXPECT_GT(worker["per_second"], 0);
    EXPECT_GT(worker["mean_micros"], 0);
    faults += worker["faults"].get<int>();
  }
  EXPECT_EQ(faults, 24);
  EXPECT_THAT(column(json({"matches", "--limit", "0"}), "worker"), ::testing::Contains("小明"));
  EXPECT_THAT(run({"tournaments", "1"}).out, AllOf(HasSubstr("Per second"), HasSubstr("小明")));

  EXPECT_EQ(json({"matches", "--db", "local.db"})[0].at("worker"), nullptr);
  EXPECT_FALSE(json({"tournaments", "1", "--db", "local.db"}).contains("workers"));
}

TEST_F(OnWorkers, OneWorkerServesATestAndALadderAtOnce) {
  const Running only = worker("only");
  const Words sprt =
      Words{"sprt", "wuxing", "greedy", "random", "--elo1", "100", "--seed", "2"} + unhurried;
  Running test = coordinate(sprt);
  Running ladder = coordinate(Words{"ladder", "rps", "greedy", "random", "twin=random", "--seats",
                                    "2", "--max-matches", "12", "--db", "ladder.db"} +
                              unhurried);
  EXPECT_EQ(finish(ladder)["workers"][0]["matches"], 12);
  const Json remote = finish(test);
  const Json local = json(sprt + Words{"--db", "local.db"});
  EXPECT_EQ(remote["verdict"], "H1");
  EXPECT_EQ(remote["counts"], local["counts"]);
}

TEST_F(OnWorkers, ASubmittedBotIsFetchedOnceAndSandboxedAndLargeThingsGoInParts) {
  write_file(folder / "small.conf", "max_payload: 8192\n");
  server.emplace(Words{"-js", "-c", folder / "small.conf"});
  write_file(folder / "secret", "");
  std::filesystem::create_directory(folder / "big");
  write_file(folder / "big/weights", std::string(1'500'000, '\xff'));
  write_file(folder / "big/main.py",
             "import os, sys\n"
             "print('sees', os.path.exists('" +
                 (folder / "secret").native() +
                 "'),\n"
                 "      os.path.getsize('weights'), 'x' * 20000, file=sys.stderr)\n" +
                 read_file(source_path("examples/python/bot.py")));
  submit("big", folder / "big");

  const Words tournament =
      Words{"tournament", "snake", "big", "random", "--rounds", "2", "--seed", "1"} + unhurried;
  const Running wary = worker("wary", {});
  // How far a worker trusts a bot is not for the coordinator to say.
  Running coordinator = coordinate(tournament + Words{"--trusted"});
  finish(coordinator);
  expect_same_as_local(tournament);
  EXPECT_THAT(database()
                  .value<std::string>(R"(
          SELECT group_concat(text) FROM logs JOIN matches ON id = match_id WHERE worker = 'wary')")
                  .value(),
              HasSubstr("sees False 1500000 " + std::string(20'000, 'x')));

  Running again = coordinate(tournament);
  finish(again);
  EXPECT_THAT(lines_of(wary.errors_so_far()), ::testing::Contains(HasSubstr("Fetching")).Times(1));
}

TEST_F(OnWorkers, APlugInGameIsFetchedAndSandboxedAndItsFramesComeBack) {
  std::string program = read_file(source_path("examples/connect-four/game.py"));
  program.insert(program.find("import json"),
                 "import os\nassert 'HOLD' not in os.environ, 'outside the sandbox'\n");
  write_file(folder / "game.py", program);
  json({"game", "add", "four", "game.py"});
  json({"backup", "local.db"});
  std::filesystem::remove(folder / "game.py");

  const Words tournament =
      Words{"tournament", "four", "random", "twin=random", "--rounds", "1", "--seed", "1"} +
      unhurried;
  const Running wary = worker("wary", {});
  Running coordinator = coordinate(tournament);
  EXPECT_EQ(finish(coordinator)["workers"][0]["matches"], 2);
  expect_same_as_local(tournament);
  const Json frames = json({"replay", "1", "--verify"})["frames"];
  EXPECT_GT(frames.size(), 7);
  EXPECT_EQ(frames, json({"replay", "1", "--db", "local.db"})["frames"]);
}

TEST_F(OnWorkers, ABotzoneBotKeepsItsProtocolAndTheRunItsSettings) {
  write_file(folder / "zone.py", R"(import json, os, sys
print("cores", len(os.sched_getaffinity(0)), file=sys.stderr)
turn = len(json.loads(sys.stdin.read())["requests"])
print(json.dumps({"response": {"direction": turn % 4}}))
)");
  submit("zone", folder / "zone.py", {"--game", "snake", "--protocol", "botzone"});
  const Words tournament = Words{"tournament", "snake",   "zone", "random",    "--rounds",
                                 "1",          "--steps", "none", "--affinity"} +
                           unhurried;
  // With a slot for each core, each is pinned to one.
  const Running wary = worker("wary", {"-j", std::to_string(available_cores())});
  Running coordinator = coordinate(tournament);
  const Json result = finish(coordinator);
  EXPECT_EQ(result["workers"][0]["faults"], 0);
  EXPECT_GE(result["steps"], 4);
  const auto on_worker = [&](const std::string& what, const std::string& table) {
    return database().value<std::string>("SELECT " + what + " FROM " + table +
                                         " JOIN matches ON id = match_id WHERE worker = 'wary'");
  };
  EXPECT_EQ(on_worker("count(*)", "steps"), "0");
  EXPECT_THAT(on_worker("text", "logs").value(), HasSubstr("cores 1\n"));
}

TEST_F(OnWorkers, AKobBotAndABotzoneJudgePlayAsTheyDoLocally) {
  write_file(folder / "king.sh", R"sh([ "$1" = "$(cat input.txt)" ] && echo 0)sh");
  write_file(folder / "zone.sh", R"(echo '{"response":{"sum":2}}')");
  write_file(folder / "judge.py", read_file(source_path("tests/plug_in/judge.py")));
  json({"game", "add", "sums", "python3 judge.py 2", "--protocol", "botzone", "--seats", "2"});
  json(Words{"bot", "add", "zone", "zone.sh", "--game", "sums", "--protocol", "botzone"} +
       unhurried);
  submit("king", folder / "king.sh", {"--game", "snake", "--protocol", "kob"});

  const Running wary = worker("wary", {});
  for (const Words& entry :
       {Words{"snake", "king", "random"}, Words{"sums", "zone", "twin=zone"}}) {
    const Words tournament =
        Words{"tournament", "--rounds", "1", "--seed", "1"} + entry + unhurried;
    Running coordinator = coordinate(tournament);
    const Json workers = finish(coordinator)["workers"];
    EXPECT_EQ(workers[0]["matches"], 2);
    EXPECT_EQ(workers[0]["faults"], 0);
    expect_same_as_local(tournament);
  }
}

TEST_F(OnWorkers, TheFirstInterruptFinishesTheRunningMatchAndResumeNeedsNoBroker) {
  Running coordinator = coordinate(held_tournament(50));
  const HeldWorker only = held_worker("only");
  coordinator.signal(SIGINT);
  await_message(coordinator, "Continue with: arena resume 1 --nats " + server->url());
  release("only");
  EXPECT_EQ(coordinator.wait().code, 130);
  EXPECT_GE(played_by("only"), 1);
  await_message(only, "Leaving tournament 1");

  json({"resume", "1"});
  expect_same_as_local(held_tournament(50));
}

TEST_F(OnWorkers, AWorkerLeavesWithItsMatchFinishedOrHandedBack) {
  // The lease outlasts the test, so only the worker's own word can free its fixture.
  Running coordinator =
      start(held_tournament(2) + Words{"--nats", server->url(), "--lease-ms", "3600000", "--json"});
  HeldWorker polite = held_worker("polite");
  HeldWorker hasty = held_worker("hasty");
  polite.signal(SIGINT);
  await_message(polite, "Finishing");
  release("polite");
  hasty.signal(SIGTERM);
  EXPECT_EQ(polite.wait().code, 130);
  EXPECT_EQ(hasty.wait().code, 130);

  const Running last = worker("last");
  finish(coordinator);
  EXPECT_EQ(played_by("polite"), 1);
  EXPECT_EQ(played_by("last"), 3);
}

TEST_F(OnWorkers, ATerminalShowsTheWorkersBelowTheProgress) {
  const Words command =
      Words{built_program("arena")} + held_tournament(1) + Words{"--nats", server->url()};
  const Running terminal(
      {Words{python(), "-c", "import os, pty, sys; os.dup2(2, 1); pty.spawn(sys.argv[1:])"} +
           command,
       folder.path()});
  await_message(terminal, "Waiting for workers");
  const HeldWorker only = held_worker("only");
  await_message(terminal, "Worker  Slots  Matches  Per second  Mean move  Faults");
  await_message(terminal, "only        1        0");
}

}  // namespace
}  // namespace arena::testing
