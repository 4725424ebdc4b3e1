// Rungs at the table, and the site's ratings and figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "qipai";
import {
  button,
  change,
  embed,
  event,
  newPage,
  onTable,
  PHONE,
  playFirst,
  recordOf,
  resign,
  settled,
  site,
  slow,
  texts,
  visit,
} from "./harness.js";

/** Runs in the page. */
async function followHints(table) {
  const next = (name) => new Promise((done) => table.addEventListener(name, done, { once: true }));
  while (!table.state.over) {
    if (table.state.legal.length > 0) await table.play(await table.hint());
    else await Promise.race([next("qipai-turn"), next("qipai-end")]);
  }
}

async function figuresOf(page, game) {
  const standing = page.getByRole("article", { name: `Rating: ${game}` });
  await standing.waitFor();
  const [names, values] = await Promise.all(["dt", "dd"].map((tag) => texts(standing, tag)));
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}

test("`skill` sets the bots' rung, is saved, and gives way to a level from the menu", async () => {
  const page = await embed({ game: "gomoku", seed: 4, level: "master", skill: "３", storage: "k" });
  await page.getByText("Level 3", { exact: true }).waitFor();
  const [gomoku, record] = [await load("gomoku"), await onTable(page, playFirst, 4)];
  for (const [steps, { seat, action }] of gomoku.steps({ record }).steps.entries()) {
    const before = gomoku.view({ record, steps }).record;
    if (seat === 1) assert.equal(action, gomoku.advise({ record: before, skill: 3 }).action);
  }
  await embed({ game: "gomoku", seed: 4, storage: "k" }, { page });
  await button(page, "Menu").click();
  await page.getByLabel("Level").selectOption("novice");
  assert.deepEqual(await onTable(page, ({ level, skill }) => [level, skill]), ["novice", null]);
  await change(page, { skill: 99 });
  assert.match((await event(page, "error")).message, /^skill: "99" is not a whole number from 1/);
});

test("a rung from the menu gives way when the page changes `level` or `game`", async () => {
  const page = await embed({ game: "gomoku", level: "novice" });
  for (const [rung, properties, name] of [
    ["3", { level: "novice" }, "Novice"],
    ["12", { game: "doudizhu" }, "Casual"],
  ]) {
    await button(page, "Menu").click();
    await page.getByLabel("Level").selectOption(rung);
    await button(page, "Close").click();
    await change(page, properties);
    await page.locator(".heading").getByText(name).waitFor();
  }
  assert.deepEqual(await page.evaluate(() => seen.filter(({ name }) => name === "error")), []);
});

test("an older save counts once, under the weakest level met in it", async () => {
  const page = await visit("licences.txt");
  const key = "qipai/site/gomoku/12-34";
  const saved = JSON.parse(readFileSync("tests/browser/storage-1.json", "utf8"))[key];
  await page.evaluate(([key, it]) => localStorage.setItem(key, JSON.stringify(it)), [key, saved]);
  // The game then stays in the store after it has been archived, as one that is saved again does.
  await page.addInitScript(() => {
    Storage.prototype.removeItem = () => {};
  });
  await page.goto(`${site}/play.html?game=gomoku&pace=0`);
  await resign(page);
  await page.getByText(/^Rating \d+/).waitFor();
  const stored = await page.evaluate((key) => JSON.parse(localStorage[key]), key);
  assert.equal(stored.lowestSkill, (await load("gomoku")).levels().skillOf[saved.lowest]);
  await page.goto(site);
  assert.equal((await figuresOf(page, "Gomoku")).Games, "1");
});

test("the home page's links have their rung before any engine has come", async () => {
  const page = await newPage();
  await page.route(/\.wasm$/, () => {});
  await page.goto(site, { waitUntil: "commit" });
  await page.locator("a.primary[href*='skill=1']").nth(2).waitFor();
});

test("a newcomer starts at the lowest rung, and is offered the next after two wins", async () => {
  const page = await visit("", PHONE);
  const card = page.getByRole("article", { name: "Gomoku" });
  await card.locator("select:enabled").first().waitFor();
  const link = await card.getByRole("link", { name: "Play: Gomoku" }).getAttribute("href");
  await page.goto(`${site}/${link}&pace=0&seed=1`);
  await page.getByText("Level 1", { exact: true }).waitFor();
  assert.equal(await page.getByLabel("Language").isVisible(), false);
  await onTable(page, followHints);
  await page.getByText(/^Rating \d+/).waitFor();
  assert.equal(await button(page, "Move up to level 2").count(), 0);
  await button(page, "Next game").tap();
  await onTable(page, followHints);
  await page.getByText(/^Rating \d+ \+\d+/).waitFor();
  await button(page, "Move up to level 2").tap();
  await page.getByText("Novice").waitFor();
  assert.deepEqual((await settled(page)).moves, []);

  await button(page, "Menu").tap();
  await page.getByLabel("Language").waitFor();
  await button(page, "Close").tap();
  await page.getByRole("link", { name: "qipai" }).tap();
  const figures = { Games: "2", "Best win": "Level 1", "Wins with black": "100% (2 of 2)" };
  assert.deepEqual(await figuresOf(page, "Gomoku"), figures);
  const level = card.getByRole("combobox", { name: "Level", disabled: false });
  assert.equal(await level.inputValue(), "novice");
});

test("riichi's figures are those of the record, through a reload", slow(), async () => {
  const rules = encodeURIComponent('{"length":"east"}');
  const page = await visit(`play.html?game=riichi&skill=1&seed=2&pace=0&rules=${rules}`);
  await settled(page);
  await onTable(page, playFirst, 30);
  await page.reload();
  await settled(page);
  await onTable(page, playFirst);
  const [riichi, record] = [await load("riichi"), await recordOf(page)];
  const log = riichi.log({ record }).log.trim().split("\n").map(JSON.parse);
  const hands = log.filter(({ type }) => type === "start_kyoku").length;
  const dealIns = log.filter(
    (it) => it.type === "hora" && it.target === 0 && it.actor !== 0,
  ).length;
  const place = riichi.view({ record }).outcome.placings.findIndex(({ seat }) => seat === 0) + 1;
  await page.goto(site);
  const figures = await figuresOf(page, "Riichi mahjong");
  assert.ok(
    dealIns > 0 && figures["Dealt in"].endsWith(`(${dealIns} of ${hands})`),
    figures["Dealt in"],
  );
  assert.equal(figures["Average place"], `${place}.00`);
});
