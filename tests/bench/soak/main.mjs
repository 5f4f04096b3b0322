// Two long-running arenas under steady use and abuse, watched for growth. Takes the minutes to run.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { api, Client, eventually, unruly } from "../../bridge/client.mjs";
import { Arena, endFile, projectFolder } from "../../support/arena.mjs";
import { percentile } from "../bridge/figures.mjs";
import { Footprint } from "./footprint.mjs";
import { players, upload, viewers } from "./visitors.mjs";

const minutes = Number(process.argv[2] ?? 10);
assert.ok(minutes >= 1 && minutes <= 600, "Usage: node tests/bench/soak/main.mjs [MINUTES]");

const habits = (pidFile) => [
  ...["Plain", "Reused", "ReusedButExits", "ReusedThenIllegal", "Untidy", "NotUtf8", "Says 2 {"],
  ...["FloodsStderr", "Streams chatter", "EndlessLine", "NeverFlushes", "NeverReads"],
  ...["Crashes kill", "Crashes exit", "ClosesStdout", "AnswersAndExits", `Lingers ${pidFile}`],
];
const clock = ["--move-ms", 300];

/** A contest's server: a sandboxed ladder, uploads, players and viewers. */
async function startContest() {
  const arena = new Arena();
  cpSync(join(projectFolder, "tests/support/unruly_bot.py"), join(arena.folder, "fickle/bot.py"));
  const run = ["python3", "bot.py", "Fickle", ...habits("/tmp/pids")];
  arena.write("fickle/bot.toml", `run = ${JSON.stringify(run)}`);
  // It is entered on the first seed on which it behaves.
  let seed = 0;
  const add = ["bot", "add", "fickle", "fickle", "--game", "snake", ...clock];
  await eventually(() => arena.run(...add, "--seed", seed++).catch(() => null));

  const flags = ["--uploads", "--ladder", "snake", "--pace-ms", 2, "--grace-ms", 300, ...clock];
  const server = await arena.serve(...flags);
  let round = 0;
  const visit = async () => {
    round++;
    await Promise.all([
      players(server.url, round),
      viewers(server.url),
      round % 5 === 0 && upload(server.url, round),
    ]);
  };
  return { server, visit };
}

/** `arena ladder --serve`, with bots outside the sandbox. */
async function startLadder() {
  const arena = new Arena();
  const pidFile = arena.write("pids", "");
  const fickle = unruly("fickle", "Fickle", ...habits(pidFile).map((habit) => `'${habit}'`));
  const bots = ["random", "greedy", fickle];
  const flags = ["--serve", "--pace-ms", 2, "-j", 2, ...clock];
  const server = await arena.start("ladder", "snake", ...bots, ...flags);
  const detached = () => readFileSync(pidFile, "utf8").match(/\d+/g) ?? [];
  return { server, visit: () => viewers(server.url), detached };
}

/** Measures between visits, when only the ladder's own matches come and go. */
async function soak({ server, visit, detached = () => [] }) {
  const footprint = new Footprint(server.child.pid);
  const fifths = [];
  let visits = 0;
  while (fifths.length < 5) {
    const samples = [];
    for (const until = Date.now() + (minutes * 60_000) / 5; Date.now() < until; visits++) {
      await visit();
      await sleep(500);
      samples.push(footprint.measure());
    }
    const low = (name) => [
      name,
      percentile(
        samples.map((sample) => sample[name]),
        0.25,
      ),
    ];
    fifths.push(Object.fromEntries(Object.keys(samples[0]).map(low)));
  }
  const [{ id: matches }] = await api(server.url, "matches?limit=1");
  (await Client.connect(server.url)).send("lobby"); // One is still there when it stops.
  await server.stop();
  return { fifths, visits, matches, left: footprint.survivors(detached()) };
}

/** The first fifth fills pools and caches. After it, what is allowed is one match's worth. */
const allowance = { descriptors: 16, threads: 1, processes: 4, "memory, MB": 2 };

try {
  const runs = { serve: await startContest(), ladder: await startLadder() };
  const results = await Promise.all(Object.values(runs).map(soak));
  for (const [index, name] of Object.keys(runs).entries()) {
    const { fifths, visits, matches, left } = results[index];
    const grown = Object.keys(allowance).filter((k) => fifths[4][k] > fifths[1][k] + allowance[k]);
    console.log(`${name}: ${matches} matches and ${visits} waves of visitors`);
    console.table(Object.fromEntries(fifths.map((row, fifth) => [`fifth ${fifth + 1}`, row])));
    console.log(`Grown: ${grown.join(", ") || "nothing"}. Processes left: ${left.length}.\n`);
    if (grown.length > 0 || left.length > 0) process.exitCode = 1;
  }
} finally {
  await endFile();
}
