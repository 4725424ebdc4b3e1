// What a page fetches. For a table that is at the default level, until the bots have answered a first action.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { embed, event, host, newPage, onTable, playFirst, serveDist } from "./harness.js";

/** A CDN that notes what it is asked for. `kb` gives the gzipped size of the files that match. */
async function countingCdn() {
  const asked = [];
  const cdn = await serveDist(({ url }) => void asked.push(url));
  const size = (url) => gzipSync(readFileSync(`www/dist${url}`)).length / 1024;
  const kb = (pattern = /./) =>
    asked.filter((url) => pattern.test(url)).reduce((sum, url) => sum + size(url), 0);
  return { cdn, asked, kb };
}

for (const [game, mostKb] of Object.entries({ doudizhu: 125, riichi: 150, gomoku: 115 })) {
  test(`${game} starts in ${mostKb} KB of gzip`, async (t) => {
    const { cdn, kb } = await countingCdn();
    await onTable(await embed({ game, seed: 1 }, { cdn }), playFirst, 1);
    t.diagnostic(`${kb().toFixed(1)} KB, of which wasm ${kb(/wasm$/).toFixed(1)}`);
    assert.ok(kb(/wasm$/) > 0 && Math.round(kb()) <= mostKb, `${kb()} KB`);
  });
}

for (const game of ["doudizhu", "riichi", "gomoku"]) {
  test(`${game}'s weights are within 1 MB of gzip`, () => {
    const files = readdirSync("weights").filter((name) => name.startsWith(game));
    const sizes = files.map((name) => gzipSync(readFileSync(`weights/${name}`)).length);
    assert.ok(sizes.length > 0 && sizes.reduce((sum, size) => sum + size) <= 1_000_000, `${sizes}`);
  });
}

const BOARD = `<qipai-board moves="h8i9h9" numbers marks="j10:A" crop></qipai-board>`;
const DIAGRAMS = {
  boards: [BOARD, BOARD.replace("crop", 'lang="ja"')],
  tiles: [`<qipai-hand tiles="123m406p"></qipai-hand>`],
  cards: [`<qipai-hand cards="334JJBR"></qipai-hand>`],
};
for (const [name, tags] of Object.entries(DIAGRAMS)) {
  test(`a page of ${name} costs under 15 KB of gzip, but for a sprite sheet`, async (t) => {
    const { cdn, kb } = await countingCdn();
    await event(await host(tags.join(""), { cdn }), "draw", tags.length);
    const sheet = name === "boards" ? 0 : kb(/svg$/);
    t.diagnostic(`${kb().toFixed(1)} KB, of which the sheet ${sheet.toFixed(1)}`);
    assert.ok((kb() - sheet) * 1024 < 15_000, `${kb()} KB`);
  });
}

test("a table is ready after three round trips", async () => {
  const table = { game: "doudizhu", seed: 1, storage: "key" };
  const { cdn, asked } = await countingCdn();
  await embed(table, { cdn });
  // The first two trips bring `qipai.js` and its chunk. The worker is not needed until a bot thinks.
  const missing = new Set(asked.slice(2).filter((url) => !url.includes("worker")));
  assert.ok(missing.size >= 5);
  const page = await newPage();
  const held = [];
  await page.route(
    ({ pathname }) => asked.slice(2).includes(pathname),
    (route) => {
      held.push(route);
      missing.delete(new URL(route.request().url()).pathname);
      if (missing.size === 0) for (const one of held.splice(0)) one.continue();
    },
  );
  await embed(table, { cdn, page }).catch(() => assert.fail(`asked for late: ${[...missing]}`));
});
