// Past games: room for any number of them, and tallies that outlast them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "qipai";
import {
  button,
  newPage,
  onTable,
  playFirst,
  recordOf,
  resign,
  settled,
  site,
  visit,
} from "./harness.js";

const PLAY = `${site}/play.html?game=gomoku&level=novice&pace=0`;
const gomoku = await load("gomoku");
const LOST = {
  record: gomoku.resign(gomoku.start("1").record).record,
  ...{ level: "casual", lowest: "casual", begun: true, totals: [], setup: "[null,null]" },
  ...{ result: "loss", savedAt: 1 },
};
const tally = (page, losses, level = "Casual") =>
  page.getByRole("row", { name: `Gomoku · ${level} 0 – ${losses} – 0` }).waitFor();
const items = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll("li").length === count, count);

/** Waits until this tab sees no finished game in localStorage. */
const noneAtHand = (page) =>
  page.waitForFunction(() =>
    Object.entries(localStorage).every(
      ([key, text]) => !key.startsWith("qipai/site/gomoku/") || !JSON.parse(text).result,
    ),
  );

/** Waits until the record is stored. What localStorage refuses, IndexedDB takes a moment later. */
function stored(page, record) {
  const isStored = (record) => {
    indexedDB.open("qipai/site").onsuccess = ({ target: { result: database } }) => {
      database.transaction("games").objectStore("games").getAll().onsuccess = ({ target }) => {
        window.isArchived ||= target.result.some((game) => game.record === record);
      };
      database.close();
    };
    return window.isArchived || Object.values(localStorage).some((text) => text.includes(record));
  };
  return page.waitForFunction(isStored, record);
}

/** A profile with `count` finished games as version 1 stored them. */
async function version1(count, { barred = false, full = false } = {}) {
  const page = await newPage();
  page.on("dialog", (dialog) => dialog.accept());
  if (barred) await page.addInitScript(() => delete window.indexedDB);
  await page.goto(`${site}/licences.txt`);
  await page.evaluate(
    ([saved, count, full]) => {
      for (let id = 0; id < count; id++)
        localStorage[`qipai/site/gomoku/${id}`] = JSON.stringify({ version: 1, ...saved });
      for (let size = 1 << 22, key = 0; full && size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    },
    [LOST, count, full],
  );
  return page;
}

async function importFile(page, content, label = "Import") {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  const buffer = Buffer.from(content);
  await chooser.setFiles({ name: "games.json", mimeType: "application/json", buffer });
}

for (const barred of [false, true]) {
  test(`version 1 opens whole, and deleting keeps its tallies${barred ? ", with no IndexedDB" : ""}`, async () => {
    const page = await version1(12, { barred });
    await page.goto(site);
    await tally(page, 12);
    assert.equal(await page.evaluate(() => localStorage.length), barred ? 12 : 0);
    await page.getByRole("link", { name: "Replay" }).first().click();
    await settled(page);
    assert.equal(await recordOf(page), LOST.record);
    await page.goto(site);
    await page.getByLabel("Select all shown").check();
    await page.getByRole("listitem").first().getByRole("checkbox").uncheck();
    await button(page, "Delete selected").click();
    await items(page, 5);
    await button(page, "Delete all").click();
    await items(page, 0);
    await page.reload();
    await tally(page, 12);
  });

  test(`a game that is deleted while its result is open stays deleted${barred ? ", with no IndexedDB" : ""}`, async () => {
    const page = await version1(0, { barred });
    const home = await page.context().newPage();
    home.on("dialog", (dialog) => dialog.accept());
    if (barred) await home.addInitScript(() => delete window.indexedDB);
    await page.goto(PLAY);
    await settled(page);
    await onTable(page, playFirst, 1);
    await resign(page);
    await button(page, "Next game").waitFor();
    await home.goto(site);
    await button(home, "Delete").click();
    await items(home, 0);
    await noneAtHand(page);
    await home.close();
    await button(page, "Next game").click();
    await page.waitForFunction(() => !document.querySelector("qipai-game").state.over);
    await onTable(page, playFirst, 1);
    // Leaving the result saves it again, until the archive answers that it is gone.
    await noneAtHand(page);
    await page.goto(site);
    await tally(page, 1, "Novice");
    assert.equal(await page.getByRole("link", { name: "Replay" }).count(), 0);
  });
}

for (const [filler, count] of Object.entries({ "past games": 30, "something else": 0 })) {
  test(`the game in progress is kept when ${filler} filled localStorage`, async () => {
    const page = await version1(count, { full: true });
    await page.goto(PLAY);
    await settled(page);
    const record = await onTable(page, playFirst, 2);
    await stored(page, record);
    assert.ok(await page.locator(".problem").isHidden());
    const home = await page.context().newPage();
    await home.goto(site);
    await home.getByRole("listitem").filter({ hasText: "Unfinished" }).waitFor();
    await page.reload();
    await settled(page);
    assert.equal(await recordOf(page), record);
  });
}

test("with no room anywhere there is one notice, and play goes on", async () => {
  const page = await version1(0, { barred: true, full: true });
  await page.goto(PLAY);
  await page.getByText("not letting the game be saved").waitFor();
  await button(page, "Close").click();
  await onTable(page, playFirst, 2);
  assert.equal((await settled(page)).moves.length, 4);
  assert.ok(await page.locator(".problem").isHidden());
});

test("everything moves to another browser as one file, which counts once however often it is imported", async () => {
  const page = await version1(3);
  await page.goto(PLAY);
  await settled(page);
  const record = await onTable(page, playFirst, 1);
  await page.goto(site);
  await page.getByLabel("Theme").selectOption("dark");
  await button(page.getByRole("listitem").last(), "Delete").click();
  await items(page, 3);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const text = readFileSync(await file.path(), "utf8");

  const other = await visit("");
  await importFile(other, `\uFEFF${text}`);
  await other.getByText("Games imported: 3.").waitFor();
  await importFile(other, text, "Choose a file");
  await other.getByText("Games imported: 0.").waitFor();
  await tally(other, 3);
  await other.getByRole("article").getByRole("link", { name: "Continue" }).click();
  await settled(other);
  assert.equal(await recordOf(other), record);
  assert.equal(await other.locator("html").getAttribute("data-theme"), "dark");
});

test("games that cannot be read are not passed off as none", async () => {
  const page = await version1(3);
  await page.goto(site);
  await tally(page, 3);
  let downloads = 0;
  page.on("download", () => downloads++);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("lost", "InvalidStateError");
    };
  });
  await button(page, "Export").click();
  await page.getByText("cannot read your past games").waitFor();
  assert.equal(downloads, 0);

  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("broken", "UnknownError");
    };
  });
  await page.reload();
  await page.getByText("cannot read your past games").waitFor();
});

test("the sample export opens, and a file that is cut, later or partly damaged says so", async () => {
  const text = readFileSync("tests/browser/export-1.json", "utf8");
  const sample = JSON.parse(text);
  const page = await visit("");
  for (const [content, message] of [
    [text.slice(0, 200), "not a whole file"],
    [JSON.stringify({ ...sample, version: 2 }), "later version"],
    [
      JSON.stringify({ ...sample, games: [null, ...sample.games] }),
      "imported: 1. Damaged entries left out: 1",
    ],
  ]) {
    await importFile(page, content);
    await page.getByText(message).waitFor();
  }
  await tally(page, 1);
  await page.getByRole("listitem").filter({ hasText: "Unfinished" }).waitFor();
});

test("the home page reads only the games that it shows", async () => {
  const page = await version1(400);
  await page.goto(site);
  await tally(page, 400);
  await page.addInitScript(() => {
    window.rows = 0;
    for (const [type, name] of [
      [IDBRequest, "result"],
      [IDBCursorWithValue, "value"],
    ]) {
      const { get } = Object.getOwnPropertyDescriptor(type.prototype, name);
      Object.defineProperty(type.prototype, name, {
        get() {
          window.rows += get.call(this)?.length ?? 1;
          return get.call(this);
        },
      });
    }
  });
  await page.reload();
  await items(page, 8);
  const reads = await page.evaluate(() => window.rows);
  assert.ok(reads >= 8 && reads < 100, `${reads} reads for 400 games`);
});

test("the site asks for persistent storage once there is a game to keep", async () => {
  const page = await newPage();
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
    };
  });
  await page.goto(PLAY);
  await resign(page);
  await page.waitForFunction(() => window.asked);
});
