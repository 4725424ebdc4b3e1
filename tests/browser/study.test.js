// Walking through a review of each game, by mouse, touch and keys.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, readGames } from "qipai";
import { GAMES, playThrough } from "../node/helpers.js";
import { clickAction } from "./clicks.js";
import {
  button,
  change,
  DESKTOP,
  embed,
  event,
  onTable,
  PHONE,
  playFirst,
  recordOf,
  reviewed,
  settled,
  site,
  slow,
  texts,
  visit,
} from "./harness.js";

const engines = Object.fromEntries(
  await Promise.all(GAMES.map(async (it) => [it, await load(it)])),
);
const isMistake = ({ mark }) => mark === "doubtful" || mark === "bad";
const MARKS = { best: "Best", good: "Good", doubtful: "Doubtful", bad: "Bad" };
const NAMES = {
  doudizhu: /^(Bidding|Trick \d+) · /,
  riichi: /^East 1, turn \d+$/,
  gomoku: /^Move \d+, (Black|White)$/,
};
const PINNED = { doudizhu: ".fan .card", riichi: ".held", gomoku: ".point" };

function gomokuGame(points, rules) {
  let state = engines.gomoku.start({ seed: 1, rules });
  for (const action of points.split(" "))
    state = engines.gomoku.play({ record: state.record, action });
  return state.record;
}

/** Black lets an open three stand at the seventh stone, and loses. */
const BLUNDER = "h8 g7 i9 g8 h10 g9 o1 g10 g11 g6";

const at = (page, step) => page.locator("output", { hasText: new RegExp(`^${step} / `) }).waitFor();
const stepOf = async (page) => Number.parseInt(await page.locator("output").innerText(), 10);

const KEYS = {
  ...{ "Step back": "ArrowLeft", "Step forward": "ArrowRight" },
  ...{ "Previous decision": "ArrowUp", "Next decision": "ArrowDown" },
  ...{ "Previous mistake": "p", "Next mistake": "n" },
};

/** Each way of working the screen: how it presses a thing, and how it takes a jump. */
const INPUTS = {
  mouse: {
    viewport: DESKTOP.viewport,
    press: (target, options) => target.click(options),
    jump: (page, name) => button(page, name).click(),
  },
  touch: {
    viewport: PHONE.viewport,
    press: (target, options) => target.tap(options),
    jump: (page, name) => button(page, name).tap(),
  },
  keys: {
    viewport: { width: 844, height: 390 },
    press: (target) => target.press("Enter"),
    jump: (page, name) => page.keyboard.press(KEYS[name]),
  },
};

/** Holds the screen at a decision to what the engine says of it. */
async function expectDecision(page, game, { step, mark }) {
  const read = (panel) => {
    const all = (selector, get) => [...panel.querySelectorAll(selector)].map(get);
    const texts = ["output", "h2", ".verdict", ".alternative .why"].flatMap((it) =>
      all(it, (node) => node.textContent),
    );
    return {
      texts,
      marks: all(".alternative:is(:first-child, .played)", (node) => node.dataset.mark),
    };
  };
  const { texts, marks } = await page.locator(".study").evaluate(read);
  const [position, name, verdict, ...reasons] = texts;
  assert.match(position, new RegExp(`^${step} / `));
  assert.match(name, NAMES[game]);
  assert.match(verdict, new RegExp(`^${MARKS[mark]}`));
  assert.deepEqual(marks, [...new Set(["best", mark])]);
  for (const why of reasons) assert.match(why, /^[A-Z\d].{12,}\.$/);
}

/** Goes through a whole review, once with each input, at a size that suits it. */
async function walk(page, game, review) {
  const { decisions, agreement } = review;
  const mistakes = decisions.filter(isMistake);
  const mistake = mistakes.find(({ step }) => step > decisions[0].step);
  assert.ok(mistake, "the game needs a mistake after its first decision");
  const earlier = decisions[decisions.indexOf(mistake) - 1];
  for (const [name, { viewport, press, jump }] of Object.entries(INPUTS)) {
    await page.setViewportSize(viewport);
    await page.locator(name === "mouse" ? ".study.tall" : ".study:not(.tall)").waitFor();
    const [table, panel] = await Promise.all(
      [".stage", ".study"].map((it) => page.locator(it).boundingBox()),
    );
    const isClear = panel.x >= table.x + table.width - 1 || panel.y >= table.y + table.height - 1;
    assert.ok(isClear, `the panel covers the table, with ${name}`);

    await press(button(page, "Summary"));
    assert.match(
      await page.locator(".totals").innerText(),
      new RegExp(`^${Math.round(agreement * 100)}% Agreement`),
    );
    assert.equal(await page.locator(".kinds p").count(), review.losses.length);
    assert.equal(await page.locator(".slip").count(), mistakes.length);
    await press(page.locator(".slip").nth(mistakes.indexOf(mistake)));
    await expectDecision(page, game, mistake);
    await page.locator(`${PINNED[game]} .seal`).first().waitFor();

    await jump(page, "Previous decision");
    await expectDecision(page, game, earlier);
    await jump(page, "Next mistake");
    await expectDecision(page, game, mistake);
    await jump(page, "Step back");
    await at(page, mistake.step - 1);
    await jump(page, "Step forward");
    await expectDecision(page, game, mistake);
    await press(page.locator(".alternative.played summary"));
    await page
      .locator(".alternative.played")
      .getByText(/^Loss, in/)
      .waitFor();

    await press(button(page, "Moves"));
    await press(page.locator(".own-move[data-mark]").first());
    await expectDecision(page, game, decisions[0]);
    await jump(page, "Next decision");
    await expectDecision(page, game, decisions[1]);
    if (name === "keys") {
      await page.keyboard.press("End");
      await jump(page, "Previous mistake");
      await expectDecision(page, game, mistakes.at(-1));
    } else {
      const graph = page.getByRole("img", { name: /, from .+ to / });
      const [{ width }, last] = [
        await graph.boundingBox(),
        await page.getByRole("slider").getAttribute("max"),
      ];
      await press(graph, { position: { x: (width * mistake.step) / last, y: 12 } });
      await expectDecision(page, game, mistake);
    }
  }
}

/** The person takes the first action on offer, which makes for many mistakes. */
const PLAYED = { doudizhu: {}, riichi: { length: "hand" }, gomoku: { size: 9 } };

for (const [game, rules] of Object.entries(PLAYED)) {
  const title = `a review of a played game of ${game} is walked, and its mistakes are tried again`;
  test(title, slow(game === "riichi"), async () => {
    const page = await visit(
      `play.html?game=${game}&seed=5&pace=0&rules=${JSON.stringify(rules)}`,
      { hasTouch: true },
    );
    await settled(page);
    const record = await onTable(page, playFirst);
    // This holds up the page's server too, so it must not run while the coach is being fetched.
    const review = engines[game].review({ record });
    await button(page, "Review").click();
    await reviewed(page);
    await walk(page, game, review);

    const mistakes = review.decisions.filter(isMistake);
    const [{ step, played, best }] = mistakes;
    await page.setViewportSize(DESKTOP.viewport);
    await button(page, "Summary").click();
    await button(page, "Try again").click();
    await at(page, step);
    assert.equal(await page.locator(".alternative, .pin, .danger").count(), 0);
    await clickAction[game](page, played);
    await page.getByText("is a mistake. Choose again.").first().waitFor();
    assert.equal(await page.locator(".alternative").count(), 0);
    await clickAction[game](page, best);
    await page.getByText(`1 of ${mistakes.length} found`).waitFor();
    await expectDecision(page, game, mistakes[0]);
    await button(page, "Finish").click();
    assert.equal(await recordOf(page), record);
  });
}

const PLAYERS = ["Ann", "Bo <b>", "千夏", "Dee"];

/** A game in which seat 1 takes the last action on offer, and so makes mistakes. */
function careless(game, start) {
  const engine = engines[game];
  let { record, toAct, outcome } = engine.start(start);
  while (!outcome) {
    const turn = { record, seat: toAct[0] };
    const action =
      turn.seat === 1
        ? engine.view(turn).legal.at(-1)
        : engine.advise({ ...turn, level: "novice" }).action;
    ({ record, toAct, outcome } = engine.play({ ...turn, action }));
  }
  return record;
}

const FILES = {
  doudizhu: { format: "qipai", seats: 3, record: () => careless("doudizhu", { seed: 3 }) },
  riichi: {
    format: "tenhou6",
    seats: 4,
    record: () => careless("riichi", { seed: 2, rules: { length: "hand" } }),
  },
  gomoku: {
    format: "sgf",
    seats: 2,
    record: () => gomokuGame("h8 h9 a15 i9 i8 h10 j8 a1 g8 a2 k8"),
  },
};

for (const [game, { format, seats, record: played }] of Object.entries(FILES)) {
  test(
    `a review of ${game} from a file in ${format} is walked, for a named player`,
    slow(game !== "riichi"),
    async () => {
      const names = PLAYERS.slice(0, seats);
      const { text } = engines[game].write({ record: played(), format, names });
      const [file] = await readGames(text);
      const { record } = file;
      const review = engines[game].review({ record, seat: 1 });
      const fragment = `${record}&names=${encodeURIComponent(JSON.stringify(names))}`;
      const page = await visit(`play.html?seat=0&step=0&pace=0#${fragment}`, { hasTouch: true });
      await at(page, 0);
      const whose = page.getByLabel("Whose game");
      await whose.selectOption("1");
      assert.match(await whose.locator(":checked").innerText(), /^.Bo <b>. · /);
      await button(page, "Review").click();
      await reviewed(page);
      await walk(page, game, review);

      await button(page, "This move").click();
      const step = await stepOf(page);
      await button(page, "Share this game").click();
      assert.equal(
        await page.getByLabel("Link to this game").inputValue(),
        `${site}/play.html?seat=1&step=${step}#${fragment}`,
      );
      await button(page, "Close").click();
      await button(page, "Play on from here").click();
      if (game === "riichi") {
        await page.getByRole("dialog").getByText("dealt at random").waitFor();
        await button(page, "Continue").click();
      }
      await event(page, "ready", 2);
      assert.ok((await settled(page)).legal.length > 1);
    },
  );
}

test("a replay keeps its later moves to itself, and asks no coach, until a review is wanted", async () => {
  const record = gomokuGame(BLUNDER);
  const page = await embed({ game: "gomoku", record, step: 3 });
  await button(page, "Moves").click();
  await button(page, "Step forward").click();
  await page.locator(".move[aria-current]", { hasText: "g8" }).waitFor();
  assert.deepEqual(await texts(page, ".move .action"), ["h8", "g7", "i9", "g8"]);
  assert.equal(await page.locator(".graph, .seal").count(), 0);
  assert.equal(await page.getByRole("link", { name: "Analysis board" }).count(), 0);
  await button(page, "This move").click();
  await button(page, "Review").click();
  await reviewed(page);
  assert.deepEqual([await stepOf(page), await page.locator(".move").count()], [4, 10]);
});

test("results are shown as they come, and leaving stops the coach", async () => {
  const page = await embed({ game: "gomoku", record: gomokuGame(BLUNDER) });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      window.cancelled ||= request.type === "cancel";
      // Only the first decision's answer comes, so the review stands still part of the way.
      if (JSON.parse(request.argument ?? "{}").since > 0) window.stalled = true;
      else post.call(this, request);
    };
  });
  await button(page, "Review").click();
  await page.waitForFunction(() => window.stalled);
  await page.getByText("of 1 decisions").waitFor();
  assert.equal(await page.getByRole("progressbar").evaluate(({ position }) => position), 0.2);
  await button(page, "This move").click();
  await page.locator(".alternative.played", { hasText: "h8" }).waitFor();
  await button(page, "Next decision").click();
  await page.locator(".this-move").getByText("The coach is at work").waitFor();
  await button(page, "New game").click();
  await page.waitForFunction(() => window.cancelled);
  assert.equal(await page.locator(".study, .pin").count(), 0);
});

test("a missed threat is explained, looked at deeper, and played on from", async () => {
  const record = gomokuGame(BLUNDER);
  const page = await visit(`play.html?step=6&pace=0#${record}`);
  await button(page, "Review").click();
  await page.getByText("Bad · Missed threat").waitFor();
  assert.match(
    await page.locator(".played .why").innerText(),
    /opponent then forces a win within 2 moves, starting at g(6|10)/,
  );
  await page.locator("[data-point=o1] .seal[data-mark=bad]").waitFor();
  const link = await page.getByRole("link", { name: "Analysis board" }).getAttribute("href");
  assert.equal(link, `${site}/analyse.html?step=6#${record}`);

  await button(page, "Look deeper").click();
  const [deep] = engines.gomoku.review({ record, level: "master", since: 6, count: 1 }).decisions;
  await page.getByText("This is the deeper look.").waitFor();
  await page.locator(".alternative summary").first().click();
  await page.getByText(deep.candidates[0].reasons.line.slice(0, 9).join(" ")).waitFor();
  await page.locator(`[data-point=${deep.candidates[0].reasons.line[1]}] .ghost.white`).waitFor();

  await button(page, "Coach").click();
  await page.getByText(/scored 95% \(89 to 98\) in 100/).waitFor();
  await button(page, "This move").click();
  await button(page, "Play on from here").click();
  await clickAction.gomoku(page, "g10");
  const { moves, over } = await settled(page);
  assert.deepEqual([moves[6], moves.length, over], ["g10", 8, false]);
});

test("trying again judges a move that the coach did not list, and shows the answer on request", async () => {
  const page = await embed({ game: "gomoku", record: gomokuGame(BLUNDER) }, PHONE);
  await button(page, "Review").click();
  await reviewed(page);
  await button(page, "Try again").click();
  while ((await stepOf(page)) !== 6) await button(page, "Skip").click();
  await clickAction.gomoku(page, "h8");
  await page.getByText("That point is taken.").waitFor();
  await page.locator("[data-point=a1]").tap();
  await button(page, "Place at a1").tap();
  await page
    .locator(".retry", { hasText: /a1 is a mistake.*opponent then forces a win/ })
    .waitFor();
  await button(page, "Show the answer").click();
  await page
    .locator(".alternative", { hasText: /g(6|10)/ })
    .first()
    .waitFor();
  await page.getByText(/^0 of \d found/).waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".retry").count(), 0);
});

test("with two people at Gomoku both are judged, by colour", async () => {
  const page = await embed({ game: "gomoku", record: gomokuGame(BLUNDER, { colour: "both" }) });
  await button(page, "Review").click();
  await reviewed(page);
  await button(page, "Moves").click();
  assert.equal(await page.locator(".move .seal").count(), 10);
  await page.getByRole("button", { name: /^Move 2, White: g7/ }).click();
  assert.equal(await page.locator(".study h2").innerText(), "Move 2, White");
  assert.deepEqual(await texts(page, ".viewing option"), ["Black", "White"]);
  assert.doesNotMatch(await page.locator(".study").innerText(), /\bYou\b/);
});

test("riichi shows each tile's danger and who is ready, and goes from hand to hand", async () => {
  const states = [...playThrough(engines.riichi, { seed: 4, rules: { length: "east" } })];
  const deals = states.filter(({ events }) => events.some(({ type }) => type === "end"));
  const { record } = states[deals[1].steps + 8];
  const { decisions } = engines.riichi.review({ record, seat: 0 });
  const { step, threats } = decisions.find(({ threats }) =>
    threats.some(({ ready }) => ready > 0.99),
  );
  const page = await visit(`play.html?step=${step}&pace=0#${record}`, DESKTOP);
  await button(page, "Review").click();
  await page.locator(".danger").waitFor();
  for (const { seat, ready, tiles } of threats) {
    const row = page.locator(".danger tbody tr").nth(seat - 1);
    assert.match(await row.innerText(), new RegExp(`\\b${Math.round(ready * 100)}%`));
    const shown = (await texts(row, "[data-heat]")).map((text) => Number(text.replace("<1", "0")));
    assert.deepEqual(
      shown,
      tiles.map(({ danger }) => Math.round(danger * 100)),
    );
    if (ready > 0.99) await page.locator(`.side${seat} [data-text="100% ready"]`).waitFor();
  }
  assert.equal(await page.locator(".held .risk").count(), await page.locator(".held").count());

  await page.keyboard.press("Home");
  await button(page, "Next hand").click();
  await at(page, deals[0].steps);
  // The hands are found a little at a time, and a key does not wait for them as a click does.
  await page.getByRole("button", { name: "Next hand", disabled: false }).waitFor();
  await page.keyboard.press("PageDown");
  await at(page, deals[1].steps);
  await button(page, "Previous hand").click();
  await at(page, deals[0].steps);
  assert.equal(await recordOf(page), record);
});

test("a replay that was turned to a bot's seat gives the person their own back", async () => {
  const { record } = [...playThrough(engines.doudizhu, { seed: 3 })][8];
  const page = await embed({ game: "doudizhu", record, step: 5, seat: 0 });
  const seat = () => onTable(page, ({ state }) => state.seat);
  await page.getByLabel("Whose game").selectOption("2");
  assert.equal(await seat(), 2);
  await change(page, { seat: 0 });
  assert.deepEqual([await seat(), await stepOf(page)], [0, 5]);
  await page.getByLabel("Whose game").selectOption("1");
  await change(page, { step: null });
  assert.equal(await seat(), 0);
});

test("the analysis attribute links only to a web page", async () => {
  const page = await embed({ game: "gomoku", record: gomokuGame(BLUNDER), analysis: "board.html" });
  const link = page.getByRole("link", { name: "Analysis board" });
  assert.match(await link.getAttribute("href"), /\/board\.html\?step=10#q1\./);
  await change(page, { analysis: "javascript:alert(1)" });
  await button(page, "Step back").click();
  assert.equal(await link.count(), 0);
});
