// examples/remote/bot.py against the real server.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Arena, projectFolder } from "./harness.mjs";
import { relayTo } from "./relay.mjs";

// The system's Python, for which the system's packages are installed.
const python = process.env.ARENA_PYTHON ?? "/usr/bin/python3";

function runBot(...words) {
  const bot = join(projectFolder, "examples/remote/bot.py");
  return promisify(execFile)(python, [bot, ...words.map(String)], { timeout: 60_000 });
}

test("it plays a house bot, and comes back when its connection drops", async (t) => {
  const arena = new Arena(t);
  const { port } = await arena.serve();
  let hasDropped = false;
  const relay = await relayTo(t, port, (answer) => {
    if (hasDropped || !answer.includes('"type":"turn"')) return;
    hasDropped = true;
    relay.cut();
    relay.mend();
  });

  const { stdout, stderr } = await runBot(relay.url, "Robin", "wuxing", "--against", "greedy");

  const [match] = await arena.json("matches");
  assert.match(stderr, new RegExp(`Back in match ${match.id}`));
  const seat = match.seats.find(({ bot }) => bot === "Robin");
  assert.match(stdout, new RegExp(`^Match ${match.id}: rank ${seat.rank},`));
  assert.match(match.reason, /all captured|ply limit/);
});

test("two find each other by quick match, and one keeps its name in a file", async (t) => {
  const arena = new Arena(t);
  const { url } = await arena.serve("--join-code", "sesame");
  const tokenFile = join(arena.folder, "robin.token");
  const search = (name, ...more) =>
    runBot(url, name, "snake", "--join-code", "sesame", "--matches", 2, ...more);

  await Promise.all([search("Robin", "--token-file", tokenFile), search("小明")]);

  const players = (await arena.json("matches")).map(({ seats }) => seats.map(({ bot }) => bot));
  assert.deepEqual(
    players.map((names) => names.sort()),
    Array(2).fill(["Robin", "小明"]),
  );
  assert.equal(statSync(tokenFile).mode & 0o077, 0);
  await assert.rejects(search("Robin"), { code: 1, stderr: /name_taken/ });
  const again = await runBot(
    url,
    "Robin",
    "snake",
    "--against",
    "random",
    "--token-file",
    tokenFile,
  );
  assert.match(again.stdout, /^Match \d+: rank/);
});
