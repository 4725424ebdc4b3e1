// Every string is there in all three languages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "qipai";
import { importSource, playThrough } from "./helpers.js";

const STRING = String.raw`\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*`;
const ARRAY_OF_STRINGS = new RegExp(String.raw`\[(?:${STRING},)*${STRING},?\s*\]`, "g");
const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/u;
const sources = readdirSync("www/src", { recursive: true })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => [name, readFileSync(`www/src/${name}`, "utf8")]);

// The compiler holds a message to three strings. This checks what is in them.
test("no translation is empty, left in English, or short of a value", () => {
  let checked = 0;
  for (const [name, source] of sources) {
    for (const [array] of source.matchAll(ARRAY_OF_STRINGS)) {
      const words = [...array.matchAll(new RegExp(STRING, "g"))].map(([, text]) =>
        text.slice(1, -1),
      );
      const isMessage =
        words.length === 3 &&
        (CJK.test(array) ||
          /^[A-Z][a-z]{2}/.test(words[0]) ||
          (/[a-z]{2}/.test(words[0]) && new Set(words).size < 3));
      if (!isMessage) continue;
      const where = `${name}: ${array}`;
      const values = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
      assert.ok(words.every(Boolean), where);
      for (const text of words.slice(1)) {
        assert.ok(CJK.test(text) || !/[a-z]/i.test(text.replace(/\{\w+\}/g, "")), where);
        assert.deepEqual(values(text), values(words[0]), where);
      }
      assert.doesNotMatch(words[1], /[\p{Script=Hiragana}\p{Script=Katakana}]/u, where);
      checked++;
    }
  }
  assert.ok(checked > 400, `only ${checked} messages were found`);
});

test("the errors that a page can meet are translated", async () => {
  const { translateError } = await importSource("www/src/ui/errors.ts");
  const [doudizhu, riichi, gomoku] = await Promise.all(
    ["doudizhu", "riichi", "gomoku"].map((game) => load(game)),
  );
  const { record } = [...playThrough(gomoku, "1")].at(-1);
  const { readTiles, readCards } = await importSource("www/src/hand/notation.ts");
  const playRenju = (moves) =>
    moves
      .match(/[a-z]\d+/g)
      .reduce(
        ({ record }, action) => gomoku.play({ record, action }),
        gomoku.start({ rules: { rule: "renju" } }),
      );
  const win = { hand: "123m456p789s1122z", win: "1z" };
  const open = { hand: "456p789s2233z", win: "3z", melds: [{ type: "chi", tiles: "123m" }] };
  const failures = [
    ...["nonsense", record.slice(0, -3), record.replace("q1", "q9"), record.repeat(999)].map(
      (text) => [gomoku.view, text],
    ),
    [riichi.view, record],
    [riichi.count, "1".repeat(2 ** 21)],
    ...["h8a1i8a3j9a5j10a7 j8", "h8a1i8a3j8a5k9a7k10a9k11a11 k8", "c8a1d8a3e8a5g8a7h8a9 f8"].map(
      (moves) => [playRenju, moves],
    ),
    ...["1x", "12", "8z", "1".repeat(2000)].map((tiles) => [readTiles, tiles]),
    ...["z", "BB"].map((cards) => [readCards, cards]),
    ...[
      { seed: "x" },
      { rules: { size: 5 } },
      { rules: { rule: "go" } },
      { rules: { komi: 1 } },
      { rules: 7 },
      { rules: { rule: [] } },
    ].map((start) => [gomoku.start, start]),
    ...["h8h8", "z9", "8h", "h8a1h9a2h10a3h11a4h12a5"].map((moves) => [gomoku.status, moves]),
    [gomoku.choose, { black: "a1a2a3a4a5", white: "", turn: "white" }],
    ...["3z", "33333"].map((cards) => [doudizhu.split, cards]),
    ...["1x", "12", "m", "8z", "11111m", "00p"].map((tiles) => [riichi.count, tiles]),
    ...[
      { win: "12m" },
      { win: "9m" },
      { hand: "1m" },
      { ippatsu: true },
      { rinshan: true },
      { chankan: true, tsumo: true },
      { first: true },
      { dora: "123456s" },
    ].map((change) => [riichi.score, { ...win, ...change }]),
    ...[{}, { riichi: 1 }, { melds: [{ type: "pon", tiles: "123m" }] }].map((change) => [
      riichi.score,
      { ...open, ...change },
    ]),
  ];
  for (const [call, argument] of failures) {
    assert.throws(
      () => call(argument),
      ({ message }) => {
        for (const language of ["zh-CN", "ja"]) {
          const text = translateError(message, language).replace(/"[^"]*"/g, "");
          assert.ok(
            CJK.test(text) && !/\b(the|is|not|has|needs|an|or|black|white)\b/.test(text),
            `${message} → ${text}`,
          );
        }
        return true;
      },
      `${JSON.stringify(argument).slice(0, 80)} was not refused`,
    );
  }
});

test("the errors for damaged weights are translated", async () => {
  const { translateError } = await importSource("www/src/ui/errors.ts");
  for (const game of ["doudizhu", "riichi", "gomoku"]) {
    for (const weights of [
      Buffer.from("<!doctype html>"),
      readFileSync(`weights/${game}.bin`).subarray(0, 999),
    ]) {
      const { message } = await load(game, { weights }).catch((error) => error);
      assert.match(translateError(message.replace("the weights option: ", ""), "ja"), CJK);
    }
  }
});
