// Every table from every seat, in play and in a replay.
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
  reviewed,
  settled,
  site,
  slow,
  texts,
  visit,
} from "./harness.js";

const engines = {
  doudizhu: await load("doudizhu"),
  riichi: await load("riichi"),
  gomoku: await load("gomoku"),
};
const RULES = { doudizhu: {}, riichi: { length: "hand" }, gomoku: { size: 9 } };
const finished = (game) => [...playThrough(engines[game], { seed: 3, rules: RULES[game] })].at(-1);
const viewOf = (game, at) => engines[game].view(at).view;
const shownView = async (page) => {
  const { legal, over, result, ...view } = await onTable(page, (table) => table.state);
  return view;
};
const numbers = async (page, selector) =>
  (await texts(page, selector)).map((text) =>
    Number(text.replace("−", "-").replace(/^\p{L}\s*/u, "")),
  );
/** `list` from `seat` on. */
const from = (seat, list) => [...list.slice(seat), ...list.slice(0, seat)];

/** Plays a whole game from `seat` with clicks, and gives its page and result. */
async function clickThrough(game, seat, atEachTurn) {
  const page = await embed({ game, seat, level: "novice", seed: 5, rules: RULES[game] });
  const clicked = [];
  for (let state = await settled(page); !state.over; state = await settled(page)) {
    const record = await recordOf(page);
    assert.deepEqual(await shownView(page), viewOf(game, { record, seat }));
    await atEachTurn(page, state);
    const { action } = engines[game].advise({ record, seat, level: "casual", work: 200 });
    await clickAction[game](page, action);
    clicked.push(action);
  }
  const { result, record } = await event(page, "end");
  const own = engines[game].steps(record).steps.filter((step) => step.seat === seat);
  assert.deepEqual(
    own.map(({ action }) => action),
    clicked,
  );
  return { page, result };
}

for (const seat of [0, 1, 2]) {
  test(`Dou Dizhu is played with clicks from seat ${seat}`, slow(seat !== 1), async () => {
    const { page, result } = await clickThrough("doudizhu", seat, async (page, state) => {
      assert.deepEqual(await numbers(page, ".seat .left b"), from(seat, state.counts));
      assert.equal(await page.locator(".seat0 .to-act").count(), 1);
      if (!state.toBeat) return;
      const played = state.history.findLast(({ cards }) => cards.length > 0);
      const place = (played.seat - seat + 3) % 3;
      assert.equal(await page.locator(`.turn${place} .card`).count(), played.cards.length);
    });
    const points = from(seat, result.points);
    await page.getByRole("dialog", { name: points[0] > 0 ? "You win" : "You lose" }).waitFor();
    assert.match((await texts(page, ".reckoning tbody th")).join(), /^You\n/);
    assert.deepEqual(await numbers(page, ".reckoning td > b"), points);

    await button(page, "Next game").click();
    await event(page, "ready", 2);
    assert.equal((await settled(page)).seat, seat);
    assert.deepEqual(await numbers(page, ".who span"), points);
  });
}

for (const seat of [0, 1, 2, 3]) {
  test(`riichi is played with clicks from seat ${seat}`, slow(seat !== 2), async () => {
    const { page, result } = await clickThrough("riichi", seat, async (page, { board }) => {
      const rivers = await page
        .locator(".river")
        .evaluateAll((all) => all.map((river) => river.querySelectorAll(".tile").length));
      assert.deepEqual(
        rivers,
        from(seat, board.players).map(({ river }) => river.length),
      );
    });
    assert.deepEqual(await texts(page, ".wind"), from(seat, ["E", "S", "W", "N"]));
    const place = result.placings.findIndex((placing) => placing.seat === seat);
    const name = `You are ${["first", "second", "third", "fourth"][place]}`;
    await page.getByRole("dialog", { name }).waitFor();
    assert.match((await texts(page, ".yours"))[0], new RegExp(`You\\s+${result.scores[seat]}`));
    const { settlement } = await settled(page);
    assert.deepEqual(await numbers(page, ".payments b"), from(seat, settlement.deltas));
    const held = await page.locator(".held").evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(held.slice(0, settlement.hands[seat].length), settlement.hands[seat]);
  });
}

for (const [seat, colour] of ["black", "white"].entries()) {
  test(`Gomoku is played with clicks from seat ${seat}`, slow(seat === 0), async () => {
    const { page, result } = await clickThrough("gomoku", seat, async (page) => {
      assert.match((await texts(page, `.player.${colour}`))[0], /^You/);
      assert.deepEqual(await texts(page, ".status p"), ["Your move"]);
    });
    const name = { [colour]: "You win", draw: "A draw" }[result.winner] ?? "You lose";
    await page.getByRole("dialog", { name }).waitFor();
    await button(page, "Undo").click();
    assert.equal((await settled(page)).turn, seat);
    await button(page, "Menu").click();
    assert.equal(await page.getByLabel("You play").inputValue(), `"${colour}"`);
  });
}

test("the menu names the first to bid from where the person sits", async () => {
  const page = await embed({ game: "doudizhu", seat: 1, level: "novice", seed: 5 });
  await button(page, "Menu").click();
  const field = page.getByLabel("First to bid");
  assert.equal(await field.locator(":checked").textContent(), "You");
  await field.selectOption({ label: "Right" });
  await button(page, "New game").click();
  await event(page, "ready", 2);
  const { seat, firstBidder } = await shownView(page);
  assert.deepEqual([seat, firstBidder], [1, 2]);
});

test("a hint and a review are for the person's seat", async () => {
  const page = await embed({ game: "doudizhu", seat: 2, level: "novice", seed: 5 });
  const { legal } = await settled(page);
  assert.ok(legal.includes(await onTable(page, (table) => table.hint())));
  const record = await onTable(page, playFirst);
  await button(page, "Review").click();
  await reviewed(page);
  const { decisions, thresholds } = engines.doudizhu.review({ record, seat: 2 });
  const agreed = decisions.filter(({ loss }) => loss < thresholds.tie);
  await page.getByText(`${agreed.length} of ${decisions.length} decisions`).waitFor();
  assert.match(
    await page.getByLabel("Whose game").locator(":checked").innerText(),
    /^You · Player 3/,
  );
});

for (const [game, seats] of Object.entries({ doudizhu: 3, riichi: 4, gomoku: 2 })) {
  test(`a replay of ${game} opens at step and seat, and setting either moves it`, async () => {
    const { record, steps: last } = finished(game);
    const page = await embed({ game, record, step: 6, seat: 1 });
    const expectAt = async (steps, seat) => {
      // An attribute moves the replay a task later, when its import has settled.
      await page.locator("output", { hasText: new RegExp(`^${steps} / ${last}$`) }).waitFor();
      assert.deepEqual(await shownView(page), viewOf(game, { record, steps, seat }));
    };
    await expectAt(6, 1);
    for (let seat = 0; seat < seats; seat++) {
      await change(page, { seat });
      await expectAt(6, seat);
    }
    await button(page, "Step back").click();
    await change(page, { lang: "ja" });
    await button(page, "一手戻る").waitFor();
    await expectAt(5, seats - 1);
    await change(page, { step: 6, lang: "en" });
    await button(page, "Step back").waitFor();
    await expectAt(6, seats - 1);
    await change(page, { step: null, seat: null });
    await expectAt(last, 0);
    assert.equal(await recordOf(page), record);
    assert.deepEqual(await page.evaluate(() => seen.map(({ name }) => name)), ["ready"]);

    await change(page, { step: 4, seat: 1 });
    await button(page, "Play on from here").click();
    await settled(page);
    const now = await recordOf(page);
    assert.ok(engines[game].view(now).toAct.includes(1));
    assert.deepEqual(await shownView(page), viewOf(game, { record: now, seat: 1 }));
  });
}

test("a turned replay reveals the other seats' hands, and its link opens turned", async () => {
  const { record } = finished("doudizhu");
  const page = await visit(`play.html?seat=2&step=9#${record}`);
  await button(page, "Show hidden hands").click();
  const counts = from(2, viewOf("doudizhu", { record, steps: 9 }).counts);
  for (const [place, selector] of [".fan", ".seat1 .spread", ".seat2 .spread"].entries()) {
    assert.equal(await page.locator(`${selector} .card`).count(), counts[place]);
  }
  await button(page, "Menu").click();
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  assert.equal(link, `${site}/play.html?seat=2&step=9#${record}`);
});

test("with a step, a game that goes on waits in its replay", async () => {
  const { record } = engines.gomoku.view({ record: finished("gomoku").record, steps: 5 });
  const page = await embed({ game: "gomoku", level: "novice", record, step: 2 });
  const { moves, legal, over } = await onTable(page, (table) => table.state);
  assert.deepEqual([moves.length, legal, over], [2, [], false]);
  await page.getByRole("slider").press("End");
  assert.ok(await button(page, "Step forward").isDisabled());
  assert.equal(await recordOf(page), record);
  await change(page, { step: null });
  assert.equal((await settled(page)).moves.length, 6);
  assert.equal(await page.getByRole("slider").count(), 0);
});

test("a bad seat or step is named, and the game goes on", async () => {
  const page = await embed({ game: "doudizhu", seed: 5, seat: 3 });
  assert.match((await event(page, "error")).message, /^seat: "3" .* 0 to 2/);
  assert.equal((await settled(page)).seat, 0);
  await change(page, { step: "-1" });
  assert.match((await event(page, "error", 2)).message, /^step: "-1" .* 0 to 0/);
  await change(page, { seat: " ２ " });
  assert.equal((await settled(page)).seat, 2);
});

test("a saved game keeps its seat, in play, from the home page and in its result", async () => {
  const page = await visit("play.html?game=doudizhu&level=novice&seed=5&seat=2&pace=0&new");
  // The table would otherwise play on from the record that is read here.
  await button(page, "Menu").click();
  await page.getByLabel("Pass for me").uncheck();
  await button(page, "Close").click();
  await settled(page);
  const record = await onTable(page, playFirst, 2);
  await page.goto(site);
  await page.getByRole("link", { name: "Continue" }).first().click();
  assert.deepEqual([(await settled(page)).seat, await recordOf(page)], [2, record]);
  await change(page, { pace: 0 });
  await onTable(page, playFirst);
  const { result } = await settled(page);
  await page.goto(site);
  const tally = result.points[2] > 0 ? "1 – 0 – 0" : "0 – 1 – 0";
  await page.getByRole("row", { name: `Dou Dizhu · Novice ${tally}` }).waitFor();
  await page.getByRole("link", { name: "Replay" }).click();
  assert.equal((await settled(page)).seat, 2);
});

test("taking another seat in mid-game leaves the first seat's save as it was", async () => {
  const page = await embed({ game: "gomoku", level: "novice", seed: 1, storage: "k" });
  const before = await onTable(page, playFirst, 2);
  await change(page, { seat: 1 });
  const { moves, turn } = await settled(page);
  assert.deepEqual([moves.length, turn], [5, 1]);
  const saves = await page.evaluate(() => Object.values(localStorage).map((it) => JSON.parse(it)));
  assert.deepEqual(saves.map(({ version, seat, record }) => [version, seat, record]).sort(), [
    [1, 0, before],
    [1, 1, await recordOf(page)],
  ]);
});
