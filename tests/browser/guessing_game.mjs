// A plug-in game with no `text` and no legal list, whose options are of unusual kinds and names.
// Seat 0 names a number, and wins if that is the option `constructor`.
import { createInterface } from "node:readline";

const description = {
  protocol: 1,
  seats: { min: 2, max: 2 },
  lists_actions: false,
  options: { constructor: 0.5, setup: { grid: [[1, 2]] } },
};

let options;

function answer({ type, ...message }) {
  if (type === "describe") return description;
  if (type === "start") {
    options = message.options;
    return { public: options.setup, turns: [{ seat: 0, observation: options.setup }] };
  }
  const guess = Number(message.actions[0].action);
  if (Number.isNaN(guess)) return { illegal: [{ seat: 0, detail: "that is no number" }] };
  return { public: { guess }, result: { ranks: guess === options.constructor ? [1, 2] : [2, 1] } };
}

for await (const line of createInterface(process.stdin)) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
