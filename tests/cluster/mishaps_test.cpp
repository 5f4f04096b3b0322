// Whatever dies or stalls, each fixture is stored exactly once.

#include <thread>

#include "tests/cluster/cluster_session.hpp"

namespace arena::testing {
namespace {

class Mishaps : public ClusterSession {
 protected:
  const Words tournament = held_tournament(10);

  void expect_run_survives_restart(bool with_its_disk) {
    Running coordinator = coordinate(tournament);
    const std::array workers{held_worker("a"), held_worker("b"), held_worker("c")};
    server->kill();
    await_message(coordinator, "the run waits");
    release("a");  // Its result has nowhere to go yet.
    if (!with_its_disk) server->wipe_disk();
    server->start();
    await_matches(5);
    release("b");
    release("c");
    finish(coordinator);
    expect_same_as_local(tournament);
  }
};

TEST_F(Mishaps, AKilledWorkersFixtureGoesToAnother) {
  Running coordinator = coordinate(tournament);
  const HeldWorker doomed = held_worker("doomed");
  const std::array others{worker("a"), worker("b")};
  await_matches(1);
  doomed.signal(SIGKILL);
  finish(coordinator);
  EXPECT_EQ(played_by("doomed"), 0);
  expect_same_as_local(tournament);
}

TEST_F(Mishaps, AFrozenWorkerLosesItsLeaseWhileALongMatchKeepsItsOwn) {
  Running coordinator = coordinate(tournament);
  const HeldWorker patient = held_worker("patient");
  const HeldWorker frozen = held_worker("frozen");
  frozen.signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(1200));  // Past its lease.
  const Running quick = worker("quick");
  await_matches(19);

  release("frozen");
  frozen.signal(SIGCONT);
  await_message(frozen, "is void, because this worker stood still");
  EXPECT_EQ(stored_matches(), 19);
  release("patient");
  finish(coordinator);
  EXPECT_EQ(played_by("patient"), 1);
  EXPECT_EQ(played_by("quick"), 19);
  expect_same_as_local(tournament);
}

TEST_F(Mishaps, TheBrokerRestarts) { expect_run_survives_restart(true); }

TEST_F(Mishaps, TheBrokerComesBackEmpty) { expect_run_survives_restart(false); }

TEST_F(Mishaps, TheCoordinatorIsKilledAndResumed) {
  Running first = coordinate(tournament);
  const std::array workers{held_worker("a"), held_worker("b"), held_worker("c")};
  release("a");
  await_matches(3);
  first.signal(SIGKILL);
  first.wait();
  release("b");

  Running second = coordinate({"resume", "1"});
  await_matches(19);
  release("c");
  finish(second);
  expect_same_as_local(tournament);
}

TEST_F(Mishaps, AResultStaysWithTheBrokerUntilItIsCommitted) {
  Impostor onlooker(*server);
  Running first = coordinate(held_tournament(1));
  const cluster::Queue results = cluster::results_queue(onlooker.await_run().run);
  {
    const std::array workers{held_worker("a"), held_worker("b")};
    sql::Connection lock = database();
    lock.run("BEGIN IMMEDIATE");
    release("a");
    release("b");
    await_message(first, "waiting");
    EXPECT_TRUE(eventually([&] { return onlooker.broker.size(results) >= 2; }));
    first.signal(SIGKILL);
    first.wait();
  }
  EXPECT_EQ(stored_matches(), 0);

  Running second = coordinate({"resume", "1"});  // No worker is left.
  finish(second);
  expect_same_as_local(held_tournament(1));
  EXPECT_THROW(onlooker.broker.size(results), cluster::BrokerError);
}

TEST_F(Mishaps, OnlyTheFirstSoundResultCounts) {
  Impostor rogue(*server);
  Running coordinator = coordinate(held_tournament(1));
  const cluster::Announcement run = rogue.await_run();
  const cluster::Message order =
      rogue.broker.read(cluster::orders_queue(run.run)).take(1, Impostor::patience).at(0);
  const auto answer = [&](const std::string& name, std::uint64_t seed) {
    cluster::Result result{.worker = name};
    result.match.record = {.seed = seed, .seats = {{}, {}}};
    rogue.answer(run, order, result.encode());
  };
  const std::uint64_t seed = cluster::Order::decode(order.bytes).seed;
  rogue.broker.enqueue(cluster::results_queue(run.run), "not a part");
  rogue.answer(run, order, "not a result");
  answer("mistaken", seed + 1);
  answer("first", seed);
  answer("second", seed);
  await_matches(1);
  answer("late", seed);

  const Running sound = worker("sound");
  EXPECT_EQ(column(finish(coordinator)["workers"], "name"), Json({"first", "sound"}));
  EXPECT_EQ(stored_matches(), 2);
}

TEST_F(Mishaps, AFixtureThatKeepsFailingIsReportedAndCanBeResumed) {
  Running coordinator = coordinate(held_tournament(1));
  const Running broken = worker("broken", {"--allow-commands", "-j", "2"}, {"BREAK=1"});
  const Output output = coordinator.wait();
  EXPECT_EQ(output.code, 1);
  EXPECT_THAT(output.err, AllOf(HasSubstr("keeps failing; worker 'broken' says"),
                                HasSubstr("No bot is blamed")));
  EXPECT_EQ(stored_matches(), 0);
  EXPECT_EQ(json({"resume", "1"})["matches"], 2);
}

TEST_F(Mishaps, AFixtureThatNoWorkerSurvivesIsReported) {
  Impostor dying(*server);
  Running coordinator =
      start(held_tournament(1) + Words{"--nats", server->url(), "--lease-ms", "100000"});
  cluster::QueueReader orders = dying.broker.read(cluster::orders_queue(dying.await_run().run));
  for (std::uint64_t deliveries = 0; deliveries < 8;) {
    const cluster::Message order = orders.take(1, Impostor::patience).at(0);
    deliveries = order.deliveries;
    dying.broker.end_lease(order, {});
  }
  const Running next = worker("next");
  const Output output = coordinator.wait();
  EXPECT_EQ(output.code, 1);
  EXPECT_THAT(output.err, HasSubstr("handed out 8 times"));
}

TEST_F(Mishaps, OneBrokenWorkerDoesNotStopTheRun) {
  Running coordinator = coordinate(held_tournament(2));
  const HeldWorker sound = held_worker("sound");
  const Running broken = worker("broken", {"--allow-commands"}, {"BREAK=1"});
  await_message(coordinator, "a match is void on worker 'broken'");
  release("sound");
  finish(coordinator);
  expect_same_as_local(held_tournament(2));
}

}  // namespace
}  // namespace arena::testing
