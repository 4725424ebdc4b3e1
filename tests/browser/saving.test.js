// A game is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  embed,
  event,
  newPage,
  onTable,
  playFirst,
  recordOf,
  settled,
  site,
  visit,
} from "./harness.js";

const PLAY = "play.html?game=gomoku&pace=0";
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const saves = async (page) =>
  Object.values(await stored(page))
    .map((text) => JSON.parse(text))
    .filter(({ record }) => record)
    .sort((a, b) => a.savedAt - b.savedAt);

async function withStorage(entries, path) {
  const page = await visit("licences.txt");
  await page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  await page.goto(`${site}/${path}`);
  return page;
}

for (const game of ["doudizhu", "riichi", "gomoku"]) {
  test(`${game} resumes after a reload, with its level`, async () => {
    const page = await visit(`play.html?game=${game}&level=novice&seed=5&pace=0&new`);
    await settled(page);
    const record = await onTable(page, playFirst, 2);
    await page.reload();
    await settled(page);
    assert.equal(await recordOf(page), record);
    await page.getByText("Novice").waitFor();
  });
}

test("a game is saved at each action, so one that dies in a bot's turn goes on in a new tab", async () => {
  const page = await visit("play.html?game=gomoku&pace=100");
  await page.locator("[data-point=c3]").click();
  const again = await page.context().newPage();
  await page.close();
  await again.goto(`${site}/${PLAY}`);
  const { moves } = await settled(again);
  assert.deepEqual([moves[0], moves.length], ["c3", 2]);
});

test("two tabs that play on from one game each keep their own", async () => {
  const first = await visit(PLAY);
  await settled(first);
  await onTable(first, playFirst, 1);
  const second = await first.context().newPage();
  await second.goto(`${site}/${PLAY}`);
  const records = [];
  for (const [page, point] of [
    [first, "o15"],
    [second, "o1"],
  ]) {
    await settled(page);
    await page.locator(`[data-point=${point}]`).click();
    await settled(page);
    records.push(await recordOf(page));
  }
  for (const [index, page] of [first, second].entries()) {
    await page.reload();
    await settled(page);
    assert.equal(await recordOf(page), records[index]);
  }
});

test("settings, finished games and results per level are kept, and a game can be deleted", async () => {
  const page = await visit(`${PLAY}&level=novice`);
  await button(page, "Menu").click();
  await page.getByLabel("Move numbers").check();
  await button(page, "Resign").click();
  await button(page, "Next game").click();
  await page.reload();
  await page.locator("[data-point=h8]").click();
  assert.equal(await page.locator("[data-point=h8]").textContent(), "1");
  assert.match(await page.locator(".player.white").innerText(), /Wins: 1/);

  await page.getByRole("link", { name: "qipai" }).click();
  await page.getByRole("row", { name: "Gomoku · Novice 0 – 1 – 0" }).waitFor();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page.getByRole("listitem").filter({ hasText: "Unfinished" }), "Delete").click();
  assert.equal(await page.getByRole("listitem").count(), 1);
  await page.getByRole("link", { name: "Replay" }).click();
  assert.equal((await settled(page)).result.resigned, 0);
});

test("the stored sample of format 1 opens whole", async () => {
  const sample = JSON.parse(readFileSync("tests/browser/storage-1.json", "utf8"));
  const entries = Object.fromEntries(
    Object.entries(sample).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const page = await withStorage(entries, PLAY);
  assert.deepEqual((await settled(page)).moves, ["h8", "i9"]);
  assert.equal(await page.locator("[data-point=i9]").textContent(), "2");
  assert.match(await page.locator(".heading").innerText(), /高手/);
  assert.match(await page.locator(".player.black").innerText(), /胜 2/);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("what is damaged or from a later version is reported and left untouched", async () => {
  const game = {
    version: 1,
    level: "casual",
    lowest: "casual",
    begun: true,
    totals: [],
    setup: "",
    result: null,
    savedAt: 1,
  };
  const entries = {
    "qipai/site/settings": '{"version":2,"settings":{"numbers":true}}',
    "qipai/site/gomoku/1": '{"version":1,"record":',
    "qipai/site/gomoku/2": JSON.stringify({ ...game, version: 2, record: "q2" }),
    "qipai/site/gomoku/3": JSON.stringify({ ...game, record: "q1.gomoku.1" }),
    "qipai/site/gomoku/4": "null",
  };
  const page = await withStorage(entries, PLAY);
  await page.getByText("damaged or from a later version").waitFor();
  await button(page, "Close").click();
  await button(page, "Menu").click();
  await page.getByLabel("Move numbers").check();
  await page.keyboard.press("Escape");
  await onTable(page, playFirst, 2);
  const after = await stored(page);
  assert.deepEqual({ ...after, ...entries }, after);
  assert.equal(Object.keys(after).length, 6);
});

test("full storage gives one notice, and play goes on", async () => {
  const page = await newPage();
  await page.goto(`${site}/licences.txt`);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.goto(`${site}/${PLAY}`);
  await event(page, "ready");
  await page.getByText("not letting the game be saved").waitFor();
  await button(page, "Close").click();
  await onTable(page, playFirst, 2);
  assert.equal((await settled(page)).moves.length, 4);
  assert.ok(await page.locator(".problem").isHidden());
});

test("undo after the end leaves the finished game and its result", async () => {
  const page = await embed({ game: "gomoku", level: "novice", seed: 1, storage: "k" });
  const finished = await onTable(page, playFirst);
  await button(page, "Undo").click();
  await settled(page);
  assert.deepEqual(
    (await saves(page)).map(({ record, result }) => [record, result]),
    [
      [finished, "loss"],
      [await recordOf(page), null],
    ],
  );
});

test("a table that starts from a record resumes what was played after it", async () => {
  const record = await onTable(await embed({ game: "gomoku", seed: 1 }), playFirst, 1);
  const page = await embed({ game: "gomoku", record, storage: "k" });
  const later = await onTable(page, playFirst, 2);
  await page.reload();
  await settled(page);
  assert.equal(await recordOf(page), later);
  assert.equal((await saves(page)).length, 1);
});

test("storage that is given late takes up the saved game, and a new game does not stop that", async () => {
  const page = await embed({ game: "gomoku" });
  const saved = await onTable(page, playFirst, 1);
  await onTable(page, (table) => table.setAttribute("storage", "k"));
  await page.reload();
  await settled(page);
  await onTable(page, (table) => {
    table.newGame();
    table.storage = "k";
  });
  await event(page, "ready", 3);
  assert.equal(await recordOf(page), saved);
});

test("a level is kept as soon as it is chosen, and a result counts under the weakest one met", async () => {
  const page = await visit(`${PLAY}&level=novice`);
  await settled(page);
  await onTable(page, playFirst, 1);
  await button(page, "Menu").click();
  await page.getByLabel("Level").selectOption("strong");
  await page.reload();
  await page.getByText("Strong").waitFor();
  await button(page, "Menu").click();
  await button(page, "Resign").click();
  assert.deepEqual(
    (await saves(page)).map(({ lowest, result }) => [lowest, result]),
    [["novice", "loss"]],
  );
});

test("deals that are only looked at neither pile up nor hide the game in progress", async () => {
  const page = await visit(PLAY);
  await settled(page);
  const record = await onTable(page, playFirst, 1);
  for (let look = 0; look < 2; look++) {
    await page.goto(`${site}/${PLAY}&new`);
    await settled(page);
  }
  assert.equal((await saves(page)).length, 2);
  await page.goto(site);
  const link = page
    .getByRole("article", { name: "Gomoku" })
    .getByRole("link", { name: "Continue" });
  assert.equal(await link.getAttribute("href"), `play.html#${record}`);
});
