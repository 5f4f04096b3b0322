// Uploads and the organiser's page.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { Arena, connectionErrors, openPage, projectFolder } from "./harness.mjs";
import { button, confirm, openPlayer, visit } from "./playing.mjs";

const starter = join(projectFolder, "examples/python/bot.py");
const refusals = [/status of 4\d\d/];

async function uploadStarter(page, name) {
  await visit(page, "#/upload?game=snake");
  await page.getByLabel("The bot's name").fill(name);
  await page.locator("[type=file]").setInputFiles(starter);
  await button(page, "Submit").click();
}

test("a bot goes from upload to leaderboard, and only its owner has it", async (t) => {
  const { url } = await new Arena(t).serve("--uploads", "--ladder", "snake");
  const mei = await openPlayer(t, url);
  await uploadStarter(mei, "noodle");
  await mei.getByText("Version 1 is entered.").waitFor();

  const kai = await openPlayer(t, url, { name: "Kai", tolerate: refusals });
  await uploadStarter(kai, "noodle");
  await kai.getByRole("alert").waitFor();
  await kai.getByLabel("The bot's name").fill("ribbon");
  await kai.getByLabel("Paste the source").check();
  await kai.locator("[name=source]").fill("print('<i>oops</i>' +)");
  await button(kai, "Submit").click();
  await kai.getByText("It was not entered.").waitFor();
  await kai.locator("pre", { hasText: "SyntaxError" }).waitFor();
  // This one ignores our protocol, so it passes only if its format reaches the server.
  await kai.getByLabel("Written for").selectOption("kob");
  await kai.locator("[name=source]").fill("print(0)");
  await button(kai, "Submit").click();
  await kai.getByText("Version 1 is entered.").waitFor();

  await mei.getByRole("main").getByRole("link", { name: "Leaderboard" }).click();
  await mei.getByRole("table").getByRole("link", { name: "noodle" }).click();
  await mei.getByText("bot.py").click();
  await mei.getByText("def choose(").waitFor();
  await visit(kai, "#/bot/snake/noodle");
  await kai.getByText("by Mei").waitFor();
  assert.equal(await kai.getByText("Source of version").count(), 0);

  await mei.getByRole("link", { name: "New version" }).click();
  await mei.getByLabel("Paste the source").check();
  await mei.getByLabel("Language").selectOption("JavaScript");
  await button(mei, "Use the starter").click();
  await button(mei, "Submit").click();
  await mei.getByText("Version 2 is entered.").waitFor();
  await mei.getByRole("link", { name: "Its page" }).click();
  await confirm(mei, "Retire");
  await button(mei, "Retire").waitFor({ state: "detached" });
});

test("the organiser retires a bot, bars and unbars a person, and reissues a token", async (t) => {
  const key = "a-key-for-this-test";
  const arena = new Arena(t);
  arena.options.env.ARENA_ORGANISER_KEY = key;
  const { url } = await arena.serve("--uploads");
  const tolerate = [...refusals, ...connectionErrors];
  const mei = await openPlayer(t, url, { tolerate });
  await uploadStarter(mei, "noodle");
  await mei.getByText("Version 1 is entered.").waitFor();

  const organiser = await openPage(t, `${url}/#/organiser?key=not-the-key`, { tolerate });
  await organiser.getByText("That is not this server's key").waitFor();
  await organiser.goto(`${url}/#/organiser?key=${key}`);
  const person = organiser.getByRole("region", { name: "People" }).getByRole("listitem");
  await person.getByText("Mei").waitFor();
  assert.equal(organiser.url(), `${url}/#/organiser`);

  await confirm(organiser, "Retire");
  await organiser.getByText("retired").waitFor();
  assert.equal((await arena.json("bot", "list"))[0].status, "retired");

  await confirm(person, "Bar");
  await button(mei, "Barred").waitFor();
  await mei.reload();
  await button(mei, "Barred").click();
  await mei.getByRole("dialog").getByText("The organiser has barred you").waitFor();
  await button(person, "Unbar").click();
  await button(person, "Bar").waitFor();
  await button(mei, "Check again").click();
  await button(mei, "Mei").waitFor();
  await mei.keyboard.press("Escape");

  await confirm(person, "New token");
  const token = await organiser.getByLabel("Token", { exact: true }).inputValue();
  await mei.getByText("This server does not know that token").waitFor();
  await button(mei, "Pick a name").click();
  await button(mei, "I have a token").click();
  await mei.getByLabel("Token", { exact: true }).fill(` ${token} `);
  await mei.keyboard.press("Enter");
  await button(mei, "Mei").waitFor();
  await mei.getByRole("region", { name: "Entered" }).getByText("noodle").waitFor();
});
