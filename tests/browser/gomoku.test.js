import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { button, embed, event, onTable, PHONE, recordOf, resign, settled } from "./harness.js";

const engine = await load("gomoku");
const point = (page, name) => page.locator(`[data-point=${name}]`);

async function clickPoints(page, moves) {
  for (const move of moves.split(" ")) {
    await settled(page);
    await point(page, move).click();
  }
  return settled(page);
}

test("a whole game against the novice is played with clicks", async () => {
  const page = await embed({ game: "gomoku", level: "novice", seed: 1 });
  for (let state = await settled(page); !state.over; ) {
    const { action } = engine.advise({ record: await recordOf(page), level: "strong", work: 5000 });
    state = await clickPoints(page, action);
    assert.equal(await page.locator(".point.last").getAttribute("data-point"), state.moves.at(-1));
  }
  const { result } = await event(page, "end");
  assert.equal(result.winner, "black");
  assert.equal(await page.locator(".point.winning").count(), result.line.length);
  await page.getByRole("dialog", { name: "You win" }).waitFor();
  await button(page, "Next game").click();
  assert.deepEqual((await settled(page)).moves, []);
  assert.match(await page.locator(".player.black").innerText(), /Wins: 1/);
});

test("the menu chooses the level, the rule, the size and the colour", async () => {
  const page = await embed({ game: "gomoku" });
  await button(page, "Menu").click();
  await page.getByLabel("Level").selectOption("novice");
  await page.getByLabel("Rule").selectOption({ label: "Renju" });
  await page.getByRole("dialog").getByLabel("Board").selectOption("9");
  await page.getByLabel("You play").selectOption({ label: "White" });
  await button(page, "New game").click();
  const { rule, size, moves } = await settled(page);
  assert.deepEqual([rule, size, moves], ["renju", 9, ["e5"]]);
  assert.equal(await onTable(page, (table) => table.level), "novice");
  assert.equal(await page.locator(".point").count(), 81);
});

test("two people see renju's forbidden points, are told why, and can number and undo moves", async () => {
  const page = await embed({ game: "gomoku", rules: { rule: "renju", colour: "both" } });
  await clickPoints(page, "h8 a1 i8 a3 j9 a5 j10 a7");
  await button(page, "j8, forbidden").click();
  await page.getByText("Renju forbids black a double three.").waitFor();
  await point(page, "h8").click();
  await page.getByText("That point is taken.").waitFor();
  await button(page, "Menu").click();
  await page.getByLabel("Move numbers").check();
  await button(page, "Close").click();
  assert.equal(await point(page, "j10").textContent(), "7");
  await button(page, "Undo").click();
  assert.equal((await settled(page)).moves.length, 7);
  await page.getByText("White to move").waitFor();
});

test("undo cancels the opponent's thinking", async () => {
  const page = await embed({ game: "gomoku", level: "master", seed: 1, pace: 100 });
  await point(page, "h8").click();
  await button(page, "Undo").click();
  await onTable(page, (table) => Object.assign(table, { pace: 0, level: "novice" }).pace);
  assert.deepEqual((await settled(page)).moves, []);
  assert.equal((await clickPoints(page, "c3")).moves.length, 2);
});

test("on a touch screen a first tap only aims", async () => {
  const page = await embed({ game: "gomoku", rules: { colour: "both" } }, PHONE);
  await point(page, "g7").tap();
  await point(page, "h8").tap();
  assert.deepEqual((await settled(page)).moves, []);
  await point(page, "h8").tap();
  await point(page, "j9").tap();
  await button(page, "Place at j9").tap();
  assert.deepEqual((await settled(page)).moves, ["h8", "j9"]);
});

test("a hint names the threat that it stops, and resigning loses", async () => {
  const page = await embed({ game: "gomoku", rules: { colour: "both" } });
  await clickPoints(page, "h8 a1 h9 a3 h10");
  await button(page, "Hint").click();
  assert.match(
    await page.locator(".candidate").first().textContent(),
    /^h(7|11) \d+% stops an open four/,
  );
  await resign(page);
  assert.deepEqual((await event(page, "end")).result, { winner: "black", line: [], resigned: 1 });
});
