// Gomoku's opening rules, the names of its openings and its clock, by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { startBroker } from "../rooms/broker.js";
import {
  button,
  change,
  embed,
  event,
  gameTag,
  host,
  leastPolicy,
  newPage,
  onTable,
  PHONE,
  recordOf,
  resign,
  reviewed,
  settled,
  site,
  slow,
  texts,
  visit,
} from "./harness.js";
import { expectClear } from "./overlap.js";

const engine = await load("gomoku");
const TARAGUCHI = { rule: "renju", opening: "taraguchi10" };
const FOUR = "h8 white h9 black h7 white h6";
const OFFERS = "g8 g9 g10 f8 f9 f10 e8 e9 e10 h10";
const point = (page, name) => page.locator(`[data-point=${name}]`);
const says = (page, text) => page.locator(".status").getByText(text).waitFor();

/** Taps a choice once, and a point twice. */
async function tap(page, actions) {
  for (const action of actions.split(" ")) {
    await settled(page);
    const isPoint = /\d/.test(action);
    const target = isPoint ? point(page, action) : page.locator(`[data-action=${action}]`);
    await target.tap();
    if (isPoint) await target.tap();
  }
}

function recordAfter(rules, actions) {
  const play = ({ record }, action) => engine.play({ record, action });
  return actions.split(" ").reduce(play, engine.start({ seed: 1, rules })).record;
}

test("two people play Swap2, and the totals follow the players and not the colours", async () => {
  const page = await embed({ game: "gomoku", rules: { opening: "swap2", colour: "both" } }, PHONE);
  await says(page, "Player 1: Place stone 1 of 3.");
  await tap(page, "h8 i9 g7");
  await says(page, "Shagetsu, indirect 11");
  await point(page, "a1").tap();
  await page.getByText("Choose a colour first.").waitFor();
  await tap(page, "add-two f6 j7");
  await says(page, "Player 1: Choose your colour. White moves next.");
  await tap(page, "white a1");
  assert.match(await point(page, "a1").getAttribute("class"), /white/);
  assert.match(await page.locator(".player.black.to-move").innerText(), /Player 2/);
  await resign(page);
  const { result } = await event(page, "end");
  assert.deepEqual(result, { winner: "white", line: [], resigned: 1, black: 1 });
  await page.getByRole("dialog", { name: "Player 1 wins" }).waitFor();
  assert.deepEqual(await texts(page, ".player small"), ["Wins: 1", "Wins: 0"]);
});

test("two people play Taraguchi-10, with its squares and ten offers", async () => {
  const page = await embed({ game: "gomoku", rules: { ...TARAGUCHI, colour: "both" } }, PHONE);
  await tap(page, "h8 white");
  await says(page, "Player 2: Place stone 2 in the 3×3 square.");
  const [square, corner] = [page.locator(".central-square"), point(page, "g9")];
  const [outer, inner] = [await square.boundingBox(), await corner.boundingBox()];
  const gaps = [outer.x - inner.x, outer.y - inner.y, outer.width - 3 * inner.width];
  assert.ok(Math.max(...gaps.map(Math.abs)) < 1, `${gaps}`);
  await point(page, "f8").tap();
  await page.getByText("This stone must be inside the square.").waitFor();
  await tap(page, "h9 black h7 white h6 white");
  await button(page, "Undo").tap();
  await tap(page, "offer-ten g8");
  await point(page, "i7").tap();
  await page.getByText("That point, or one symmetrical to it, is offered already.").waitFor();
  await tap(page, OFFERS.slice(3));
  await says(page, "Pick one of the ten");
  assert.equal(await page.locator("[data-offer]").count(), 10);
  await point(page, "f9").tap();
  await button(page, "Pick f9").tap();
  await says(page, "White to move");
  assert.equal((await settled(page)).moves.join(" "), "h8 h9 h7 h6 f9");
  assert.equal(await page.locator("[data-offer]").count(), 0);
});

test("a bot takes the better colour, and the review and the save know who had which", async () => {
  const rules = { opening: "swap2" };
  const page = await embed({ game: "gomoku", rules, seed: 1, storage: "club" }, PHONE);
  await tap(page, "h8 h9 i9");
  await says(page, "took Black · Kagetsu, direct 4");
  await page.reload();
  assert.equal((await settled(page)).opening.black, 1);
  assert.match(await page.locator(".player.white").innerText(), /You/);
  await resign(page);
  await page.getByRole("dialog", { name: "You lose" }).waitFor();
  await button(page, "Review").tap();
  await reviewed(page);
  assert.match(await page.locator(".move[data-mark=bad]").textContent(), /Kagetsu.*i9/);
  assert.match(await page.locator(".move").nth(3).textContent(), /Choice after move 3.*Black/);
});

test("a wrong choice of colour is tried again in the review", slow(), async () => {
  const chosen = recordAfter({ opening: "swap2", colour: "white" }, "h8 h9 i9 white");
  const { record } = engine.resign({ record: chosen });
  const page = await embed({ game: "gomoku", record, step: 3 }, PHONE);
  await button(page, "Review").first().tap();
  await reviewed(page);
  await page.getByText("Summary").tap();
  await button(page, "Try again").tap();
  await expectClear(page, "retry", { needed: [".points"], present: [".opening-choices"] });
  await page.locator("[data-action=black]").tap();
  await page.getByText("1 of 1 found").waitFor();
});

test("the menu's Taraguchi-10 brings renju, and is played against a bot by its hints", async () => {
  const page = await embed({ game: "gomoku", rules: { size: 9 }, seed: 3 }, PHONE);
  await button(page, "Menu").tap();
  await page.getByLabel("Opening").selectOption({ label: "Taraguchi-10 (renju)" });
  await page.getByLabel("Rule").selectOption({ label: "Freestyle" });
  assert.equal(await page.getByLabel("Opening").inputValue(), '"none"');
  await page.getByLabel("Opening").selectOption({ label: "Taraguchi-10 (renju)" });
  await page.getByLabel("Clock").selectOption({ label: "5 min + 3 s" });
  await button(page, "New game").tap();
  await page.getByRole("timer").first().waitFor();
  await tap(page, "h8");
  while ((await settled(page)).opening.stage) {
    await button(page, "Hint").tap();
    await page.locator(".sentence").waitFor();
    await page.locator(".status .primary").tap();
  }
  const { rule, size, moves } = await settled(page);
  assert.deepEqual([rule, size, moves.length >= 5], ["renju", 15, true]);
});

for (const lang of ["en", "zh-CN", "ja"]) {
  test(`nothing of an opening is covered, in ${lang}`, slow(lang !== "en"), async () => {
    const page = await embed({ game: "gomoku", clock: "15+10", lang }, PHONE);
    const needed = [".points", ".status > *", ".status button", ".player b", ".time"];
    const both = { ...TARAGUCHI, colour: "both" };
    for (const [state, rules, actions, present] of [
      ["swap2", { opening: "swap2", colour: "white" }, "h8 h9 j9", ".opening-choices"],
      ["square", both, "h8 white h9 black h7 white", ".central-square"],
      ["ten", both, FOUR, ".opening-choices"],
      ["offers", both, `${FOUR} offer-ten ${OFFERS.slice(0, -4)}`, "[data-offer]"],
    ]) {
      await change(page, { record: recordAfter(rules, actions) });
      await page.locator(present).first().waitFor();
      await page.locator("[data-tool=hint]").tap();
      await page.locator(".sentence").waitFor();
      await expectClear(page, `${state}-${lang}`, { needed, present: [".time", ".status small"] });
    }
  });
}

test("the analysis board names all 26 openings, however they are turned", async () => {
  const page = await visit("analyse.html?moves=h8g8f8");
  await page.getByText("Kansei, direct 1").waitFor();
  const names = await page.evaluate(() => {
    const click = (name) => document.querySelector(`[data-point=${name}]`).click();
    const home = () =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Home", bubbles: true }));
    const square = [..."fghij"].flatMap((column) => [6, 7, 8, 9, 10].map((row) => column + row));
    return ["h7", "g9"].flatMap((second) =>
      square
        .filter((third) => third !== second && third !== "h8")
        .map((third) => {
          home();
          ["h8", second, third].forEach(click);
          return [second + third, document.querySelector(".players small").textContent];
        }),
    );
  });
  const named = new Map(names.map(([moves, text]) => [moves, text.split(" · ")[0]]));
  assert.equal(new Set(named.values()).size, 26);
  assert.ok([...named.values()].every((name) => /direct \d+$/.test(name)));
  assert.deepEqual(
    ["h7g7", "h7i7", "h7h10", "g9j6", "g9g7", "g9i9"].map((moves) => named.get(moves)),
    [
      "Kagetsu, direct 4",
      "Kagetsu, direct 4",
      "Zuisei, direct 11",
      "Suisei, indirect 13",
      "Hogetsu, indirect 7",
      "Hogetsu, indirect 7",
    ],
  );
});

/** A table whose time passes only by `page.clock.runFor`. */
async function timed(attributes) {
  const page = await newPage(PHONE);
  await page.clock.install({ time: 0 });
  await embed({ game: "gomoku", seed: 1, ...attributes }, { page });
  await page.getByRole("timer").first().waitFor();
  await page.clock.pauseAt(3_600_000);
  return page;
}
const times = (page) => texts(page, "[part=clock]");
const doubleTap = async (page, name) => {
  await point(page, name).tap();
  await point(page, name).tap();
};

test("a clock runs, warns, goes back with Undo, and loses the game at zero", async () => {
  const page = await timed({ clock: "0.5+2", rules: { colour: "both" }, storage: "club" });
  const expectAfter = async (seconds, expected) => {
    await page.clock.runFor(seconds * 1000);
    assert.deepEqual(await times(page), expected);
  };
  await expectAfter(5, ["0:30", "0:30"]);
  await doubleTap(page, "h8");
  await expectAfter(7, ["0:30", "0:23"]);
  await doubleTap(page, "h9");
  await expectAfter(4, ["0:26", "0:25"]);
  await button(page, "Undo").tap();
  await expectAfter(1, ["0:30", "0:29"]);

  await button(page, "Menu").tap();
  await page.getByRole("dialog").waitFor();
  await expectAfter(9, ["0:30", "0:29"]);
  await page.keyboard.press("Escape");
  await page.evaluate(() =>
    Object.defineProperty(document, "hidden", { value: true, configurable: true }),
  );
  await expectAfter(9, ["0:30", "0:29"]);
  await page.evaluate(() => delete document.hidden);
  await expectAfter(21, ["0:30", "0:08.0"]);
  assert.equal(await page.locator(".time.low.running").count(), 1);

  await page.reload();
  await page.locator(".time.running").waitFor();
  await expectAfter(0, ["0:30", "0:08.0"]);
  await expectAfter(9, ["0:30", "0:00.0"]);
  await page.clock.resume();
  await page.getByRole("dialog", { name: "Black wins on time" }).waitFor();
  assert.equal(engine.view({ record: await recordOf(page) }).outcome.timedOut, 1);
  await page.reload();
  await page.getByRole("dialog", { name: "Black wins on time" }).waitFor();
  await button(page, "Next game").tap();
  await page.getByRole("timer").first().waitFor();
  assert.deepEqual(await times(page), ["0:30", "0:30"]);
});

test("the home page offers the openings and the clock, and remembers them", slow(), async () => {
  const page = await visit("index.html", PHONE);
  const card = page.getByRole("article", { name: "Gomoku" });
  await card.locator("summary").tap();
  await card.getByLabel("Opening").selectOption({ label: "Taraguchi-10 (renju)" });
  await card.getByLabel("Clock").selectOption({ label: "3 min + 2 s" });
  await page.reload();
  await card.getByRole("link", { name: "Play: Gomoku" }).tap();
  await says(page, "Place the first stone on the centre.");
  await page.getByRole("timer").first().waitFor();
  assert.deepEqual([(await settled(page)).rule, await times(page)], ["renju", ["3:00", "3:00"]]);
});

test("a bot's pause cannot use up its time, and a bad clock is reported", async () => {
  const page = await timed({ clock: "1", pace: 100 });
  await doubleTap(page, "h8");
  // This time passes at once. After 14 s of it, a worker that is still thinking would count as dead.
  await page.clock.runFor(10_000);
  assert.deepEqual(await times(page), ["1:00", "0:57"]);
  await page.clock.resume();
  await change(page, { clock: "soon" });
  assert.match((await event(page, "error")).message, /^clock: "soon" is not minutes/);
  assert.deepEqual([(await settled(page)).legal.length, await times(page)], [225, []]);
});

test(
  "friends play Swap2 in a room, which has no clock and without hints no warnings",
  slow(),
  async (t) => {
    const broker = await startBroker();
    t.after(() => broker.stop());
    const origin = new URL(broker.relay).origin;
    const options = { ...PHONE, policy: leastPolicy(site).replace("connect-src", `$& ${origin}`) };
    const own = await embed(
      { game: "gomoku", relay: broker.relay, name: "Ann", clock: "1" },
      options,
    );
    const room = await onTable(own, (table) => table.invite());
    const guest = await host(gameTag({ room, name: "Bo", switches: { threats: true } }), options);
    await event(guest, "seats");
    await own.getByLabel("Opening").selectOption({ label: "Swap2" });
    await guest.getByText("Opens").waitFor();
    await onTable(own, (table) => table.newGame());
    await tap(own, "h8 h9 i9");
    await says(own, /Bo.* is choosing a colour/);
    await settled(guest);
    await point(guest, "h8").tap();
    await guest.getByText("Choose a colour first.").waitFor();
    await tap(guest, "black");
    for (const [index, move] of ["c3", "o1", "c4", "o15", "c5"].entries())
      await tap(index % 2 ? guest : own, move);
    await settled(guest);
    await button(guest, "Menu").tap();
    await guest.getByLabel("Move numbers").waitFor();
    assert.equal(await guest.getByText(/Warn of threats|open three/).count(), 0);
    await guest.keyboard.press("Escape");
    await resign(own);
    await guest.getByRole("dialog", { name: /Bo.* wins/ }).waitFor();
    await guest.locator("[data-finding=fair]").waitFor();
    assert.deepEqual(await texts(guest, ".player small"), ["Wins: 0", "Wins: 1"]);
    assert.deepEqual(await times(own), []);
  },
);
