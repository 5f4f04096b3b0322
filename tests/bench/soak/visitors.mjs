// Waves of visitors, polite and rude. Each wave leaves nobody connected.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { api, Client, eventually, http, startTable } from "../../bridge/client.mjs";
import { projectFolder } from "../../support/arena.mjs";

const games = ["snake", "doudizhu", "rps", "wuxing", "duel"];
const anyAction = ({ legal }) => legal[Math.floor(Math.random() * legal.length)];

/** Each is given a way to enter under a new name, and a game. */
const playerHabits = {
  async playsOut(enter, game) {
    const client = await enter();
    await startTable([client], game);
    await client.playOut(anyAction);
  },
  async resigns(enter, game) {
    const client = await enter();
    const [{ match }] = await startTable([client], game);
    client.send("action", { match, turn: 0, action: "nonsense" });
    client.send("resign", { match });
    await client.next(["end", "void"]);
  },
  async vanishes(enter, game) {
    const client = await enter();
    await startTable([client], game);
    await client.drop();
  },
  async leavesItToTheStandIn(enter) {
    const [stayer, leaver] = [await enter(), await enter()];
    await startTable([stayer, leaver], "doudizhu");
    await leaver.drop();
    await stayer.playOut(anyAction);
  },
  async comesBack(enter) {
    const [stayer, leaver] = [await enter(), await enter()];
    await startTable([stayer, leaver], "wuxing");
    await leaver.drop();
    const again = await enter({ token: leaver.token });
    await Promise.all([stayer.playOut(anyAction), again.playOut(anyAction)]);
  },
  async loiters(enter, game) {
    const [host, other] = [await enter(), await enter()];
    host.send("lobby");
    host.send("challenge", { name: other.welcome.name, game: "wuxing" });
    await other.next("challenge");
    host.send("open", { game });
    other.send("search", { game });
    await other.next("search");
  },
};

export async function players(url, round) {
  const clients = [];
  let names = 0;
  const enter = async (who = `guest ${round} ${names++}`) => {
    const client = await Client.enter(url, who);
    clients.push(client);
    return client;
  };
  await Promise.all(
    Object.values(playerHabits).map((habit, at) =>
      habit(enter, games[(round + at) % games.length]),
    ),
  );
  await Promise.all(clients.map((client) => client.drop()));
}

/** Each is given a connection, a stored match and the newest live one. */
const viewerHabits = {
  async watchesLive(client, _stored, live) {
    client.send("watch", { match: live, from: 0 });
    await client.next(["frame", "end", "void", "error"]);
  },
  async watchesRecord(client, stored) {
    client.send("watch", { match: stored, from: 0 });
    await client.next("end");
  },
  async neverReads(client, stored, live) {
    client.socket.pause();
    for (const match of [stored, live]) client.send("watch", { match, from: 0 });
  },
  async talksNonsense(client) {
    client.socket.send("[[[");
    await client.next("error");
    client.socket.send("x".repeat(100_000));
    await client.closed;
  },
  async floods(client) {
    for (let sent = 0; sent < 1000; sent++) client.send("unwatch", { match: sent });
    await client.closed;
  },
};

async function breaksOff(url) {
  const socket = connect(new URL(url).port, "127.0.0.1");
  await once(socket, "connect");
  socket.write("GET /api/matches HTTP/1.1\r\nHo", () => socket.resetAndDestroy());
  await once(socket, "close");
}

export async function viewers(url) {
  const { id: stored } = await eventually(async () => (await api(url, "matches?limit=20")).at(-1));
  const live = (await api(url, "live")).at(-1)?.id ?? stored;
  const pages = ["ratings/snake?history", "tournaments", "bots", `matches/${stored}`];
  await Promise.all([
    ...Object.values(viewerHabits).map(async (habit) => {
      const client = await Client.connect(url);
      await habit(client, stored, live);
      await client.drop();
    }),
    ...pages.map((page) => api(url, page)),
    http(url),
    http(`${url}/api/nothing`),
    breaksOff(url),
  ]);
}

const starter = readFileSync(join(projectFolder, "examples/python/bot.py"), "utf8");

/** Enters a bot, or fails to, and retires it again so that the ladder's field stays the same size. */
export async function upload(url, round) {
  const client = await Client.enter(url, `author ${round}`);
  const { token } = client;
  const isSound = round % 2 === 0;
  const body = `${isSound ? starter : "raise SystemExit(1)"}\n# ${round}\n`;
  const { id } = await api(url, `uploads?game=snake&name=bot${round}&file=bot.py`, { token, body });
  const status = await eventually(
    async () => /entered|refused/.exec((await api(url, `uploads/${id}`, { token })).status)?.[0],
  );
  if (!isSound) assert.equal(status, "refused");
  if (status === "entered")
    await api(url, `bots/snake/bot${round}/retire`, { token, method: "POST" });
  await client.drop();
}
