// On every screen, at three sizes and in three languages, nothing sticks out or is too small to tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  newPage,
  onTable,
  PHONE,
  playFirst,
  reviewed,
  SIDEWAYS,
  settled,
  site,
  slow,
} from "./harness.js";
import { laidOut } from "./overlap.js";

const PAGES = {
  index: "select:enabled",
  puzzles: "qipai-puzzle:not([hidden]) .fan .card",
  learn: "#yaku .tile",
  lab: ".counts",
  analyse: ".line",
  embed: ".fan .card",
};
const RULES = { doudizhu: {}, riichi: { length: "hand" }, gomoku: { size: 9 } };
const MENU = ".tools button:last-child";

/** Runs in the page. Cards, tiles and points are as large as the table has room for. */
function findFaults() {
  const faults =
    document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  const table = document.querySelector("qipai-game");
  for (const root of table ? [document, table.shadowRoot] : [document]) {
    const bounds =
      root === document ? { left: 0, right: innerWidth } : table.getBoundingClientRect();
    for (const node of root.querySelectorAll(
      "button, select, a.button, a.primary, nav a, h1, h2, .chip, .nameplate, .badge, .panel",
    )) {
      const box = node.getBoundingClientRect();
      if (!node.checkVisibility() || node.matches(".unseen")) continue;
      const name = node.ariaLabel ?? node.textContent;
      const scrolls = node.closest(".panel-body, .aside, .pane");
      const outside =
        box.left < bounds.left - 1 ||
        box.right > bounds.right + 1 ||
        (!scrolls && box.bottom > bounds.bottom + 1);
      // An engine's line scrolls sideways in its row.
      if (outside && !node.closest(".line .rest")) faults.push(`${name} sticks out`);
      if (node.matches(".point, .tile, .card, :has(> .tile)")) continue;
      if (node.matches("button") && node.scrollWidth > node.clientWidth + 1)
        faults.push(`${name} is clipped`);
      if (node.matches("button, select, a") && Math.min(box.width, box.height) < 24)
        faults.push(`${name} is too small`);
    }
  }
  const apart = [
    ...(table?.shadowRoot.querySelectorAll(
      ".nameplate, .buttons, .bottom, .counter, .player, .board, .status, .rack, .own-melds, .calls, .toggles, .centre, .study",
    ) ?? []),
  ];
  for (const [index, node] of apart.entries()) {
    for (const other of apart.slice(0, index)) {
      const [a, b] = [node, other].map((part) => part.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 1) faults.push(`${node.className} lies over ${other.className}`);
    }
  }
  return faults;
}

/** With `SHOTS` naming a folder, it also gets a picture of each screen. */
async function inspect(page, name) {
  if (process.env.SHOTS)
    await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  return (await page.evaluate(findFaults)).map((fault) => `${name}: ${fault}`);
}

const SIZES = Object.entries({ phone: PHONE, sideways: SIDEWAYS, desktop: DESKTOP });

/** Inspects the screen as it stands at each size. */
async function inspectSizes(page, name) {
  const faults = [];
  for (const [size, { viewport }] of SIZES) {
    await page.setViewportSize(viewport);
    await laidOut(page);
    faults.push(...(await inspect(page, `${name}-${size}`)));
  }
  return faults;
}

for (const lang of ["en", "zh-CN", "ja"]) {
  test(`the pages in ${lang}`, slow(lang !== "en"), async () => {
    const [page, faults] = [await newPage({ reducedMotion: "reduce" }), []];
    for (const [name, drawn] of Object.entries(PAGES)) {
      await page.goto(`${site}/${name}.html?lang=${lang}`);
      await page.locator(drawn).last().waitFor({ state: "attached" });
      faults.push(...(await inspectSizes(page, `${name}-${lang}`)));
    }
    assert.deepEqual(faults, []);
  });

  test(`the tables in ${lang}`, slow(lang !== "en"), async () => {
    const [page, faults] = [await newPage({ reducedMotion: "reduce" }), []];
    for (const [game, rules] of Object.entries(RULES)) {
      const look = async (screen) =>
        faults.push(...(await inspectSizes(page, `${game}-${screen}-${lang}`)));
      await page.goto(
        `${site}/play.html?game=${game}&seed=5&pace=0&lang=${lang}&rules=${JSON.stringify(rules)}`,
      );
      await settled(page);
      await look("start");
      await onTable(page, playFirst, 3);
      await page.locator("[data-tool=hint], .buttons button:not([data-action], .primary)").click();
      await page.locator(".candidate").first().waitFor();
      await look("hint");
      await page.locator(MENU).click();
      await page.getByRole("dialog").waitFor();
      await look("menu");
      await page.locator(".panel-buttons button").first().click();
      await page.locator(".link").waitFor();
      await look("share");
      await onTable(page, playFirst);
      await look("result");
      await page.locator(".panel-buttons button").first().click();
      await page.getByRole("slider").waitFor();
      await look("replay");
      await page.locator(".invite .primary").click();
      await reviewed(page);
      await look("summary");
      await page.setViewportSize(PHONE.viewport);
      await page.keyboard.press("ArrowDown");
      await page.locator(".alternative summary").first().click();
      await look("review");
    }
    assert.deepEqual(faults, []);
  });
}
