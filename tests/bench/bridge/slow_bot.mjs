// The house's greedy at ten moves a second. It starts once the file "open" exists, and notes in
// "moves" when it answered each turn.
import { spawn } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const greedy = spawn(process.argv[2], ["greedy"], { stdio: ["inherit", "pipe", "inherit"] });
for await (const line of createInterface(greedy.stdout)) {
  while (!existsSync("open")) await sleep(10);
  await sleep(100);
  const { turn } = JSON.parse(line);
  const now = process.hrtime.bigint();
  console.log(line);
  if (turn !== undefined) appendFileSync("moves", `${turn} ${now}\n`);
}
