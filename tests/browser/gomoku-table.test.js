// Gomoku's warnings and life, and that nothing on its table is covered.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import {
  button,
  change,
  embed,
  event,
  newPage,
  PHONE,
  resign,
  settled,
  site,
  slow,
  texts,
  visit,
} from "./harness.js";
import { expectClear, FRAMES } from "./overlap.js";

const engine = await load("gomoku");
const BOTH = { colour: "both" };
const WARNED = { game: "gomoku", rules: BOTH, switches: { threats: true } };
const TARAGUCHI = { ...BOTH, rule: "renju", opening: "taraguchi10" };
const THREE = "h8 a1 h9 a3 h10";
const point = (page, name) => page.locator(`[data-point=${name}]`);
const marked = (page, mark) =>
  page
    .locator(`[data-threat=${mark}]`)
    .evaluateAll((all) => all.map((it) => it.dataset.point).join(" "));

async function play(page, actions) {
  for (const action of actions.split(" ")) {
    await settled(page);
    await page.locator(`[data-point=${action}], [data-action=${action}]`).click();
  }
}

function recordAfter(rules, actions) {
  const step = ({ record }, action) => engine.play({ record, action });
  return actions.split(" ").reduce(step, engine.start({ seed: 1, rules })).record;
}

test("threats are marked and explained while the switch is on", async () => {
  const page = await embed(WARNED);
  await play(page, THREE);
  await page.getByText("Black has an open three: block it.").waitFor();
  assert.deepEqual(
    [await marked(page, "stone"), await marked(page, "answer")],
    ["h10 h9 h8", "h11 h7"],
  );
  await play(page, "h11");
  await settled(page);
  assert.deepEqual([await marked(page, "stone"), await texts(page, ".note p")], ["", []]);
  await play(page, "h7");
  await page.getByText("Black has a four: block it at h6.").waitFor();
  await button(page, "Menu").click();
  await page.getByLabel("Warn of threats").uncheck();
  await button(page, "Close").click();
  assert.deepEqual([await marked(page, "answer"), await texts(page, ".note p")], ["", []]);

  for (const [black, white, rule, text] of [
    ["g8h8i8", "a1b1c1", "freestyle", "block it, or make a four."],
    ["g8i8h7h9", "a1", "standard", "Black can make a double three at h8"],
    ["g8h8i8j8", "a1b1c1d1", "freestyle", "You can make five at e1."],
    ["g8h8i8j8", "a1", "freestyle", "an open four, and no one stone stops it."],
    ["g8i8h7h9c3", "d4e5f6g7", "renju", "renju forbids you the point"],
  ]) {
    const position = { black, white, turn: rule === "renju" ? "black" : "white" };
    await change(page, { rules: { rule }, position });
    await settled(page);
    await button(page, "Menu").click();
    await page.getByLabel("Warn of threats").check();
    await page.getByText(text).waitFor();
    await button(page, "Close").click();
  }
});

test("only the site's lowest rungs warn unasked, also after a reload", async () => {
  const isOn = async (page) => {
    await settled(page);
    await button(page, "Menu").click();
    return page.getByLabel("Warn of threats").isChecked();
  };
  const page = await visit("play.html?game=gomoku&skill=1&pace=0");
  const warned = page.locator("qipai-game[switches*='\"threats\":true']");
  await warned.waitFor();
  await play(page, "h8");
  await settled(page);
  await page.reload();
  await warned.waitFor();
  assert.equal(await isOn(page), true);
  await page.goto(`${site}/play.html?game=gomoku&skill=4&new`);
  assert.equal(await isOn(page), false);
  assert.equal(await isOn(await embed({ game: "gomoku", skill: 1 })), false);
});

/** Runs in the page: notes what is said, shown and flown. */
function spy() {
  Object.assign(window, { spoken: [], moments: [], flights: [], moods: [] });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = [{ lang: "en-GB", localService: true }];
  const value = { getVoices: () => voices, speak: ({ text }) => spoken.push(text), cancel() {} };
  Object.defineProperty(window, "speechSynthesis", { value });
  const { animate, append } = Element.prototype;
  Element.prototype.append = function (...nodes) {
    if (nodes[0].matches?.(".moment")) moments.push(nodes[0].querySelector("b").textContent);
    append.apply(this, nodes);
  };
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (this.matches(".face")) moods.push(this.dataset.mood);
    if (!this.matches(".flying")) return animation;
    const { x, y, width, height } = this.getBoundingClientRect();
    const under = this.getRootNode().elementsFromPoint(x + width / 2, y + height / 2);
    flights.push(
      `${this.classList[1]} from ${under.find((it) => it.matches(".player"))?.classList[1]}`,
    );
    return animation;
  };
}

/** A table whose life has come, after the `first` actions. */
async function lively(attributes, first, options) {
  const page = await newPage(options);
  await page.addInitScript(spy);
  await embed({ game: "gomoku", pace: 0.1, seed: 1, ...attributes }, { page });
  await Promise.all([page.waitForResponse(/faces-/), play(page, first)]);
  await page.waitForFunction(() => {
    const table = document.querySelector("qipai-game");
    table.setAttribute("names", `${table.getAttribute("names") ?? "[]"} `);
    return table.shadowRoot.adoptedStyleSheets.some(
      (it) => it.cssRules[0].selectorText === ".flying",
    );
  });
  return page;
}
const seenOf = (page) => page.evaluate(() => ({ spoken, moments, flights, moods }));

for (const isQuiet of [false, true]) {
  const title = isQuiet
    ? "nothing is said or moves when that is not wanted"
    : "stones fly, and a swap, the opening and the five have their moment";
  test(title, slow(isQuiet), async () => {
    const attributes = {
      ...WARNED,
      rules: { ...BOTH, opening: "swap2" },
      sound: isQuiet ? "off" : "on",
    };
    const page = await lively(attributes, "h8 h9", isQuiet ? { reducedMotion: "reduce" } : {});
    await play(page, "i8 black a1 j8");
    await page.locator(".warning").waitFor();
    await play(page, "g8 k8 a3 l8");
    await page.locator(".panel[data-verdict=win]").getByText("Five in a row at move 9").waitFor();
    const { spoken, moments, flights } = await seenOf(page);
    assert.deepEqual(moments, ["Ugetsu, direct 6", "Swap", "Five!"]);
    assert.deepEqual(spoken, isQuiet ? [] : ["Swap", "Four", "Five in a row"]);
    assert.deepEqual(flights.slice(1, 3), isQuiet ? [] : ["white from white", "black from black"]);
    // On a busy machine the five's animations outlast the wait for them.
    await page
      .locator(".board")
      .evaluate((board) =>
        Promise.all(board.getAnimations({ subtree: true }).map(({ finished }) => finished)),
      );
    const [line, from, to] = await Promise.all(
      [page.locator(".five"), point(page, "h8"), point(page, "l8")].map((it) => it.boundingBox()),
    );
    const gaps = [
      line.x - from.x - from.width / 2,
      line.width - to.x + from.x,
      line.y + line.height / 2 - from.y - from.height / 2,
    ];
    assert.ok(Math.max(...gaps.map(Math.abs)) < 1, `${gaps}`);
  });
}

test("life fetches no wasm of its own while warnings are off", async () => {
  const page = await lively({ rules: BOTH }, "h8");
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await play(page, "a1 h9 a3 h10 a5 h11 a7 h12");
  await event(page, "end");
  assert.deepEqual(
    asked.filter((url) => url.endsWith(".wasm")),
    [],
  );
});

test("a bot's face shows threats only to a person who is warned anyway", slow(), async () => {
  const page = await lively({ skill: 2 }, "h8");
  const moodsAfter = async (switches, move) => {
    await change(page, { switches });
    // The first scene of a table asks for the wasm, and a hint waits for it.
    await settled(page);
    await hint(page);
    await page.locator(".sentence").waitFor();
    await page.evaluate(() => moods.splice(0));
    await play(page, move);
    await settled(page);
    const { moods } = await seenOf(page);
    await button(page, "Undo").click();
    return moods;
  };
  await change(page, { position: { moves: "h8 a1 h9 b1 a15 c1" } });
  assert.deepEqual(await moodsAfter({}, "o12"), []);
  assert.equal((await moodsAfter({ threats: true }, "h10"))[0], "dismayed");
  assert.deepEqual(await moodsAfter({ threats: true }, "o12"), ["pleased"]);
});

const NEEDED = [
  ".points",
  "[data-point$='1']",
  ".player b",
  ".time",
  ".status > *",
  ".status button",
  ".tools button",
  ".tab",
  ".sentence",
  ".warning",
];
/** The line through a five lies over its stones. */
const CLEAR = { needed: NEEDED, mayOverlap: ".board" };
const OFFERS = "h8 white h9 black h7 white h6 offer-ten g8 g9 g10 f8 f9 f10 e8 e9 e10";
const SWAP2 = { ...BOTH, opening: "swap2" };
const hint = (page) => page.locator("[data-tool=hint]").click();

/** Each state: the game so far, what to do there, and what must then be on show. */
const STATES = {
  turn: [BOTH, "h8 i9 h9", undefined, ".status small"],
  hint: [BOTH, "h8 i9 g9", hint, ".sentence", ".candidate"],
  warning: [BOTH, THREE, undefined, ".warning"],
  placing: [SWAP2, "h8 i9", undefined, ".asked"],
  choosing: [SWAP2, "h8 h9 j9", hint, ".sentence", ".opening-choices"],
  square: [TARAGUCHI, "h8 white h9 black h7 white", hint, ".sentence", ".central-square"],
  offering: [TARAGUCHI, OFFERS, hint, ".sentence"],
  picking: [TARAGUCHI, `${OFFERS} h10`, (page) => point(page, "f9").tap(), ".status .primary"],
  result: [
    BOTH,
    "a1 h8 b1 h9 c1 h10 d1 a15",
    (page) => play(page, "e1"),
    ".panel h2",
    ".panel button",
  ],
  replay: [BOTH, "h8 i9 h9 a1 h10 a2 h11 a3 h12", undefined, ".tab:last-child", ".timeline button"],
};

const isRepeat = (lang, frames) => lang !== "en" || frames.length > 1;
for (const [lang, frames] of [
  ["en", [FRAMES[0]]],
  ...["en", "zh-CN", "ja"].map((lang) => [lang, FRAMES]),
]) {
  const where = `in ${lang}, at ${frames.length} sizes`;
  test(`nothing is covered in an embed, ${where}`, slow(isRepeat(lang, frames)), async () => {
    const page = await embed({ ...WARNED, clock: "15+10", lang }, PHONE);
    let games = 1;
    for (const [state, [rules, actions, act, ...present]] of Object.entries(STATES)) {
      await change(page, { record: recordAfter(rules, actions) });
      await event(page, "ready", ++games);
      await act?.(page);
      await expectClear(page, `embed-${state}-${lang}`, { ...CLEAR, present, frames });
    }
  });

  test(`nothing is covered on the site, ${where}`, slow(isRepeat(lang, frames)), async () => {
    const page = await visit("play.html?game=gomoku&skill=1&seed=1&clock=5%2B3&pace=0", {
      ...PHONE,
      locale: lang,
    });
    const check = (state, ...present) =>
      expectClear(page, `site-${state}-${lang}`, {
        ...CLEAR,
        present,
        frames,
        isInPlace: true,
      });
    await page.locator("qipai-game[switches*=threats]").waitFor();
    // Two wins bring the rating's change, and the offer of the next rung.
    for (const games of [1, 2]) {
      while (!(await settled(page)).over) {
        const record = await page.locator("qipai-game").evaluate((table) => table.record);
        await play(page, engine.advise({ record, level: "strong", work: 3000 }).action);
      }
      await page.locator(".rating-note p").waitFor();
      if (games === 2) break;
      await page.locator(".panel .primary").click();
      await play(page, "h8");
      await settled(page);
      await check("turn", ".time", ".player small");
    }
    await page.locator(".rating-note button").waitFor();
    await check("result", ".panel h2", ".panel button");
    await page.locator(".panel-buttons button").first().click();
    await check("replay", ".tab:last-child");
  });
}

test("under an opening rule the menu offers roles, and a replay names the opening and no wins", async () => {
  const page = await embed({ game: "gomoku", record: recordAfter({}, "h8 h9 i9 a1") }, PHONE);
  await button(page, "Menu").click();
  const chosen = () => page.getByLabel("You play").locator(":checked").textContent();
  assert.equal(await chosen(), "Black (first)");
  await page.getByLabel("Opening").selectOption({ label: "Swap2" });
  assert.equal(await chosen(), "First (opens)");
  await button(page, "Close").click();
  await resign(page);
  await page.getByText("You resigned").waitFor();
  await change(page, { step: 4 });
  await page.getByRole("heading", { name: "Move 4, White · Kagetsu, direct 4" }).waitFor();
  assert.equal(await page.locator(".player small").count(), 0);
});
