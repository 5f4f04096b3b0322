// Many tables at once, each client sending every action twice. What was sent is then compared
// with what was stored.
import { api, Client, startTable } from "../../bridge/client.mjs";
import { Arena, endFile } from "../../support/arena.mjs";
import { peakMegabytes, percentile, report } from "./figures.mjs";

async function play(client, seat) {
  const sent = [];
  const delays = [];
  for (let draw = seat + 1; ; ) {
    const turn = await client.next(["turn", "end", "void"]);
    if (turn.type !== "turn") return { sent, delays };
    draw = (draw * 48_271) % 2_147_483_647;
    const action = turn.legal[draw % turn.legal.length];
    const began = performance.now();
    client.act(turn, action);
    client.act(turn, action);
    sent.push(`${turn.turn} ${seat} ${action}`);
    await client.next("view", (view) => view.turn > turn.turn);
    delays.push(performance.now() - began);
  }
}

async function measure(count) {
  const server = await new Arena().serve("--human-ms", 60_000);
  const games = await api(server.url, "games");
  const tables = [];
  while (tables.length < count) {
    const { name: game, seats } = games[(tables.length + 1) % games.length];
    const clients = [];
    while (clients.length < seats.min)
      clients.push(await Client.enter(server.url, `table ${tables.length} seat ${clients.length}`));
    const [{ match }] = await startTable(clients, game);
    tables.push({ match, clients });
  }
  const atOnce = (await api(server.url, "live")).length;

  const began = performance.now();
  const results = await Promise.all(tables.map(({ clients }) => Promise.all(clients.map(play))));
  const seconds = (performance.now() - began) / 1000;

  let lost = 0;
  let extra = 0;
  for (const [index, { match }] of tables.entries()) {
    const unstored = new Set(results[index].flatMap(({ sent }) => sent));
    for (const { turn, seat, action } of (await api(server.url, `matches/${match}`)).steps) {
      if (!unstored.delete(`${turn} ${seat} ${action}`)) extra++;
    }
    lost += unstored.size;
  }
  const delays = results.flat().flatMap((result) => result.delays);
  return {
    isSound: lost === 0 && extra === 0 && atOnce === count,
    figures: {
      "matches at once": atOnce,
      actions: delays.length,
      lost,
      "applied twice": extra,
      "actions a second": Math.round(delays.length / seconds),
      "action to view, 99th percentile, ms": percentile(delays, 0.99),
      "server's peak memory, MB": peakMegabytes(server.child.pid),
    },
  };
}

try {
  report({ "1 table": await measure(1), "200 tables": await measure(200) });
} finally {
  await endFile();
}
