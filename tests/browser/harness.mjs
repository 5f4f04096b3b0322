// The real program on a scratch database, and pages in the system's Chromium.
//
//   test("…", async (t) => {
//     const arena = new Arena(t);
//     const { id } = await arena.json("match", "snake", "greedy", "random");
//     const { url } = await arena.serve();
//     const page = await openPage(t, `${url}/#/match/${id}`);
//   });
//
// ARENA_PROGRAM and ARENA_CHROMIUM name the programs. ARENA_WEB_DIR is passed on to the server.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

export const projectFolder = fileURLToPath(new URL("../..", import.meta.url));
export const phone = { viewport: { width: 375, height: 720 }, hasTouch: true };

const program = resolve(process.env.ARENA_PROGRAM ?? join(projectFolder, "build/bin/arena"));
/** Only a failing test waits this long. */
const patienceMs = 60_000;

let browser;
after(async () => (await browser)?.close());

const endings = new WeakMap();

/**
 * Runs `undo` when the test ends, last registered first, so that pages close before their server.
 * For `t`, null means the whole file.
 */
function atEnd(t, undo) {
  const scope = t ?? atEnd;
  if (!endings.has(scope)) endings.set(scope, []);
  endings.get(scope).unshift(undo);
  if (t && endings.get(scope).length === 1) t.after(() => end(scope));
}

async function end(scope) {
  const failures = [];
  for (const undo of endings.get(scope) ?? []) await undo().catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
after(() => end(atEnd));

/** A scratch folder with a database. It lasts for the test `t`, or without one for the file. */
export class Arena {
  constructor(t = null) {
    this.t = t;
    this.folder = mkdtempSync(join(tmpdir(), "arena-browser-"));
    this.options = {
      cwd: this.folder,
      env: { ...process.env, ARENA_DB: join(this.folder, "arena.db") },
    };
    atEnd(t, async () => rmSync(this.folder, { recursive: true, force: true }));
  }

  /** Writes a file into the folder, and gives its path. */
  write(name, content) {
    const path = join(this.folder, name);
    writeFileSync(path, content);
    return path;
  }

  /** Runs a command to its end, and gives its stdout. */
  async run(...words) {
    const options = { ...this.options, maxBuffer: 1 << 28 };
    return (await promisify(execFile)(program, words.map(String), options)).stdout;
  }

  async json(...words) {
    return JSON.parse(await this.run(...words, "--json"));
  }

  /** Starts `arena serve`, on a free port unless one is given. */
  serve(...flags) {
    return this.start("serve", ...(flags.includes("--port") ? [] : ["--port", 0]), ...flags);
  }

  /** Starts a command that serves, and waits until it listens. `url` has no final slash. */
  async start(...words) {
    const stdio = ["ignore", "pipe", "pipe"];
    const child = spawn(program, words.map(String), { ...this.options, stdio });
    const exited = once(child, "exit");
    const stop = async (signal = "SIGTERM") => {
      child.kill(signal);
      await exited;
    };
    atEnd(this.t, () => stop("SIGKILL"));

    let output = "";
    const url = await new Promise((listening, failed) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          output += text;
          const found = /Listening on (http\S+?)\/?\s/.exec(output);
          if (found) listening(found[1]);
        });
      }
      exited.then(() => failed(new Error(`arena ${words.join(" ")} ended:\n${output}`)), failed);
    });
    return { url, port: new URL(url).port, child, exited, stop, output: () => output };
  }
}

/**
 * Opens `url` as a new person, with storage of their own. The test fails on any uncaught error,
 * console error or breach of the content security policy that no pattern in `tolerate` matches.
 * Other options go to Playwright's `newContext`.
 */
export async function openPage(t, url, { tolerate = [], ...options } = {}) {
  browser ??= chromium.launch({
    executablePath: process.env.ARENA_CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu"],
  });
  const context = await (await browser).newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    ...options,
  });
  context.setDefaultTimeout(patienceMs);

  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? String(thrown.error())));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
  atEnd(t, async () => {
    await context.close();
    const unexpected = errors.filter((error) => !tolerate.some((pattern) => pattern.test(error)));
    assert.deepEqual(unexpected, [], "The page reported errors");
  });

  const page = await context.newPage();
  await page.goto(url);
  return page;
}

/** What Chromium reports while a server is down, for `tolerate`. */
export const connectionErrors = [/WebSocket connection to .* failed/, /net::ERR_/];
