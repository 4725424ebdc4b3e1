// In every state of a table, all that a decision depends on is in full view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { held } from "./clicks.js";
import { button, embed, onTable, slow } from "./harness.js";
import { expectClear, FRAMES, overlaps } from "./overlap.js";

const riichi = await load("riichi");
const TOUCH = { hasTouch: true, reducedMotion: "reduce" };
const NOTES = [".sentence", ".toast:not(:empty)", ".note p"];
const RIM = "[data-point$='15'], [data-point=a1], [data-point=o1], [data-point=h1]";
const RIICHI = [
  ...[".table .tile", ".calls button", ".status > *", ".toggle", ".tools button", ...NOTES],
  ...[".round", ".tiles-left", ".count", ".score", ".wind", ".plate i"],
];

/** The first position in hands of `choose`'s play that `suits`, with a seat that is to act in it. */
function find(suits, choose) {
  for (let seed = 1; seed < 3000; seed++) {
    let state = riichi.start({ seed, rules: { length: "hand" } });
    while (!state.outcome) {
      const [{ record }, seat] = [state, Math.min(...state.toAct)];
      const seen = state.seat === seat ? state : riichi.view({ record, seat });
      if (suits(seen)) return { record, seat };
      state = riichi.play({ record, seat, action: choose(seen) });
    }
  }
  throw new Error("no seed gives such a position");
}

const kinds = ({ legal }) => new Set(legal.map((action) => action.split("-")[0]));
const chis = ({ legal }) => legal.filter((action) => action.startsWith("chi"));
const players = ({ view }) => view.board.players;
const never = ({ legal }) => (legal.includes("pass") ? "pass" : legal[0]);
const greedy = (state) => state.view.calls[0]?.action ?? never(state);
const casual = ({ record, seat }) => riichi.advise({ record, seat, level: "casual" }).action;
const eager = (state) => state.view.calls[0]?.action ?? casual(state);

const LONG = ["123456789m123456789p1s", "123456789m123456789p1s", "123456789m123456789s1p"];
const KANS = {
  hand: "19p",
  melds: [
    { type: "kakan", tiles: "1111z" },
    { type: "daiminkan", tiles: "2222z" },
    { type: "ankan", tiles: "3333z" },
    { type: "daiminkan", tiles: "4444z" },
  ],
  dora: "2345s5z",
};
const hint = (page) => page.locator("[data-tool=hint]").click();
const declare = (page) => page.locator(".calls [aria-pressed]").tap();

/** Each state: how to open it, what to do there, and what must then be on show. */
const STATES = {
  "a hint": [() => ({ seed: 1 }), hint, ".sentence"],
  "many calls": [
    () => find((it) => kinds(it).has("kan") && kinds(it).has("chi"), never),
    hint,
    ".sentence",
    ".river .offer",
  ],
  "a choice of chi": [
    () => find((it) => chis(it).length > 3, never),
    (page) => page.locator(".calls button:not([value])").last().tap(),
    ".calls > :nth-child(6)",
  ],
  "a win or a call": [
    () => find((it) => kinds(it).has("ron") && kinds(it).size > 2, casual),
    undefined,
    "[value=ron]",
    ".wait",
  ],
  "a denied win": [() => find(({ view }) => view.denied, eager), undefined, ".denial"],
  "a riichi with thirteen waits": [
    () => ({ position: { hand: "19m19p159s1234567z" } }),
    (page) => declare(page).then(() => held(page, "5s").tap()),
    ".wait:nth-of-type(14)",
  ],
  "a toast": [
    () => ({ position: { hand: "234567m23467p88s1z", rivers: LONG.toSpliced(0, 0, "") } }),
    async (page) => {
      // The toast is to outlast the checks.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 1e6);
      await declare(page);
      await held(page, "2m").dispatchEvent("click");
    },
    ".toast:not(:empty)",
  ],
  "four kans and five dora": [() => ({ position: KANS }), undefined, ".own-melds .turned"],
  "four melds across long rivers": [
    () =>
      find(
        (it) =>
          players(it).some(({ river }) => river.length > 20) &&
          players(it).some(({ melds }, seat) => seat !== it.seat && melds.length === 4) &&
          players(it).some(({ melds }) => melds.some(({ type }) => type === "kakan")),
        greedy,
      ),
    undefined,
    ".edge .melds > :nth-child(4)",
    ".river > * > :nth-child(9)",
  ],
  "one meld": [
    () => find((it) => it.view.drawn && players(it)[it.seat].melds[0]?.tiles[3], greedy),
    undefined,
    ".own-melds .tile",
  ],
};

const REPEATS = ["a hint", "a win or a call", "one meld"];

for (const [state, [open, act, ...present]] of Object.entries(STATES)) {
  let attributes;
  for (const lang of ["en", "zh-CN", "ja"]) {
    test(
      `riichi shows all with ${state}, in ${lang}`,
      slow(lang !== "en" || REPEATS.includes(state)),
      async () => {
        attributes ??= open();
        const page = await embed({ game: "riichi", lang, ...attributes }, TOUCH);
        await act?.(page);
        await expectClear(page, `${state}-${lang}`, { needed: RIICHI, present });
      },
    );
  }
}

test("a replay's buttons and the table are clear of each other", async () => {
  const { record } = find((it) => players(it).some(({ river }) => river.length > 14), eager);
  const page = await embed({ game: "riichi", record, step: 60 }, TOUCH);
  const check = {
    needed: RIICHI,
    present: [".timeline button", ".jumps .icon"],
    frames: [...FRAMES, [667, 320], [623, 320]],
  };
  await expectClear(page, "replay", check);
});

for (const [game, attributes, needed, mayOverlap] of [
  ["gomoku", { seed: 1, position: { moves: "h8i9" } }, [RIM, ".player", ".status > *"]],
  ["doudizhu", { seed: 5 }, [".left", ".bottom", ".middle .chip", ".fan .card"], ".fan"],
]) {
  test(`a hint in ${game} covers nothing and moves nothing`, async () => {
    const page = await embed({ game, ...attributes }, TOUCH);
    const place = () => page.locator(needed[0]).first().boundingBox();
    const before = await place();
    await button(page, "Hint").first().tap();
    await page.locator(".sentence").waitFor();
    assert.deepEqual(await place(), before);
    await expectClear(page, game, { needed, mayOverlap, present: [".sentence"] });
  });
}

test("the check finds what is covered, clipped or outside the frame", async () => {
  const page = await embed({ game: "riichi", seed: 1 }, TOUCH);
  await onTable(page, ({ shadowRoot }) => {
    const style = (selector, rules) =>
      Object.assign(shadowRoot.querySelector(selector).style, rules);
    style(".side0 .name-tag", { top: "-30px", left: "-40px", pointerEvents: "none" });
    style(".toggles", { width: "20px", overflow: "hidden" });
    style(".own", { translate: "0 30px" });
  });
  const faults = (await overlaps(page, "broken", { needed: RIICHI, frames: [FRAMES[1]] })).join();
  for (const fault of [/covered by name-tag/, /clipped by toggles/, /outside the frame/])
    assert.match(faults, fault);
});
