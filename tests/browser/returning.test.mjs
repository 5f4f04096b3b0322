// Reloads, dropped connections, stand-ins, clocks and restarts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Arena, connectionErrors } from "./harness.mjs";
import {
  button,
  matchStarted,
  nextTurn,
  openPlayer,
  playBots,
  resign,
  resultBoard,
  visit,
} from "./playing.mjs";
import { relayTo } from "./relay.mjs";

const myTurn = (page) => page.locator(".play[data-my-turn=true]");

/** Bids high, passes where that is allowed, and otherwise plays the hint. */
async function playDoudizhu(page) {
  const turn = await myTurn(page).getAttribute("data-turn");
  if (await button(page, "Bid 3").isVisible()) await button(page, "Bid 3").click();
  else if (await button(page, "Pass").isEnabled()) await button(page, "Pass").click();
  else {
    await button(page, "Hint").click();
    await button(page, "Play").click();
  }
  await page.locator(`.play:not([data-turn="${turn}"])`).waitFor();
}

/** Moves for whichever of the pages has the turn, until `goal` shows. */
async function playUntil(pages, goal) {
  while (!(await goal.isVisible())) {
    for (const page of pages) if (await myTurn(page).isVisible()) await playDoudizhu(page);
  }
}

async function sitTogether(pages) {
  for (const page of pages) {
    await visit(page, "#/lobby?game=doudizhu");
    await page.locator("[name=game][value=doudizhu]:checked").waitFor();
    await button(page, "Join a table").click();
    await button(page, "I am ready").click();
  }
  return (await Promise.all(pages.map(matchStarted)))[0];
}

test("three play doudizhu; one drops, the stand-in plays, and it comes back", {
  timeout: 240_000,
}, async (t) => {
  const arena = new Arena(t);
  const { url, port } = await arena.serve("--grace-ms", 300, "--human-ms", 120_000);
  const relay = await relayTo(t, port);
  const mei = await openPlayer(t, url);
  const lin = await openPlayer(t, url, { name: "Lin" });
  const kai = await openPlayer(t, relay.url, { name: "Kai", tolerate: connectionErrors });
  const everyone = [mei, lin, kai];

  // Leaving before there is a landlord voids the deal.
  await sitTogether(everyone);
  await resign(lin);
  await mei.getByText("Someone left before the match had really begun.").waitFor();
  for (const page of everyone) await button(page, "Rematch").click();
  const [id] = await Promise.all(everyone.map(matchStarted));

  await playUntil(everyone, mei.locator(".play-moves").getByText("Bid 3"));
  relay.cut();
  await kai.getByText("Disconnected").waitFor();
  const standIn = mei.getByRole("list", { name: "Players" }).getByText("A stand-in plays");
  await standIn.waitFor();
  await playUntil([mei, lin], mei.locator(".play-moves").getByText("stand-in").first());

  relay.mend();
  await kai.evaluate(() => dispatchEvent(new Event("online")));
  await standIn.waitFor({ state: "detached" });
  await playUntil(everyone, kai.locator(".result-board"));

  const record = await arena.json("replay", id);
  const seat = record.seats.findIndex(({ bot }) => bot === "Kai");
  const byStandIn = record.steps.filter((step) => step.stand_in);
  assert.ok(byStandIn.length > 0 && byStandIn.every((step) => step.seat === seat));
  assert.equal(record.steps.findLast((step) => step.seat === seat).stand_in, undefined);
  assert.match(record.reason, /went out/);

  const { verdict, rows } = await resultBoard(kai);
  assert.equal(verdict, record.seats[seat].rank === 1 ? "You won" : "You lost");
  assert.equal(
    rows.find(([, name]) => name === "Kai")[2].replace("−", "-"),
    String(record.seats[seat].points),
  );
});

test("a reload returns to the same seat and position", async (t) => {
  const { url } = await new Arena(t).serve();
  const page = await openPlayer(t, url);
  const id = await playBots(page, "doudizhu", { seat: 2 });
  await nextTurn(page);
  const position = async () => [
    await myTurn(page).getAttribute("data-turn"),
    await page.getByRole("toolbar").ariaSnapshot(),
    await page.getByRole("list", { name: "Players" }).getByRole("listitem").allTextContents(),
  ];
  const before = await position();
  assert.match(before[2][2], /Mei/);

  await page.reload();
  assert.deepEqual(await position(), before);
  await page.getByRole("timer").waitFor();

  await visit(page, "#/matches");
  await page.getByRole("link", { name: "Back to the match" }).click();
  assert.equal(await matchStarted(page), id);
  await page.goto("about:blank");
  await page.goto(url);
  assert.equal(await matchStarted(page), id);
  await playDoudizhu(page);
});

test("a person who lets the clock run out loses, and is told why", async (t) => {
  const { url } = await new Arena(t).serve("--human-ms", 200);
  const page = await openPlayer(t, url);
  await visit(page, "#/new/wuxing");
  await button(page, "Start the match").click();
  assert.equal((await resultBoard(page)).verdict, "You lost");
  await page.getByText("You ran out of time").waitFor();

  await page.reload();
  await page.getByText("The match is over · You lost").waitFor();
});

test("a server that dies voids the match, and knows the person afterwards", async (t) => {
  const arena = new Arena(t);
  const server = await arena.serve();
  const page = await openPlayer(t, server.url, { tolerate: [...connectionErrors, /404/] });
  await playBots(page, "wuxing");

  await server.stop("SIGKILL");
  await page.getByText("Disconnected").waitFor();
  await arena.serve("--port", server.port);

  await page.getByText("as when the server is restarted").waitFor();
  await button(page, "Mei").waitFor();
  assert.deepEqual(await arena.json("matches"), []);
});
