import assert from "node:assert/strict";
import { test } from "node:test";
import { takeDoudizhuTurn } from "./doudizhu-turn.mjs";
import { Arena, openPage, phone } from "./harness.mjs";
import { button, nextTurn, openPlayer, playBots, resign, resultBoard } from "./playing.mjs";

const arena = new Arena();
const { url } = await arena.serve("--human-ms", 600_000);
const still = { reducedMotion: "reduce" };

/** Waits for the result, and gives the person's actions as the referee stored them. */
async function storedActions(page, id, seat) {
  assert.match((await resultBoard(page)).verdict, /You won|You lost|A draw/);
  const { seats, steps } = await arena.json("replay", id);
  assert.equal(seats[seat].fault, null);
  return steps.filter((step) => step.seat === seat).map(({ action }) => action);
}

test("a person plays doudizhu to the end with hint and pass", async (t) => {
  const page = await openPlayer(t, url, { name: "Mei", ...still });
  const id = await playBots(page, "doudizhu", { opponents: ["greedy", "greedy"], seat: 1 });
  const pressed = [];
  while (await nextTurn(page)) pressed.push(await takeDoudizhuTurn(page));

  const buttonFor = (action) =>
    action === "pass" ? "Pass" : action.startsWith("bid") ? action.replace("b", "B") : "Play";
  assert.deepEqual((await storedActions(page, id, 1)).map(buttonFor), pressed);
  assert.match(await page.locator(".play-moves").innerText(), /greedy (Pass|Solo|Pair|Trio|Chain)/);
  assert.equal(await page.locator(".doudizhu .face-down").count(), 0, "every hand is shown");
});

test("doudizhu's cards are picked by sweep, click and keyboard", async (t) => {
  const page = await openPlayer(t, url, { name: "Kai", ...still });
  const hand = page.getByRole("toolbar", { name: "Your hand" });
  const cards = hand.getByRole("button");
  const picked = hand.getByRole("button", { pressed: true });

  // The landlord leads, and so may play any one card. A bot may bid 3 before the person can.
  for (;;) {
    await playBots(page, "doudizhu", { opponents: ["greedy", "greedy"] });
    await nextTurn(page);
    if ((await button(page, "Bid 3").count()) > 0) break;
    await resign(page);
    await resultBoard(page);
  }
  await button(page, "Bid 3").click();
  await nextTurn(page);
  assert.equal(await cards.count(), 20);
  assert.ok(await button(page, "Pass").isDisabled());

  const corner = { position: { x: 5, y: 30 } };
  await cards.nth(1).hover(corner);
  await page.mouse.down();
  await cards.nth(19).hover(corner);
  await page.mouse.up();
  assert.equal(await picked.count(), 19);
  assert.ok(await button(page, "Play").isDisabled(), "no play has 19 cards");
  await cards.nth(3).click(corner);
  assert.equal(await picked.count(), 18);
  await button(page, "Clear").click();
  assert.equal(await picked.count(), 0);

  await cards.first().focus();
  for (const key of ["End", "ArrowLeft", "Space"]) await page.keyboard.press(key);
  assert.equal(await cards.nth(18).getAttribute("aria-pressed"), "true");
  const rank = await picked.getAttribute("aria-label");
  await page.keyboard.press("Enter");
  await page.locator(".play-moves li", { hasText: `Kai Solo ${rank}` }).waitFor();
});

/** Picks a marked card if there is one, and presses on until the action is made. Gives its verb. */
async function takeDuelTurn(page, turn) {
  const asked = page.locator(`.play[data-turn="${turn}"][data-my-turn=true] .duel`);
  const cards = asked.locator("[data-mark]");
  const count = await cards.count();
  if (count > 0) await cards.nth(turn % count).tap();

  const buttons = asked.locator("[data-verb]");
  let verb = "attack";
  if ((await buttons.count()) > 0) {
    verb = await buttons.first().getAttribute("data-verb");
    await buttons.first().tap();
  }
  const targets = asked.locator("[data-mark=target]");
  while ((await targets.count()) > 0) await targets.last().tap();
  return verb === "direct" ? "attack" : verb.split(" ")[0];
}

test("a person plays a duel to the end on a phone", async (t) => {
  const page = await openPlayer(t, url, { name: "Lan", ...phone, ...still });
  const options = { deck0: "tide" };
  const id = await playBots(page, "duel", { opponents: ["greedy"], seat: 0, options });
  const verbs = [];
  for (let asked = await nextTurn(page); asked; asked = await nextTurn(page)) {
    verbs.push(await takeDuelTurn(page, asked.turn));
  }

  const actions = await storedActions(page, id, 0);
  assert.deepEqual(
    actions.map((action) => action.split(" ")[0]),
    verbs,
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a user's own duel cards are drawn and browsed, and their names stay text", async (t) => {
  const name = "<img src=x onerror=alert(1)> {card}";
  const ids = ["constructor", ...Array.from({ length: 13 }, (_, n) => `imp-${n}`)];
  const effects = [{ do: "damage", amount: 300 }];
  const card = {
    name,
    kind: "monster",
    level: 4,
    attack: 900,
    defence: 9,
    when: "summon",
    effects,
  };
  const file = JSON.stringify({
    cards: Object.fromEntries(ids.map((id, n) => [id, { ...card, attack: card.attack + n }])),
    decks: { imps: Object.fromEntries(ids.map((id) => [id, 3])) },
  });
  const options = ["--option", `cards=@${arena.write("imps.json", file)}`, "--option", "deck=imps"];
  const { id } = await arena.json("match", "duel", "greedy", "greedy", "--seed", 1, ...options);
  const { frames } = await arena.json("replay", id);
  const page = await openPage(t, `${url}/#/match/${id}?turn=${frames.length - 1}`, still);

  for (const [seat, { graveyard }] of frames.at(-1).sides.entries()) {
    assert.ok(graveyard.length > 0);
    await page.locator(`.duellist[data-seat="${seat}"] button`).click();
    const cards = page.locator(".piles .card-button");
    assert.equal(await cards.locator(".duel-art").count(), graveyard.length);
    await cards.first().click();
    const details = await page.getByRole("region", { name: "Card details" }).innerText();
    assert.ok(details.includes(name) && details.includes("On summon: Deal 300 damage."), details);
    await page.keyboard.press("Escape");
    assert.equal(await cards.count(), 0);
  }
  assert.equal(await page.locator(".duel img").count(), 0);
});
