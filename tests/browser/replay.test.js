// Learning from a finished game: replay, links and files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { playThrough } from "../node/helpers.js";
import {
  button,
  embed,
  event,
  onTable,
  recordOf,
  reviewed,
  settled,
  site,
  visit,
} from "./harness.js";

const finished = async (game, rules) =>
  [...playThrough(await load(game), { seed: 3, rules })].at(-1);
const doudizhu = await finished("doudizhu");
const gomoku = await load("gomoku");

/** Black lets an open three stand at the seventh stone, and loses. */
let blunder = gomoku.start("1");
for (const action of "h8 g7 i9 g8 h10 g9 o1 g10 g11 g6".split(" "))
  blunder = gomoku.play({ record: blunder.record, action });

test("a finished record is stepped, scrubbed and autoplayed, with the hands shown or not", async () => {
  const page = await embed({ game: "doudizhu", record: doudizhu.record });
  const position = page.locator("output");
  const at = (step) =>
    position.filter({ hasText: new RegExp(`^${step} / ${doudizhu.steps}$`) }).waitFor();
  await at(doudizhu.steps);
  await button(page, "Step back").click();
  await at(doudizhu.steps - 1);
  await page.getByRole("slider").press("Home");
  assert.deepEqual((await settled(page)).counts, [17, 17, 17]);
  assert.equal(await page.locator(".seat .spread .card").count(), 0);
  await button(page, "Show hidden hands").click();
  assert.equal(await page.locator(".seat .spread .card").count(), 34);
  await button(page, "Step forward").click();
  await at(1);
  assert.equal(await recordOf(page), doudizhu.record);
  await button(page, "Autoplay").click();
  await at(doudizhu.steps);
  assert.deepEqual(await page.evaluate(() => seen.map(({ name }) => name)), ["ready"]);
});

test("a move of the slider keeps the nodes of the cards that stay", async () => {
  const page = await embed({ game: "doudizhu", record: doudizhu.record });
  await page.getByRole("slider").press("Home");
  await button(page, "Show hidden hands").click();
  const cards = page.locator(".seat .spread .card");
  await cards.nth(33).waitFor();
  const card = await cards.first().elementHandle();
  await page.getByRole("slider").press("ArrowRight");
  await page.locator("output", { hasText: /^1 \/ / }).waitFor();
  assert.ok(await card.evaluate((node) => node.isConnected));
});

for (const [game, rules] of [["doudizhu"], ["riichi", { length: "hand" }]]) {
  test(`a review of ${game} asks only about the person's own view`, async () => {
    const page = await embed({ game, record: (await finished(game, rules)).record });
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      window.asked = [];
      Worker.prototype.postMessage = function (request) {
        if (request.argument) asked.push(JSON.parse(request.argument).seat);
        post.call(this, request);
      };
    });
    await button(page, "Review").click();
    await reviewed(page);
    assert.deepEqual(new Set(await page.evaluate(() => asked)), new Set([0]));
  });
}

async function openShare(page) {
  // A replay that opens closes the menu.
  await page.getByRole("slider").waitFor();
  await button(page, "Menu").click();
  await button(page.getByRole("dialog"), "Share").click();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return file.path();
}

test("a shared link opens in a fresh profile, and a saved file from the home page", async () => {
  const page = await visit(`play.html#${doudizhu.record}`);
  await openShare(page);
  const link = await page.getByLabel("Link to this game").inputValue();
  assert.equal(link, `${site}/play.html#${doudizhu.record}`);
  const file = await download(page, "Download");

  const fresh = await visit(link.slice(site.length + 1));
  assert.deepEqual((await settled(fresh)).result, doudizhu.outcome);
  await fresh.goto(site);
  const [chooser] = await Promise.all([
    fresh.waitForEvent("filechooser"),
    button(fresh, "Choose a file").click(),
  ]);
  await chooser.setFiles(file);
  await fresh.waitForURL(link);
});

test("a link that is cut off, altered or too long says so", async () => {
  const { record } = blunder;
  for (const [fragment, cause] of [
    [record.slice(0, 70), /cut off or altered/],
    [record.replace("o1", "o2"), /cut off or altered/],
    [record.repeat(1500), /at most 100000 characters/],
    ["<img src=x onerror=alert(1)>", /img.* is not a record/],
  ]) {
    const page = await visit(`play.html#${fragment}`);
    assert.match((await event(page, "error")).message, cause);
    assert.equal(await onTable(page, (table) => table.shadowRoot.querySelector("img")), null);
  }
});
