import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { eventually } from "../bridge/client.mjs";
import { atEnd, program } from "../support/arena.mjs";
import { Arena, openPage } from "./harness.mjs";

/** Runs a program until the test ends, and gives a function for its stderr so far. */
function keepRunning(t, file, words, options) {
  const child = spawn(file, words, { ...options, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  atEnd(t, () => {
    child.kill("SIGKILL");
    return exited;
  });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  return () => errors;
}

test("a run's page shows its workers", async (t) => {
  const arena = new Arena(t);
  // Debian puts it where only root's PATH looks.
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const brokerLog = keepRunning(
    t,
    "nats-server",
    ["-js", "-a", "127.0.0.1", "-p", "-1", "-sd", arena.folder],
    { env },
  );
  const broker = await eventually(() => /client connections on (\S+)/.exec(brokerLog())?.[1]);
  const nats = ["--nats", `nats://${broker}`];
  const names = ["attic", "<b>cellar</b>"];
  for (const name of names)
    keepRunning(t, program, ["worker", ...nats, "-j", "1", "--name", name], arena.options);

  const { url } = await arena.start("ladder", "snake", "greedy", "random", "--serve", ...nats);
  const page = await openPage(t, `${url}/#/tournament/1`);
  for (const name of names) {
    const matches = page.getByRole("row").filter({ hasText: name }).locator("td").nth(1);
    assert.match(await matches.textContent(), /^[1-9]/);
  }
});
