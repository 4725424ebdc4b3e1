// <qipai-puzzle> in somebody else's page, under the least CSP.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { button, event, host, PHONE, site, slow } from "./harness.js";
import { answerer, KINDS, puzzleTag, stateOf } from "./puzzles.js";

const engines = {};
for (const game of ["doudizhu", "gomoku", "riichi"])
  engines[game] = await load(game, { weights: false });

/** The first action that the engine calls right, at each turn of a puzzle. */
function solution(game, puzzle) {
  const { kind, answers, facts, rules, seed } = puzzle;
  if (kind === "waits") return [answers.join("")];
  if (game === "riichi") {
    const position = facts.next?.[0]?.position;
    const next = position && engines.riichi.puzzle({ kind, position, rules, seed });
    return [answers[0], ...(next ? solution(game, next) : [])];
  }
  const actions = [];
  for (let { record } = puzzle, action = answers[0]; ; ) {
    actions.push(action);
    const { done, line } = engines[game].attempt({ kind, record, action });
    if (done) return actions;
    for (const step of [action, ...line])
      record = engines[game].play({ record, action: step }).record;
    const { legal, view } = engines[game].view({ record });
    const moves = view.moves?.join("");
    const quickest =
      moves && kind === "win" && engines.gomoku.solve({ moves, rule: rules.rule }).line[0];
    action =
      quickest || legal.find((action) => engines[game].attempt({ kind, record, action }).right);
  }
}

for (const [way, device] of [
  ["touch", PHONE],
  ["keyboard", {}],
]) {
  test(`one of each kind is failed and solved by ${way}`, slow(way !== "touch"), async () => {
    const page = await host("<qipai-puzzle pace=0></qipai-puzzle>", device);
    let answered = 0;
    for (const [index, [game, kind]] of KINDS.entries()) {
      const argument = { kind, seed: 1, grade: 1 };
      const puzzle = engines[game].puzzle(argument);
      await page
        .locator("qipai-puzzle")
        .evaluate((it, all) => void Object.assign(it, all), { game, ...argument });
      await event(page, "ready", index + 1);
      const { legal, record, answers } = await stateOf(page);
      assert.deepEqual([record, answers], [puzzle.record, null]);
      const give = answerer(page, way, game, kind);
      const wrong = legal.find(
        (it) =>
          !puzzle.answers.includes(it) && (kind !== "waits" || it[1] === puzzle.answers[0][1]),
      );
      await give(wrong);
      assert.deepEqual(await event(page, "answer", ++answered), {
        name: "answer",
        action: wrong,
        right: false,
        done: true,
      });
      await page.getByText("Not this time").waitFor();
      await button(page, "Try again")[way === "touch" ? "tap" : "press"](
        way === "touch" ? {} : "Enter",
      );

      const actions = solution(game, puzzle);
      for (const [turn, action] of actions.entries()) {
        await give(action);
        const done = turn === actions.length - 1;
        assert.deepEqual(await event(page, "answer", ++answered), {
          name: "answer",
          action,
          right: true,
          done,
        });
      }
      await page.getByText("Solved").waitFor();
      const end = await stateOf(page);
      assert.deepEqual(
        [end.over, end.right, end.answers, end.legal],
        [true, true, puzzle.answers, []],
      );
    }
  });
}

test("an author's answer has the last word, and the explanation follows it", async () => {
  const position = { hand: "123m456p789s23s11z7z", dora: "6z" };
  const page = await host(
    puzzleTag(
      { game: "riichi", kind: "discard", position, answer: "２ｓ, 2s3s" },
      "<p>Keep the dora.</p>",
    ),
  );
  await event(page, "ready");
  const explanation = page.getByText("Keep the dora.");
  assert.equal(await explanation.isVisible(), false);
  const play = (action) =>
    page.locator("qipai-puzzle").evaluate((it, action) => it.play(action), action);
  await assert.rejects(play("9m"), /not among state.legal/);
  await play("7z");
  assert.equal((await event(page, "answer")).right, false);
  await explanation.waitFor();
  await button(page, "Try again").click();
  await play("3s");
  assert.equal((await event(page, "answer", 2)).right, true);
});

test("a score may be written in any words, and an unsettled move is taken back", async () => {
  const win = { hand: "234m55p23467s678p", win: "8s" };
  const stones = { black: "h8i9j8", white: "h9i8", turn: "black" };
  const page = await host(
    puzzleTag({ game: "riichi", kind: "score", position: win, answer: "２翻30符 2,000点" }),
  );
  await event(page, "ready");
  const puzzle = page.locator("qipai-puzzle");
  const next = { game: "gomoku", kind: "win", position: stones, answer: null };
  await puzzle.evaluate((it, all) => void Object.assign(it, all), next);
  await event(page, "ready", 2);
  const before = await stateOf(page);
  await puzzle.locator('[data-point="g8"]').click();
  await page.getByText("neither proved nor refuted").waitFor();
  assert.deepEqual(await stateOf(page), before);
});

test("an ending without an answer gets the engine's, in a frame too", async () => {
  const position = JSON.stringify({ hands: ["5TTJJQQ", "22", "3"], turn: 0 });
  const query = new URLSearchParams({
    game: "doudizhu",
    kind: "ending",
    position,
    pace: 0,
    explanation: "<b>Pairs</b> first",
  });
  const page = await host(
    `<iframe src="${site}/frame.html?${query}" width=500 height=600></iframe>`,
    { policy: "" },
  );
  const message = page.evaluate(
    () =>
      new Promise((done) =>
        addEventListener(
          "message",
          ({ data }) => data.type === "qipai-answer" && done(data.detail),
        ),
      ),
  );
  const frame = page.frameLocator("iframe");
  await button(frame, "Show the answer").click();
  assert.deepEqual(await message, { action: null, right: false, done: true });
  await frame.getByText("<b>Pairs</b> first").waitFor();
  assert.equal(await frame.locator(".answers .card").count(), 6);
});

test("an impossible puzzle says why, in its language", async () => {
  const hand = "123m456p789s23s11z7z";
  const cases = [
    [
      { game: "riichi", kind: "discard", position: { hand: "11111m456p789s123s" } },
      /^position: .*1m/,
    ],
    [
      { game: "riichi", kind: "discard", position: { hand }, answer: "9m" },
      /^answer: .*does not hold/,
    ],
    [
      { game: "riichi", kind: "waits", position: { hand: "3456p" }, answer: "3p" },
      /right answer is 3p 6p/,
    ],
    [{ game: "riichi", kind: "defend", position: { hand }, lang: "ja" }, /脅威がありません/],
    [
      { game: "doudizhu", position: { hands: ["34", "2"], turn: 0 }, lang: "zh-CN" },
      /没有正确答案/,
    ],
    [{ game: "riichi", position: { hand }, answer: "，" }, /^answer: .*missing/],
    [{ game: "riichi", position: { hand }, seat: 2 }, /seat 2 has no move/],
    [{ game: "doudizhu", kind: "win" }, /^kind: "win" is not ending or move/],
    [{ game: "doudizhu", grade: 9 }, /^grade: .*1 to 5/],
  ];
  const page = await host(cases.map(([all]) => puzzleTag({ ...all, loading: "eager" })).join(""));
  await event(page, "error", cases.length);
  for (const [index, [, message]] of cases.entries()) {
    assert.match(
      await page.locator("qipai-puzzle").nth(index).getByRole("alert").innerText(),
      message,
    );
  }
});

test("of fifty puzzles and diagrams only those in view start, and one worker makes them", async () => {
  const pairs = Array.from({ length: 25 }, (_, seed) => [
    puzzleTag({ game: "gomoku", kind: "win", grade: 1, seed }),
    seed % 5 === 2
      ? `<p><qipai-hand tiles="123m406p789s1122z"></qipai-hand></p>`
      : `<p><qipai-board moves="h8i9h9" numbers></qipai-board></p>`,
  ]);
  const page = await host(pairs.flat().join(""));
  const started = () =>
    page.evaluate(() => {
      const isPainted = ({ shadowRoot }) =>
        shadowRoot.querySelector(".point").checkVisibility({ contentVisibilityAuto: true });
      const where = (tag, holds) =>
        [...document.querySelectorAll(tag)].flatMap((it, index) => (holds(it) ? index : []));
      return [where("qipai-puzzle", ({ state }) => state), where("qipai-board", isPainted)];
    });
  await event(page, "draw", 25);
  // The second may be ready sooner.
  await page.waitForFunction(() => document.querySelector("qipai-puzzle").state);
  await page.locator("qipai-board [part=number]").first().waitFor();
  const [puzzles, boards] = await started();
  assert.ok(puzzles[0] === 0 && puzzles.at(-1) < 2, `puzzles ${puzzles}`);
  assert.ok(boards[0] === 0 && boards.at(-1) < 3, `boards ${boards}`);

  assert.equal(page.workers().length, 1);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.calls = [];
    addEventListener("message", ({ data }) => data.name && calls.push(data.name));
  });
  const last = page.locator("qipai-puzzle").last();
  await last.evaluate((puzzle) => puzzle.scrollIntoView());
  await last.locator("[data-point=h8]").waitFor();
  const atEnd = await started();
  assert.deepEqual(
    atEnd[0].filter((index) => index >= 2 && index < 23),
    [],
  );
  assert.ok(atEnd[1].length > 0 && atEnd[1][0] > 15, `${atEnd[1]}`);
  const made = (await worker.evaluate(() => calls)).filter((name) => name === "puzzle");
  assert.ok(made.length >= 1 && made.length <= 3, `${made.length} puzzles were made`);
  assert.equal(page.workers().length, 1);
});
