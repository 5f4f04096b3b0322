// How soon viewers of a live match get each frame: from the last bot's answer to its arrival.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import WebSocket from "ws";
import { Arena, endFile, program, projectFolder } from "../../support/arena.mjs";
import { peakMegabytes, percentile, report } from "./figures.mjs";

const bot = `slow='${process.execPath}' '${join(projectFolder, "tests/bench/bridge/slow_bot.mjs")}' '${join(dirname(program), "arena-bot")}'`;

async function watch(url, onFrame) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`);
  const viewer = { arrivals: [], disorders: 0, closed: once(socket, "close") };
  socket.on("message", (bytes) => {
    const turn = /^{"type":"frame","match":1,"turn":(\d+)/.exec(
      bytes.toString("latin1", 0, 50),
    )?.[1];
    if (turn === undefined) return;
    if (Number(turn) !== viewer.arrivals.length) viewer.disorders++;
    viewer.arrivals.push(Number(process.hrtime.bigint()));
    onFrame?.();
  });
  await once(socket, "open");
  socket.send('{"type":"watch","match":1,"from":0}');
  return viewer;
}

async function measure(count) {
  const arena = new Arena();
  const run = await arena.start(
    "match",
    "snake",
    bot,
    bot,
    "--serve",
    "--pace-ms",
    0,
    "--seed",
    1,
    "--option",
    "rows=21",
    "--option",
    "cols=22",
    "--move-ms",
    200,
    "--startup-ms",
    60_000,
  );
  let megabytes = 0;
  const viewers = [
    await watch(run.url, () => {
      megabytes = peakMegabytes(run.child.pid);
    }),
  ];
  while (viewers.length < count) viewers.push(await watch(run.url));
  arena.write("open", "");
  await Promise.all([run.exited, ...viewers.map((viewer) => viewer.closed)]);

  const answered = [];
  for (const line of readFileSync(join(arena.folder, "moves"), "utf8").trim().split("\n")) {
    const [turn, time] = line.split(" ").map(Number);
    answered[turn] = Math.max(answered[turn] ?? 0, time);
  }
  const { frames, seats } = await arena.json("replay", 1);
  const delays = viewers.flatMap(({ arrivals }) =>
    arrivals.slice(1).map((time, turn) => (time - answered[turn]) / 1e6),
  );
  const missed = viewers.reduce(
    (sum, v) => sum + frames.length - v.arrivals.length + v.disorders,
    0,
  );
  const faults = seats.filter((seat) => seat.fault).length;
  return {
    isSound: missed === 0 && faults === 0,
    figures: {
      "frames each": frames.length,
      "turns a second": (1e9 * (answered.length - 1)) / (answered.at(-1) - answered[0]),
      "missed or out of order": missed,
      "median delay, ms": percentile(delays, 0.5),
      "99th percentile, ms": percentile(delays, 0.99),
      "server's peak memory, MB": megabytes,
      "bots' faults": faults,
    },
  };
}

try {
  report({ "1 viewer": await measure(1), "1,000 viewers": await measure(1000) });
} finally {
  await endFile();
}
