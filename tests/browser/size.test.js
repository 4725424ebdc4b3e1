// The bytes that a table fetches, at the default level, until the bots have answered a first action.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { embed, onTable, playFirst, serveDist } from "./harness.js";

for (const [game, mostKb] of Object.entries({ doudizhu: 125, riichi: 150, gomoku: 115 })) {
  test(`${game} starts in ${mostKb} KB of gzip`, async (t) => {
    const bytes = { all: 0, wasm: 0 };
    const cdn = await serveDist(({ url }) => {
      const size = existsSync(`www/dist${url}`)
        ? gzipSync(readFileSync(`www/dist${url}`)).length
        : 0;
      bytes.all += size;
      if (url.endsWith(".wasm")) bytes.wasm += size;
      return false;
    });
    await onTable(await embed({ game, seed: 1 }, { cdn }), playFirst, 1);
    const [all, wasm] = [bytes.all, bytes.wasm].map((size) => Math.round(size / 1024));
    t.diagnostic(`${all} KB, of which wasm ${wasm}`);
    assert.ok(wasm > 0 && all <= mostKb, `${all} KB`);
  });
}
