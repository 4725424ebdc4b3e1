// A result is read before it goes, and counts once.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { playThrough } from "../node/helpers.js";
import { clickAction } from "./clicks.js";
import {
  button,
  change,
  embed,
  event,
  onTable,
  playFirst,
  recordOf,
  resign,
  settled,
  site,
  texts,
  visit,
} from "./harness.js";

const [doudizhu, riichi] = [await load("doudizhu"), await load("riichi")];
const deal = [...playThrough(doudizhu, { seed: 3 })].at(-1);
const match = [...playThrough(riichi, { seed: 3, rules: { length: "east" } })];
const endings = match.filter(({ events }) => events.some(({ type }) => type === "end"));
const dialog = (page, name) => page.getByRole("dialog", { name });
const STANDINGS = ".standings";

/** The site's table, a step before `state`, played on to it with the result's panel open. */
async function playInto({ record, steps }) {
  const { seat, action } = riichi.steps(record).steps.at(-1);
  const before = riichi.view({ record, steps: steps - 1 }).record;
  const page = await visit(`play.html?pace=0.05&seat=${seat}#${before}`);
  await settled(page);
  await clickAction.riichi(page, action);
  await button(page, "Continue").waitFor();
  return page;
}

test("a hand's result comes back after a reload, until it has been read", async () => {
  const page = await playInto(endings[0]);
  const shown = await dialog(page).innerText();
  await page.reload();
  await button(page, "Continue").waitFor();
  assert.equal(await dialog(page).innerText(), shown);
  assert.equal(await recordOf(page), endings[0].record);
  await button(page, "Continue").click();
  await settled(page);
  await page.reload();
  await settled(page);
  assert.equal(await dialog(page).count(), 0);
});

test("the last hand's result and the standings come back, and a double tap skips neither", async () => {
  const last = endings.at(-1);
  const page = await playInto(last);
  await page.reload();
  await button(page, "Continue").dblclick();
  await page.locator(STANDINGS).waitFor();
  assert.equal(await recordOf(page), last.record);
  await page.reload();
  await page.locator(STANDINGS).waitFor();
  await button(page, "Replay").click();
  await page.getByRole("slider").waitFor();
  const table = (await page.locator(".stage").innerText()).replaceAll(",", "");
  for (const score of last.outcome.scores) assert.match(table, new RegExp(score));
});

test("a double tap on a panel's button does not reach what takes its place", async () => {
  const page = await embed({ game: "gomoku", level: "novice" });
  await button(page, "Menu").click();
  await button(page, "New game").dblclick();
  await event(page, "ready", 2);
  assert.deepEqual((await settled(page)).moves, []);
});

for (const game of ["doudizhu", "riichi", "gomoku"]) {
  test(`${game}: resigning is confirmed, and its result waits to be read and opens again`, async () => {
    const page = await visit(`play.html?game=${game}&level=novice&seed=5&pace=0`);
    await settled(page);
    await button(page, "Menu").click();
    await button(page, "Resign").click();
    await button(page, "Keep playing").click();
    assert.equal((await settled(page)).over, false);
    await resign(page);
    await button(page, "Next game").waitFor();
    const shown = await dialog(page).innerText();
    await page.goto(site);
    await page.getByRole("article").getByRole("link", { name: "Continue" }).click();
    assert.equal(await dialog(page).innerText(), shown);
    await button(page, "Replay").click();
    await page.getByRole("slider").waitFor();
    await page.reload();
    await button(page, "Result").click();
    assert.equal(await dialog(page).innerText(), shown);
  });
}

test("any hand's result opens from the replay", async () => {
  const page = await embed({ game: "riichi", record: match.at(-1).record, step: endings[0].steps });
  const paid = async ({ events }) => {
    const { scores } = events.find(({ type }) => type === "end").settlement;
    const text = (await dialog(page).innerText()).replaceAll(",", "");
    for (const score of scores) assert.match(text, new RegExp(score));
  };
  await button(page, "Result").click();
  await page.getByText(`2 / ${endings.length}`, { exact: true }).waitFor();
  await paid(endings[1]);
  await button(dialog(page), "Previous hand").click();
  await dialog(page, /^East 1/).waitFor();
  await paid(endings[0]);
  await button(page, "Final result").click();
  await page.locator(STANDINGS).waitFor();
});

const plates = async (page) => (await texts(page, ".seat")).map((it) => /[+−]\d+/.exec(it)?.[0]);
const NONE = [undefined, undefined, undefined];

/** The next deal waits for the person's bid, so the table takes no turn for them. */
async function finishedDeal() {
  const page = await visit("play.html?game=doudizhu&level=novice&seed=2&pace=0");
  await settled(page);
  await onTable(page, playFirst);
  const totals = await plates(page);
  assert.ok(totals.every(Boolean));
  return { page, totals };
}

test("the totals wait on the home page, in a deal that nobody has acted in", async () => {
  const { page, totals } = await finishedDeal();
  await button(page, "Next game").click();
  await settled(page);
  await page.goto(`${site}/play.html?game=doudizhu&pace=0&new`);
  await settled(page);
  await page.goto(site);
  await page.getByRole("article").getByRole("link", { name: "Continue" }).click();
  await settled(page);
  assert.deepEqual(await plates(page), totals);
});

test("a friend's points show only at the end of their deal, and are not carried on", async () => {
  const page = await visit(`play.html?pace=0#${deal.record}`);
  await page.getByRole("slider").waitFor();
  assert.ok((await plates(page)).every(Boolean));
  await button(page, "Step back").click();
  assert.deepEqual(await plates(page), NONE);
  await page.getByRole("slider").press("End");
  await button(page, "New game").click();
  await event(page, "ready", 2);
  assert.deepEqual(await plates(page), NONE);
});

test("the next game's rules outlast the menu and a reload, and the totals go only on request", async () => {
  const { page, totals } = await finishedDeal();
  await button(page, "Replay").click();
  await button(page, "Menu").click();
  await dialog(page).getByRole("combobox").last().selectOption('"redeal"');
  await button(page, "Close").click();
  await page.reload();
  await button(page, "New game").click();
  await event(page, "ready", 2);
  assert.match(await recordOf(page), /allPass-redeal/);
  assert.deepEqual(await plates(page), totals);
  await button(page, "Menu").click();
  await page.getByLabel("Start the totals again").check();
  await button(page, "New game").click();
  await event(page, "ready", 3);
  assert.deepEqual(await plates(page), NONE);
});

test("the person's wins go with them to the other colour", async () => {
  const page = await embed({ game: "gomoku", level: "novice" });
  await resign(page);
  await button(page, "Menu").click();
  await page.getByLabel("You play").selectOption({ label: "White" });
  await button(page, "New game").click();
  await event(page, "ready", 2);
  assert.match(await page.locator(".player.black").innerText(), /Wins: 1/);
});

test("a game counts once, however it is taken back, played on or opened from a link", async () => {
  const page = await visit("play.html?game=gomoku&level=novice&seed=1&pace=0");
  await settled(page);
  const record = await onTable(page, playFirst);
  await button(page, "Undo").click();
  await onTable(page, playFirst);
  await dialog(page).getByText("Practice").waitFor();
  assert.match(await page.locator(".player.white").innerText(), /Wins: 1/);
  await button(page, "Replay").click();
  await button(page, "Step back").click();
  await button(page, "Play on from here").click();
  await event(page, "end", 3);
  const friends = (await load("gomoku")).view({ record, steps: 2 }).record;
  await change(page, { record: friends });
  await event(page, "ready", 3);
  await resign(page);
  await page.goto(site);
  await page.getByRole("row", { name: "Gomoku · Novice 0 – 1 – 0" }).waitFor();
  const marks = (await texts(page, "li")).map((text) => text.includes("Practice"));
  assert.deepEqual(marks, [true, true, true, false]);
});

test("resigning in the bidding has no winner, and counts as nothing", async () => {
  const page = await visit("play.html?game=doudizhu&pace=0");
  await settled(page);
  await resign(page);
  await dialog(page, "No winner").waitFor();
  await page.goto(site);
  await page.getByRole("listitem").filter({ hasText: "No winner" }).waitFor();
  assert.equal(await page.getByRole("row").count(), 0);
});

test("a replay and a result can be shared, and Copy says that it has worked", async () => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await visit(`play.html#${deal.record}`, { permissions });
  await button(page, "Share this game").click();
  await button(page, "Copy").click();
  await button(page, "✓ Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
  await button(page, "Close").click();
  await button(page, "Result").click();
  await button(dialog(page), "Share").click();
  await page.getByLabel("Link to this game").waitFor();
});

test("a cut link or a bad setup offers a new game", async () => {
  for (const address of [`pace=0#${deal.record.slice(0, 50)}`, "pace=0&game=doudizhu&rules={"]) {
    const page = await visit(`play.html?${address}`);
    await button(page.getByRole("alert"), "New game").click();
    assert.equal((await settled(page)).hand.length, 17);
    assert.equal(page.url(), `${site}/play.html?game=doudizhu&pace=0`);
  }
});

test("a pasted link keeps its seat and its step", async () => {
  const page = await visit("");
  const link = `https://example.com/play.html?seat=2&step=1#${deal.record}`;
  await page.getByLabel("A link, a log").fill(link);
  await button(page, "Open").click();
  await page.getByText(`1 / ${deal.steps}`, { exact: true }).waitFor();
  assert.equal((await settled(page)).seat, 2);
});

test("a written position's points are not carried into the next game", async () => {
  const page = await embed({ game: "doudizhu", position: { hands: ["3", "4", "5"], turn: 0 } });
  await clickAction.doudizhu(page, "3");
  await button(page, "Next game").click();
  await event(page, "ready", 2);
  assert.deepEqual(await plates(page), NONE);
});
