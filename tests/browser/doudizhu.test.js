import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { CORNER, clickAction, clickCards } from "./clicks.js";
import { button, embed, event, newPage, onTable, PHONE, recordOf, settled } from "./harness.js";

const engine = await load("doudizhu");
const cards = (page) => page.getByRole("group", { name: "Your hand" }).getByRole("button");
const selected = (page) => cards(page).and(page.locator("[aria-pressed=true]"));
const names = (locator) => locator.evaluateAll((all) => all.map((node) => node.ariaLabel));

async function asLandlord(options) {
  const page = await embed({ game: "doudizhu", level: "novice", seed: 5 }, options);
  await button(page, "Bid 3").click();
  await settled(page);
  return page;
}

test("a whole deal is played with clicks, and the totals and the first bidder go on", async () => {
  const page = await embed({ game: "doudizhu", level: "novice", seed: 5 });
  assert.equal(await cards(page).count(), 17);
  const bottom = page.getByRole("group", { name: "Bottom cards" }).getByRole("img");
  assert.deepEqual(await names(bottom), Array(3).fill("face-down card"));
  await button(page, "Bid 3").click();
  await settled(page);
  assert.equal(await cards(page).count(), 20);
  assert.ok((await names(bottom)).every((name) => / of |joker/.test(name)));
  await page.locator(".seat0").getByText("Landlord").waitFor();

  while (!(await settled(page)).over) {
    const { action } = engine.advise({ record: await recordOf(page), level: "novice" });
    await clickAction.doudizhu(page, action);
  }
  const { result } = await event(page, "end");
  const panel = page.getByRole("dialog", { name: result.points[0] > 0 ? "You win" : "You lose" });
  assert.equal(await panel.locator(".card").count(), result.hands.flat().length);

  await button(page, "Next game").click();
  await event(page, "ready", 2);
  assert.equal((await settled(page)).firstBidder, 1);
  assert.match(
    await page.locator(".seat0 .who").innerText(),
    new RegExp(`${Math.abs(result.points[0])}$`),
  );
});

test("each bid shows by its seat, and bids that are not open are disabled", async () => {
  const rules = { firstBidder: 2 };
  const bidOf = (seed) =>
    engine.advise({ record: engine.start({ seed, rules }).record, level: "novice" }).action;
  const seed = [...Array(50).keys()].find((seed) => bidOf(seed) === "bid2");
  const page = await embed({ game: "doudizhu", level: "novice", seed, rules });
  await settled(page);
  assert.equal(await page.locator(".turn2").innerText(), "Bid 2");
  const open = await Promise.all(
    ["Pass", "Bid 1", "Bid 2", "Bid 3"].map((name) => button(page, name).isEnabled()),
  );
  assert.deepEqual(open, [true, false, false, true]);
});

test("a refused play says why, and changes nothing", async () => {
  const page = await asLandlord();
  const before = await recordOf(page);
  await button(page, "Play").click();
  await page.getByText("Choose the cards to play first.").waitFor();
  await clickCards(page, "5K");
  await button(page, "Play").click();
  await page.getByText("Those cards do not make a play.").waitFor();
  assert.equal(await recordOf(page), before);
  assert.equal(await selected(page).count(), 2);
  assert.ok(await button(page, "Pass").isDisabled());
});

test("the very cards that were selected leave, and a selection survives the others' turns", async () => {
  const page = await newPage();
  await page.clock.install({ time: 0 });
  await asLandlord({ page });
  // The bots' pauses last until the clock goes on.
  await page.clock.pauseAt(3_600_000);
  await onTable(page, (table) => Object.assign(table, { pace: 3 }).pace);
  await button(page, "5 of diamonds").click(CORNER);
  await button(page, "Play").click();
  assert.deepEqual(await names(page.locator(".turn0 .card")), ["5 of diamonds"]);
  assert.equal(await button(page, "5 of hearts").count(), 1);

  await onTable(page, (table) => Object.assign(table, { pace: 1 }).pace);
  await clickCards(page, "K");
  const chosen = await names(selected(page));
  assert.deepEqual(await onTable(page, (table) => table.state.legal), []);
  await page.clock.resume();
  await settled(page);
  assert.deepEqual(await names(selected(page)), chosen);
});

test("a mouse drag selects a run of cards, and a second one lets them go", async () => {
  const page = await asLandlord();
  for (const expected of [5, 0]) {
    await cards(page)
      .nth(3)
      .hover({ position: { x: 14, y: 50 } });
    await page.mouse.down();
    await cards(page)
      .nth(7)
      .hover({ position: { x: 14, y: 50 } });
    await page.mouse.up();
    assert.equal(await selected(page).count(), expected);
  }
});

test("on a phone a finger taps or sweeps across the cards", async () => {
  const page = await asLandlord(PHONE);
  await cards(page).nth(19).tap(CORNER);
  const touch = await page.context().newCDPSession(page);
  for (const index of [0, 1, 2, 3]) {
    const { x, y } = await cards(page).nth(index).boundingBox();
    const type = index === 0 ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + 12, y: y + 35 }] });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await selected(page).nth(4).waitFor();
  assert.equal(await selected(page).count(), 5);
});

test("a hint selects the best play, and gives the best few with chances and reasons", async () => {
  const page = await asLandlord();
  await button(page, "Hint").click();
  const rows = page.locator(".candidate");
  await rows.nth(2).waitFor();
  for (const text of await rows.allTextContents()) assert.match(text, /\d+% .*(play|beat)/);
  const { candidates } = engine.advise({ record: await recordOf(page), level: "strong" });
  assert.equal(await selected(page).count(), candidates[0].action.length);
  await rows.nth(1).click();
  await button(page, "Play").click();
  assert.deepEqual(await event(page, "move", 2), {
    name: "move",
    seat: 0,
    action: candidates[1].action,
  });
});

test("the counter of unseen cards does not give the bottom cards away", async () => {
  const page = await embed({ game: "doudizhu", level: "novice", seed: 5 });
  const unseen = async () =>
    (await page.locator(".counter b").allTextContents()).reduce((sum, n) => sum + Number(n), 0);
  assert.equal(await unseen(), 54 - 17);
  await button(page, "Bid 3").click();
  await settled(page);
  assert.equal(await unseen(), 54 - 20);
});
