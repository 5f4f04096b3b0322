#!/usr/bin/env node
// A starter bot for any game. Put your strategy in choose().
"use strict";

const readline = require("node:readline");

let seat = 0;
let dice = 1;

/** A whole number below `limit`. Unlike Math.random(), it repeats when the match's seed does. */
function randomBelow(limit) {
  dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
  return Math.floor((dice / 2 ** 32) * limit);
}

/** Returns one of `legal`. `arena games GAME` explains the observation. */
function choose(seat, observation, legal) {
  return legal[randomBelow(legal.length)];
}

function reply(message) {
  console.log(JSON.stringify(message));
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") {
    seat = message.seat;
    dice = message.seed;
    // "reuse" lets this process play the next match too, so reset any state here.
    reply({ ready: true, reuse: true });
  } else if (message.type === "turn") {
    const action = choose(seat, message.observation, message.legal ?? []);
    reply({ turn: message.turn, action });
  }
});
