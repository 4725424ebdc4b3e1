// What regulars expect of a Dou Dizhu table: gestures, forced turns, stepping hints and autoplay.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { CORNER } from "./clicks.js";
import {
  button,
  change,
  embed,
  event,
  newPage,
  onTable,
  PHONE,
  recordOf,
  settled,
  site,
  visit,
} from "./harness.js";

const engine = await load("doudizhu");
const cards = (page) => page.locator(".fan .card");
const selected = (page) =>
  page.locator(".fan [aria-pressed=true]").evaluateAll((all) =>
    all
      .map((card) => card.classList[1][5])
      .reverse()
      .join(""),
  );
const at = (position, attributes, options = PHONE) =>
  embed({ game: "doudizhu", seed: 1, level: "novice", position, ...attributes }, options);
const ownActions = async (page) =>
  engine.steps({ record: await recordOf(page) }).steps.flatMap((it) => (it.seat ? [] : it.action));

/** A finger that goes through the corners of the cards at `places`, and then `up` pixels. */
async function drag(page, places, up = 0) {
  const boxes = await Promise.all(places.map((place) => cards(page).nth(place).boundingBox()));
  const points = boxes.map(({ x, y }) => ({ x: x + 12, y: y + 30 }));
  if (up) points.push(...[0.5, 1].map((share) => ({ ...points[0], y: points[0].y - up * share })));
  const touch = await page.context().newCDPSession(page);
  for (const [index, point] of points.entries()) {
    const type = index === 0 ? "touchStart" : "touchMove";
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
  }
  // A finger that leaves at speed starts a fling, which the next tap would only stop.
  await page.waitForTimeout(150);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a sweep picks its straight, the felt clears it, and a swipe up plays it", async () => {
  const page = await at({ hands: ["34456778K", "99", "TT"], turn: 0 });
  await settled(page);
  await drag(page, [1, 4, 8]);
  // Six or more are selected only late in the sweep, and after that three are left only at its end.
  await page.locator(".fan [aria-pressed=true]").nth(5).waitFor();
  await page.locator(".fan [aria-pressed=false]").nth(2).waitFor();
  assert.equal(await selected(page), "345678");
  await page.locator(".table").tap({ position: { x: 180, y: 120 } });
  await page.locator(".fan [aria-pressed=false]").nth(8).waitFor();
  await drag(page, [1, 4, 8]);
  await drag(page, [8], 25);
  assert.deepEqual([await selected(page), await ownActions(page)], ["345678", []]);
  await drag(page, [8], 90);
  assert.equal((await event(page, "move")).action, "345678");
});

test("a mouse may shake or flick, the felt beside the hand clears, and so does a pass", async () => {
  const position = { hands: ["3579JK", "468TQ", "468TQ"], turn: 0, beat: "4", beatBy: 2 };
  const page = await at(position, {}, { reducedMotion: "reduce" });
  await settled(page);
  const boxOf = (place) => cards(page).nth(place).boundingBox();
  const stroke = async ({ x, y }, ...moves) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const [across, down] of moves) await page.mouse.move(x + across, y + down);
    await page.mouse.up();
  };
  const edge = await boxOf(3);
  await stroke({ x: edge.x - 2, y: edge.y + 60 }, [6, 0]);
  assert.equal(await selected(page), "9");
  await stroke({ x: (await boxOf(0)).x - 60, y: edge.y + 60 });
  assert.equal(await selected(page), "");

  await cards(page).nth(5).click(CORNER);
  await button(page, "Pass").click();
  await event(page, "turn", 2);
  assert.equal(await selected(page), "");

  await change(page, { position: { ...position, beat: "3" } });
  await event(page, "ready", 2);
  await stroke({ x: edge.x + 12, y: edge.y + 60 }, [0, -200]);
  assert.deepEqual(await ownActions(page), ["7"]);
});

test("a tap completes the pair to follow with, and Hint steps through every legal action", async () => {
  const page = await at({ hands: ["366778899KK", "4TT", "4JJ"], turn: 0, beat: "55", beatBy: 2 });
  await cards(page).nth(4).tap(CORNER);
  assert.equal(await selected(page), "88");
  const { candidates } = engine.advise({ record: await recordOf(page), level: "strong" });
  assert.equal(candidates.length, 6);
  for (const { action } of [...candidates, candidates[0]]) {
    await button(page, "Hint").tap();
    const label = action === "pass" ? "Pass" : [...action].join(" ");
    await page.locator(".candidate[aria-pressed=true]", { hasText: label }).waitFor();
    assert.equal(await selected(page), action.replace("pass", ""));
    assert.ok((await page.locator(".sentence").textContent()).includes(label));
  }
});

const FORCED = { hands: ["44", "3", "35"], turn: 0, beat: "KK", beatBy: 2 };

test("the site passes and plays a last hand by itself, until that is switched off", async () => {
  const query = new URLSearchParams({ game: "doudizhu", lang: "zh-CN", level: "novice" });
  const open = (position) => `play.html?${query}&position=${JSON.stringify(position)}`;
  const page = await newPage(PHONE);
  // The button is there for less than a second.
  await page.addInitScript(() =>
    document.addEventListener("qipai-turn", ({ target: { shadowRoot } }) =>
      seen.push({ name: "offer", text: shadowRoot.querySelector(".buttons button").textContent }),
    ),
  );
  await page.goto(`${site}/${open(FORCED)}`);
  assert.equal((await event(page, "offer")).text, "要不起");
  assert.equal((await event(page, "move")).action, "pass");

  await page.goto(new URL(open({ hands: ["44", "3", "35"], turn: 0 }), page.url()).href);
  assert.equal((await event(page, "move")).action, "44");
  await page.locator(".panel").getByRole("button", { name: "关闭" }).tap();
  await page.locator(".study").waitFor();
  await button(page, "菜单").tap();
  await page.getByLabel("要不起时自动不出").uncheck();
  await page.goto(new URL(`${open({ ...FORCED, beat: "AA" })}&pace=0`, page.url()).href);
  await button(page, "要不起").waitFor();
  await page.waitForTimeout(300);
  assert.deepEqual(await ownActions(page), []);
});

test("an embed waits for a forced pass, unless its page says otherwise", async () => {
  const page = await at(FORCED);
  assert.deepEqual((await settled(page)).legal, ["pass"]);
  await page.waitForTimeout(300);
  assert.deepEqual(await ownActions(page), []);
  await change(page, { switches: { autoPass: true } });
  assert.equal((await event(page, "move")).action, "pass");
});

test("Auto has a bot play the seat until the person takes it back", async () => {
  const page = await newPage(PHONE);
  await page.clock.install();
  await embed({ game: "doudizhu", seed: 5, pace: 0.2 }, { page });
  await settled(page);
  // The game stands still after the seat's third move, so the tap finds none of its moves under way.
  await onTable(page, (table) => {
    let moves = 0;
    table.addEventListener("qipai-move", ({ detail }) => {
      if (detail.seat === 0 && ++moves === 3) table.pace = 100;
    });
  });
  await button(page, "Auto").tap();
  await page.locator("qipai-game[pace='100']").waitFor();
  await button(page, "Cancel auto").tap();
  await change(page, { pace: 0.2 });
  await page.clock.fastForward(100_000);
  await settled(page);
  const record = await recordOf(page);
  await page.waitForTimeout(400);
  assert.equal(await recordOf(page), record);
  for (const [steps, { seat, action }] of engine.steps({ record }).steps.entries()) {
    const before = engine.view({ record, steps }).record;
    if (seat === 0) assert.equal(action, engine.advise({ record: before }).action);
  }
  await change(page, { pace: 0 });
  await button(page, "Auto").tap();
  await event(page, "end");
});

test("Auto outlasts a new language and a reload, and ends with the deal", async () => {
  const page = await visit("play.html?game=doudizhu&level=novice&seed=5&pace=100", PHONE);
  await settled(page);
  await button(page, "Auto").tap();
  await change(page, { lang: "zh-CN" });
  await button(page, "取消托管").waitFor();
  await page.reload();
  await button(page, "Cancel auto").waitFor();
  await page.goto(page.url().replace("pace=100", "pace=0"));
  await button(page, "Next game").tap();
  await page.locator(".autoplay[aria-pressed=false]").waitFor();
});
