// Every string is there in all three languages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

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
