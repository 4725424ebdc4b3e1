// Keyboards and screen readers.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  button,
  DESKTOP,
  embed,
  event,
  onTable,
  playFirst,
  reviewed,
  settled,
  visit,
} from "./harness.js";

async function expectNoSeriousFault(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

const focused = (page) =>
  onTable(
    page,
    ({ shadowRoot: { activeElement } }) => activeElement?.ariaLabel ?? activeElement?.textContent,
  );

async function pressUntil(page, key, name) {
  for (let presses = 0; presses < 30; presses++) {
    if (name.test(await focused(page))) return;
    await page.keyboard.press(key);
  }
  assert.fail(`${key} never reached ${name}`);
}

for (const [name, drawn] of [
  ["index", "select:enabled"],
  ["puzzles", "qipai-puzzle:not([hidden]) .fan .card"],
  ["learn", "#yaku .tile"],
  ["lab", ".counts"],
  ["analyse", ".line"],
  ["embed", ".fan .card"],
]) {
  test(`axe finds no serious fault in ${name}.html, light or dark`, async () => {
    const page = await visit(`${name}.html`, { reducedMotion: "reduce" });
    await page.locator(drawn).last().waitFor({ state: "attached" });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectNoSeriousFault(page);
    }
  });
}

for (const [game, rules] of [
  ["doudizhu", {}],
  ["riichi", { length: "hand" }],
  ["gomoku", { size: 9 }],
]) {
  test(`axe finds no serious fault at the ${game} table`, async () => {
    const page = await visit(`play.html?game=${game}&seed=5&pace=0&rules=${JSON.stringify(rules)}`);
    await settled(page);
    await onTable(page, playFirst, 2);
    await button(page, "Hint").click();
    await page.locator(".candidate").first().waitFor();
    await expectNoSeriousFault(page);
    await button(page, "Menu").click();
    await page.getByRole("dialog").waitFor();
    await expectNoSeriousFault(page);
    await onTable(page, playFirst);
    await page.emulateMedia({ colorScheme: "dark" });
    await expectNoSeriousFault(page);
    await button(page, "Review").click();
    await reviewed(page);
    await expectNoSeriousFault(page);
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(DESKTOP.viewport);
    await button(page, "Moves").click();
    await expectNoSeriousFault(page);
  });
}

test("Gomoku is played by keyboard alone, and its moves are announced", async () => {
  const page = await embed({ game: "gomoku", rules: { colour: "both" } });
  await pressUntil(page, "Tab", /^h8$/);
  for (let row = 0; row < 5; row++) {
    const keys = row < 4 ? ["Enter", "ArrowRight", "Space", "ArrowLeft", "ArrowUp"] : ["Enter"];
    for (const key of keys) await page.keyboard.press(key);
  }
  assert.deepEqual((await event(page, "end")).result.line, ["h8", "h9", "h10", "h11", "h12"]);
  assert.match(
    await page.locator("[aria-live=polite]").textContent(),
    /White plays i11\.Black plays h12\./,
  );
  assert.equal(await focused(page), "Next game");
  await page.keyboard.press("Enter");
  assert.equal(await focused(page), "h8");
});

test("Dou Dizhu is played by keyboard alone, and its plays are announced", async () => {
  const page = await embed({ game: "doudizhu", level: "novice", seed: 5 });
  await pressUntil(page, "Tab", /^Bid 3$/);
  await page.keyboard.press("Enter");
  for (let state = await settled(page); !state.over; state = await settled(page)) {
    assert.match(await focused(page), / of |joker/, "the focus comes back to the hand");
    if (state.toBeat) {
      await pressUntil(page, "Tab", /^Pass$/);
    } else {
      for (const key of ["End", "Space"]) await page.keyboard.press(key);
      await pressUntil(page, "Tab", /^Play$/);
    }
    await page.keyboard.press("Enter");
  }
  assert.match(
    await page.locator("[aria-live=polite]").textContent(),
    /You: Pass\..*(Left|Right): \w+ (of|joker)/,
  );
});
