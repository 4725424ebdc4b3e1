// The Puzzles page: the daily set, ratings, and a review's mistakes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "qipai";
import { button, event, newPage, reviewed, site, visit } from "./harness.js";
import { stateOf } from "./puzzles.js";

const PAGE = `${site}/puzzles.html?pace=0`;
const riichi = await load("riichi", { weights: false });
const shown = (page) => page.locator("qipai-puzzle:not([hidden])");
const play = (page, action) => shown(page).evaluate((it, action) => it.play(action), action);
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["qipai/site/puzzles"]));

async function solveWaits(page) {
  const { kind, seed, grade } = await stateOf(page);
  await play(page, riichi.puzzle({ kind, seed, grade }).answers.join(""));
  return { seed, grade };
}

async function copy(page, name) {
  await button(page, name).click();
  await button(page, "✓ Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function openOn(page, date, url = PAGE) {
  await page.clock.setFixedTime(new Date(`${date}T12:00`));
  await page.goto(url);
}

test("the daily set is the date's, counts once, and makes a streak and a result", async () => {
  const page = await newPage({ permissions: ["clipboard-read", "clipboard-write"] });
  for (const date of ["2027-02-28", "2027-03-01"]) {
    await openOn(page, date);
    await page.getByRole("button", { name: /^5. Waits.*not yet tried/ }).click();
    assert.equal((await solveWaits(page)).seed, date.replaceAll("-", ""));
  }
  await page.getByText("Days in a row: 2").waitFor();
  await button(page, "Next").click();
  assert.equal((await stateOf(page)).kind, "defend");
  await button(shown(page), "Show the answer").click();
  await page.getByRole("button", { name: /^5. Waits.*solved/ }).click();
  await stateOf(page);
  await play(page, "1z");
  await page.getByText("Only your first answer counts.").waitFor();
  assert.equal(
    await copy(page, "Copy the result"),
    `qipai · Daily set 2027-03-01 · 1/7\n⬜⬜⬜⬜🟩🟥⬜\nDays in a row: 2\n${site}/puzzles.html`,
  );
  await openOn(page, "2027-03-03");
  await page.getByText("Days in a row: 0").waitFor();
});

test("a rating picks the grade, the next puzzle is ready beforehand, and a link is not rated", async () => {
  const page = await visit("puzzles.html?game=riichi&kind=waits&pace=0", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const grades = [];
  for (let count = 0; count < 7; count++) {
    grades.push((await solveWaits(page)).grade);
    await page.waitForFunction(() =>
      [...document.querySelectorAll("qipai-puzzle")].every((it) => it.state),
    );
    const isReady = (next) => {
      next.click();
      return document.querySelector("qipai-puzzle:not([hidden])").state?.over === false;
    };
    assert.ok(await button(page, "Next").evaluate(isReady));
  }
  assert.deepEqual([grades[0], grades.at(-1)], [1, 2]);
  const before = await stored(page);
  assert.equal(before.standings["riichi.waits"].bestStreak, 7);

  const { record } = await stateOf(page);
  await page.goto(await copy(page, "Copy the link"));
  assert.equal((await stateOf(page)).record, record);
  await solveWaits(page);
  await page.getByText("is not rated").waitFor();
  assert.deepEqual(await stored(page), before);
});

test("a review's mistake returns at growing intervals, and goes into a backup", async () => {
  const gomoku = await load("gomoku", { weights: false });
  let { record } = gomoku.start({ seed: 1 });
  // Black lets an open three stand at the seventh stone.
  for (const action of "h8 g7 i9 g8 h10 g9 o1 g10 g11 g6".split(" "))
    record = gomoku.play({ record, action }).record;
  const page = await newPage();
  await openOn(page, "2027-01-01", `${site}/play.html?step=6&pace=0#${record}`);
  await button(page, "Review").click();
  await reviewed(page);
  const mistakes = Object.entries((await stored(page)).mistakes);
  const [id, mistake] = mistakes.find(([, it]) => gomoku.view(it.record).steps === 6);
  assert.ok(mistakes.every(([, it]) => it.seat === 0));

  await page.goto(site);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const backup = JSON.parse(readFileSync(await file.path(), "utf8"));
  backup.puzzles.mistakes = { [id]: backup.puzzles.mistakes[id] };
  const other = await visit("");
  const [chooser] = await Promise.all([
    other.waitForEvent("filechooser"),
    button(other, "Import").click(),
  ]);
  await chooser.setFiles({
    name: "all.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(backup)),
  });
  await other.getByText("Games imported").waitFor();

  for (const [date, action, remark] of [
    ["2027-01-01", "o1", "It returns tomorrow."],
    ["2027-01-02", "g10", "It returns tomorrow."],
    ["2027-01-03", "g10", "It returns in 3 days."],
  ]) {
    await openOn(other, date, `${PAGE}&mistakes`);
    assert.equal((await stateOf(other)).record, mistake.record);
    await play(other, action);
    assert.equal((await event(other, "answer")).right, action !== "o1");
    await other.getByText(remark).waitFor();
  }
  await button(other, "Next").click();
  await other.getByText("The next is due on 2027-01-06.").waitFor();
});

test("progress that cannot be read is reported and left alone", async () => {
  const page = await visit("learn.html");
  await page.evaluate(() => localStorage.setItem("qipai/site/puzzles", '{"version":1,"days":7}'));
  await page.goto(`${PAGE}&game=riichi&kind=waits`);
  await page.getByText("Some saved data is damaged").waitFor();
  await solveWaits(page);
  await page.getByText("1 of 1").waitFor();
  assert.deepEqual(await stored(page), { version: 1, days: 7 });
});

test("puzzles of all three games are made offline", async () => {
  const page = await visit("", { serviceWorkers: "allow" });
  await page.getByText("Every level works offline.").waitFor();
  await page.context().setOffline(true);
  for (const game of ["doudizhu", "gomoku", "riichi"]) {
    await page.goto(`${PAGE}&game=${game}&seed=1&grade=1`);
    assert.equal((await stateOf(page)).game, game);
  }
});
