// A game in progress is never lost.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CORNER } from "./clicks.js";
import {
  button,
  embed,
  event,
  gameTag,
  host,
  onTable,
  playFirst,
  recordOf,
  resign,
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

/** One tab's writes reach another a moment later, though sooner than a person could. */
function heardOf(page, record) {
  const hasHeard = (record) => Object.values(localStorage).some((it) => it.includes(record));
  return page.waitForFunction(hasHeard, record);
}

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
  await settled(second);
  const records = [];
  for (const [page, point] of [
    [first, "o15"],
    [second, "o1"],
  ]) {
    for (const record of records) await heardOf(page, record);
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
  await page.keyboard.press("Escape");
  await resign(page);
  await button(page, "Next game").click();
  await page.reload();
  // The table is made anew once the page has found that a beginner plays.
  await page.locator("qipai-game[switches*=threats]").waitFor();
  await page.locator("[data-point=h8]").click();
  assert.equal(await page.locator("[data-point=h8]").textContent(), "1");
  assert.match(await page.locator(".player.white").innerText(), /Wins: 1/);

  await page.getByRole("link", { name: "qipai" }).click();
  await page.getByRole("row", { name: "Gomoku · Novice 0 – 1 – 0" }).waitFor();
  page.once("dialog", (dialog) => dialog.accept());
  await button(page.getByRole("listitem").filter({ hasText: "Unfinished" }), "Delete").click();
  await page.getByText("Unfinished").first().waitFor({ state: "detached" });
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
  await page.waitForFunction(() => localStorage.length > 0);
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
  await resign(page);
  await page.goto(site);
  await page.getByRole("row", { name: "Gomoku · Novice 0 – 1 – 0" }).waitFor();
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
  await page
    .getByRole("article", { name: "Gomoku" })
    .getByRole("link", { name: "Continue" })
    .click();
  await settled(page);
  assert.equal(await recordOf(page), record);
});

test("Continue opens a game as it stands now, and saves no twin", async () => {
  const playing = await visit(PLAY);
  await settled(playing);
  await onTable(playing, playFirst, 1);
  const home = await playing.context().newPage();
  await home.goto(site);
  const link = home
    .getByRole("article", { name: "Gomoku" })
    .getByRole("link", { name: "Continue" });
  const address = await link.getAttribute("href");
  const record = await onTable(playing, playFirst, 2);
  await heardOf(home, record);
  await home.goto(`${site}/${address}`);
  await settled(home);
  assert.equal(await recordOf(home), record);
  assert.equal((await saves(home)).length, 1);
});

test("a deleted game loses its Continue button, and an old link does not bring it back", async () => {
  const page = await visit(`${PLAY}&level=novice`);
  await settled(page);
  await onTable(page, playFirst, 1);
  await page.goto(site);
  const link = page
    .getByRole("article", { name: "Gomoku" })
    .getByRole("link", { name: "Continue" });
  const address = await link.getAttribute("href");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Delete").click();
  await link.waitFor({ state: "hidden" });
  await page.goto(`${site}/${address}`);
  await page.getByText("no longer saved").waitFor();
  assert.deepEqual((await settled(page)).moves, []);
});

test("tables under one key keep their own games and rules, whichever of them has been played", async () => {
  const tags = [{ rules: { size: 9 } }, {}, {}].map((own) =>
    gameTag({ game: "gomoku", storage: "k", ...own }),
  );
  const page = await host(tags.join(""));
  const tables = page.locator("qipai-game");
  const boards = async () => {
    await event(page, "turn", 3);
    return tables.evaluateAll((all) => all.map(({ state }) => [state.size, state.moves[0]]));
  };
  const play = async (index, point) => {
    await tables.nth(index).locator(`[data-point=${point}]`).click();
    await tables.nth(index).locator(".point.white").waitFor();
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
  };
  await play(0, "c3");
  assert.deepEqual(await boards(), [
    [9, "c3"],
    [15, undefined],
    [15, undefined],
  ]);
  await play(2, "d4");
  assert.deepEqual(await boards(), [
    [9, "c3"],
    [15, undefined],
    [15, "d4"],
  ]);
});

test("a Dou Dizhu hand keeps its suits through a reload and a change of language", async () => {
  const position = encodeURIComponent('{"hands":["33445","KA2"],"turn":0}');
  for (const pick of ["first", "last"]) {
    const page = await visit(`play.html?game=doudizhu&pace=0&position=${position}`);
    const cards = page.locator(".fan .card");
    const hand = () => cards.evaluateAll((all) => all.map(({ className }) => className));
    await page.getByRole("button", { name: /^3 / })[pick]().click(CORNER);
    await button(page, "Play").click();
    await event(page, "turn", 2);
    const before = await hand();
    assert.equal(before.length, 4);
    await page.reload();
    await settled(page);
    assert.deepEqual(await hand(), before);
    await onTable(page, (table) => table.setAttribute("lang", "ja"));
    await button(page, "メニュー").waitFor();
    assert.deepEqual(await hand(), before);
  }
});
