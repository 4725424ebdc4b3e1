// Tables that start from a written position.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { clickAction } from "./clicks.js";
import { button, change, embed, event, recordOf, settled, site, texts, visit } from "./harness.js";

const count = (page, selector) => page.locator(selector).count();
const points = (page, selector) =>
  page.locator(selector).evaluateAll((all) => all.map((node) => node.dataset.point).sort());

async function clickToTheEnd(page, game) {
  const engine = await load(game);
  while (!(await settled(page)).over) {
    const { action } = engine.advise({ record: await recordOf(page), level: "casual" });
    await clickAction[game](page, action);
  }
  return event(page, "end");
}

test("one against one in Dou Dizhu has two seats, no bottom and no bids", async () => {
  const position = { hands: ["3349A", "55KK2"], turn: 1, beat: "8", beatBy: 0 };
  const page = await embed({ game: "doudizhu", seed: 1, level: "novice", position });
  assert.equal((await settled(page)).seat, 1);
  assert.deepEqual(await texts(page, ".who b"), ["You", "Opponent"]);
  assert.equal(await count(page, ".seat1 .badge"), 1);
  assert.deepEqual([await count(page, ".bottom"), await count(page, ".turn1 .card")], [0, 1]);
  await button(page, "Menu").click();
  await page.getByLabel("Count the unseen cards").check();
  await page.keyboard.press("Escape");
  const unseen = page.locator(".counter > :not(.gone)");
  assert.deepEqual(await unseen.evaluateAll((all) => all.map((cell) => cell.ariaLabel)), [
    "A: 1",
    "9: 1",
    "4: 1",
    "3: 2",
  ]);

  const { result } = await clickToTheEnd(page, "doudizhu");
  const panel = page.getByRole("dialog", { name: result.points[1] > 0 ? "You win" : "You lose" });
  assert.equal(await count(panel, "tbody tr"), 2);
  assert.doesNotMatch(await panel.innerText(), /Bid/);
  await button(page, "Replay").click();
  await page.getByRole("slider").press("Home");
  await button(page, "Show hidden hands").click();
  assert.equal(await count(page, ".seat .spread .card"), 5);
  await button(page, "New game").click();
  await event(page, "ready", 2);
  assert.equal(await count(page, ".who b"), 3);
});

test("a Dou Dizhu position for three shows the trick so far, and can be played from another seat", async () => {
  const position = { hands: ["3349A", "55KK2", "67QQ"], turn: 2, beat: "88", beatBy: 0 };
  const page = await embed({ game: "doudizhu", level: "novice", position });
  assert.equal((await settled(page)).seat, 2);
  assert.deepEqual([await count(page, ".turn1 .card"), await texts(page, ".turn2")], [2, ["Pass"]]);
  const other = await embed({ game: "doudizhu", seed: 1, level: "novice", position, seat: 0 });
  assert.equal((await settled(other)).seat, 0);
  assert.equal((await event(other, "move")).seat, 2);
  await clickToTheEnd(other, "doudizhu");
});

test("a position may be typed in any notation", async () => {
  const start = async (game, position) =>
    (await settled(await embed({ game, seed: 1, level: "novice", position }))).legal;
  assert.deepEqual(await start("doudizhu", { hands: ["对3", "Kd"], turn: 0 }), ["3", "33"]);
  const legal = await start("riichi", { hand: "一二三④⑤⑥789東東南南中", seat: "東" });
  assert.ok(legal.includes("riichi-7z"));
});

test("Gomoku stones without an order have no numbers, and the side to move is the person's", async () => {
  const position = { black: "h8 i8 a1", white: "c3 d3 e3", turn: "white" };
  const page = await embed({ game: "gomoku", level: "novice", position });
  await button(page, "Menu").click();
  await page.getByLabel("Move numbers").check();
  await button(page, "Close").click();
  assert.deepEqual(await points(page, ".point.black"), ["a1", "h8", "i8"]);
  assert.deepEqual(await points(page, ".point.white"), ["c3", "d3", "e3"]);
  assert.deepEqual([await count(page, ".last"), (await texts(page, ".point")).join("")], [0, ""]);
  assert.match((await texts(page, ".player.white"))[0], /^You/);
  assert.ok(await button(page, "Undo").isDisabled());

  await clickAction.gomoku(page, "f3");
  await settled(page);
  assert.deepEqual(await texts(page, "[data-point=f3].white"), ["1"]);
  assert.deepEqual(await texts(page, ".last.black"), ["2"]);
  await button(page, "Undo").click();
  assert.deepEqual((await settled(page)).moves, []);
  await clickAction.gomoku(page, "f3");
  await clickToTheEnd(page, "gomoku");
  await page.getByRole("dialog", { name: "You win" }).waitFor();
});

test("a riichi hand in mid-round shows its melds, rivers and riichi, and is played out", async () => {
  const position = {
    hand: "234m067p22s455z",
    melds: [{ type: "pon", tiles: "777z" }],
    seat: "W",
    round: "S",
    scores: [31000, 24000, 20000, 24000],
    rivers: ["19m9p1z", "9s2z8m1p", "9m1s3z", "1z2z9p"],
    riichi: ["S"],
  };
  const page = await embed({
    game: "riichi",
    seed: 1,
    level: "novice",
    rules: { length: "hand" },
    position,
  });
  const { seat, board } = await settled(page);
  assert.equal(seat, 2);
  assert.deepEqual(await texts(page, ".wind"), ["W", "N", "E", "S"]);
  assert.equal(await count(page, ".river .tile"), 14);
  assert.equal(await count(page, ".side3 .riichi-stick"), 1);
  const pon = page.locator(".own-melds").getByRole("group", { name: "Pon", exact: true });
  assert.deepEqual([await count(pon, "[data-kind='7z']"), await count(pon, ".tile")], [3, 3]);
  assert.match((await texts(page, ".centre"))[0], new RegExp(`South.*${board.left} left`, "s"));

  await clickToTheEnd(page, "riichi");
  await page.keyboard.press("Escape");
  await page.getByRole("slider").waitFor();
  await button(page, "Menu").click();
  await button(page, "Share").click();
  await button(page, "Download").waitFor();
  assert.equal(await button(page, "mjai").count(), 0);
});

test("position starts over, and an impossible one is named and leaves the game as it was", async () => {
  const page = await embed({ game: "gomoku", level: "novice" });
  await change(page, { position: { moves: "h8 i9 h9" } });
  await event(page, "ready", 2);
  const { moves, turn } = await settled(page);
  assert.deepEqual([moves, turn], [["h8", "i9", "h9"], 1]);
  const record = await recordOf(page);
  for (const [index, bad] of ["{moves", { moves: "h8 h8" }].entries()) {
    await change(page, { position: bad });
    assert.match((await event(page, "error", index + 1)).message, /^position: .*(JSON|h8)/);
    assert.equal(await recordOf(page), record);
  }
});

test("a saved or shared position opens in the seat that is to act in it", async () => {
  const position = JSON.stringify({ hands: ["3349A", "55KK2", "67QQ"], turn: 1 });
  const page = await visit(`play.html?game=doudizhu&level=novice&pace=0&position=${position}`);
  await settled(page);
  await clickAction.doudizhu(page, "5");
  await settled(page);
  const record = await recordOf(page);
  await page.reload();
  assert.deepEqual([(await settled(page)).seat, await recordOf(page)], [1, record]);
  await button(page, "Menu").click();
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  assert.equal(link, `${site}/play.html#${record}`);
  assert.equal((await settled(await visit(`play.html#${record}`))).seat, 1);
});
