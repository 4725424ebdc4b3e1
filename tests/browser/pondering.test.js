// Gomoku's master thinks on the person's time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, change, embed, event, newPage, onTable, settled, site } from "./harness.js";

/** Far from any proof, at which the master would stop thinking. */
const MOVES = { moves: "a1o15a15o1" };

/** Keeps the calls that go to workers from now on. */
function watchCalls() {
  window.calls = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (task) {
    if (task.type === "call") window.calls.push({ name: task.name, ...JSON.parse(task.argument) });
    postMessage.call(this, task);
  };
}

const nextCall = async (page, name) => {
  await page.evaluate(() => window.calls.splice(0));
  const find = (name) => window.calls.find((call) => call.name === name);
  return (await page.waitForFunction(find, name)).jsonValue();
};

async function expectRest(page) {
  await page.evaluate(() => window.calls.splice(0));
  await page.waitForTimeout(600);
  assert.deepEqual(await page.evaluate(() => window.calls), []);
}

const hide = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

test("on the site the master ponders, but not in a hidden tab or once it is told not to", async () => {
  const page = await newPage();
  await page.addInitScript(watchCalls);
  const query = { game: "gomoku", level: "master", position: JSON.stringify(MOVES), pace: 0 };
  await page.goto(`${site}/play.html?${new URLSearchParams(query)}`);
  assert.equal((await nextCall(page, "analyse")).moves, MOVES.moves);
  await hide(page, true);
  await expectRest(page);
  await hide(page, false);
  await nextCall(page, "analyse");
  assert.match(await onTable(page, (table) => table.hint()), /^[a-o]\d+$/);

  await page.locator("[data-point=h6]").click();
  const chosen = await page.waitForFunction(() => window.calls.find((it) => it.name === "choose"));
  const { moves, memory } = await chosen.jsonValue();
  assert.deepEqual({ moves, memory }, { moves: `${MOVES.moves}h6`, memory: true });
  assert.match((await nextCall(page, "analyse")).moves, /h6[a-o]\d+$/);

  await button(page, "Menu").click();
  const box = page.getByLabel("Master thinks on my time");
  await box.uncheck();
  await expectRest(page);
  await box.check();
  await nextCall(page, "analyse");
  await change(page, { level: "strong" });
  await expectRest(page);
});

test("an embedded master ponders only if its page says so, and not on set-up stones", async () => {
  const page = await embed({ game: "gomoku", level: "master", position: MOVES });
  await settled(page);
  await page.evaluate(watchCalls);
  await expectRest(page);
  await change(page, { switches: { ponder: true } });
  await nextCall(page, "analyse");
  await change(page, { position: { black: "h8j7", white: "i9g7" } });
  await event(page, "ready", 2);
  await expectRest(page);
  await page.locator("[data-point=h6]").click();
  await page.waitForFunction(() => window.calls.some(({ name }) => name === "advise"));
});
