// A program's side of the bridge, over real sockets.
import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { patienceMs, projectFolder } from "../support/arena.mjs";

export class Client {
  /** Everything received, and what no `next` has taken yet. */
  heard = [];
  unread = [];
  #wake = () => {};

  static async connect(url, options = {}) {
    const client = new Client(new WebSocket(`${url.replace("http", "ws")}/ws`, options));
    await once(client.socket, "open");
    return client;
  }

  /** `who` is a name, or the fields of `hello`. */
  static async enter(url, who) {
    const client = await Client.connect(url);
    client.send("hello", typeof who === "string" ? { name: who } : who);
    client.welcome = await client.next("welcome");
    client.token = client.welcome.token;
    return client;
  }

  constructor(socket) {
    this.socket = socket;
    this.closed = new Promise((done) => socket.on("close", done));
    socket.on("error", () => {});
    socket.on("close", () => this.#wake());
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      this.heard.push(message);
      this.unread.push(message);
      this.#wake();
    });
  }

  send(type, fields = {}) {
    this.socket.send(JSON.stringify({ type, ...fields }));
  }

  /** Takes the first unread message that has one of these types and passes the test. */
  async next(types, test = () => true) {
    const deadline = Date.now() + patienceMs;
    for (;;) {
      const at = this.unread.findIndex((m) => [types].flat().includes(m.type) && test(m));
      if (at >= 0) return this.unread.splice(at, 1)[0];
      if (Date.now() >= deadline || this.socket.readyState === WebSocket.CLOSED) {
        assert.fail(`No ${types} came, after ${JSON.stringify(this.unread.slice(-3))}`);
      }
      await new Promise((wake) => {
        this.#wake = wake;
        setTimeout(wake, deadline - Date.now()).unref();
      });
    }
  }

  /** Sends a message that should fail, and gives the error's code. */
  async refusal(type, fields) {
    this.send(type, fields);
    return (await this.next("error")).code;
  }

  act(turn, action = turn.legal[0]) {
    this.send("action", { match: turn.match, turn: turn.turn, action });
  }

  /** Answers every turn, and gives the `end` or `void`. */
  async playOut(choose = (turn) => turn.legal[0]) {
    for (;;) {
      const message = await this.next(["turn", "end", "void"]);
      if (message.type !== "turn") return message;
      this.act(message, choose(message));
    }
  }

  /** As a lost connection would. */
  async drop() {
    this.socket.terminate();
    await this.closed;
  }
}

/** Seats these clients at a new table in this order, and gives each one's `start`. */
export async function startTable([host, ...guests], game, more = {}) {
  host.send("open", { game, ...more });
  const { table } = await host.next("table", (m) => m.table?.status === "waiting");
  for (const guest of guests) {
    guest.send("join", { table: table.id });
    await guest.next("table", (m) => m.table?.id === table.id);
  }
  for (let seat = guests.length + 1; seat < table.seats.length; seat++) {
    host.send("seat_bot", { seat, bot: "random" });
  }
  for (const client of [host, ...guests]) client.send("ready", { ready: true });
  return Promise.all([host, ...guests].map((client) => client.next("start")));
}

/** Unlike `fetch`, it lets a test choose any header. */
export async function http(url, { token, body, method = body ? "POST" : "GET", headers } = {}) {
  const authorization = token ? { authorization: `Bearer ${token}` } : {};
  const sent = request(url, { method, agent: false, headers: { ...authorization, ...headers } });
  const [response] = await once(sent.end(body), "response");
  sent.on("error", () => {});
  let text = "";
  for await (const chunk of response.setEncoding("utf8")) text += chunk;
  const isJson = response.headers["content-type"] === "application/json";
  return {
    status: response.statusCode,
    headers: response.headers,
    body: isJson ? JSON.parse(text) : text,
  };
}

/** The body of a route that must answer. */
export async function api(url, path, options) {
  const { status, body } = await http(`${url}/api/${path}`, options);
  assert.ok(status < 300, `${path}: ${JSON.stringify(body)}`);
  return body;
}

/** Asks until the answer is truthy, and gives it. */
export async function eventually(ask) {
  for (const deadline = Date.now() + patienceMs; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`Never true: ${ask}`);
}

/** A BOT argument for one of the habits in unruly_bot.py. */
export function unruly(name, ...habit) {
  return `${name}=/usr/bin/python3 '${join(projectFolder, "tests/support/unruly_bot.py")}' ${habit.join(" ")}`;
}
