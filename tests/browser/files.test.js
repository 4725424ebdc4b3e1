// Other programs' files: opened from the home page, and written by Share.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load, readGames } from "qipai";
import { playThrough } from "../node/helpers.js";
import { button, embed, onTable, PHONE, recordOf, site, texts, visit } from "./harness.js";

const NAMES = ["<img src=x>", "南家", "Cy", ""];
const SGF = "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh];W[ig](;B[gg]C[main])(;B[ii]C[side]))";
const [doudizhu, riichi, gomoku] = await Promise.all(
  ["doudizhu", "riichi", "gomoku"].map((game) => load(game)),
);
const finished = (engine, rules) => [...playThrough(engine, { seed: 3, rules })].at(-1);
const hand = finished(riichi, { length: "hand" });
const written = (format) => riichi.write({ record: hand.record, format, names: NAMES }).text;

async function choose(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a file").click(),
  ]);
  const all = Object.entries(files).map(([name, content]) => {
    return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  });
  await chooser.setFiles(all);
}

function drop(page, name, text) {
  const run = (body, [name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    for (const type of ["dragover", "drop"])
      body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
  };
  return page.locator("body").evaluate(run, [name, text]);
}

async function type(page, text) {
  await page.getByLabel("A link, a log or a list of moves").fill(text);
  await page.keyboard.press("Enter");
}

/** Walks the replay from its start to its end. */
async function replay(page) {
  const slider = page.getByRole("slider").first();
  assert.equal(await slider.inputValue(), "0");
  await slider.press("End");
  return onTable(page, ({ state, seat, names }) => ({ result: state.result, seat, names }));
}

test("a gzipped Tenhou log asks for a seat, replays from it, and is saved", async () => {
  const page = await visit("", PHONE);
  await choose(page, { "log.json.gz": gzipSync(written("tenhou6")) });
  await page.getByText("Whose seat will you follow?").waitFor();
  const seats = await texts(page, ".found a");
  assert.deepEqual(
    seats.map((text) =>
      text
        .replace(/[\u2068\u2069]/g, "")
        .replace(/\s+/, " ")
        .trim(),
    ),
    ["East <img src=x>", "South 南家", "West Cy", "North"],
  );
  await page.getByRole("link", { name: "Cy" }).tap();
  assert.deepEqual(await replay(page), {
    result: hand.outcome,
    seat: "2",
    names: JSON.stringify(NAMES),
  });
  assert.deepEqual(await texts(page, "qipai-game .chip"), [], "no bot's level is named");
  await page.goto(site);
  await page.locator(".saved").getByText("南家").waitFor();
  assert.deepEqual(await texts(page, ".saved .practice"), ["Imported"]);
});

test("a replay keeps its step and seat through a change of language, from a file or a save", async () => {
  const page = await visit("");
  await choose(page, { "log.json": written("tenhou6") });
  await page.getByRole("link", { name: "Cy" }).click();
  for (const [seat, language] of [
    [1, "ja"],
    [3, "en"],
  ]) {
    await page.locator(".viewing select").selectOption(`${seat}`);
    await page.getByRole("slider").fill(`${seat + 20}`);
    await page.waitForFunction((step) => history.state?.step === step, seat + 20);
    await page.locator("select:has([value=ja])").selectOption(language);
    await page.locator(`html[lang=${language}] output`, { hasText: `${seat + 20} / ` }).waitFor();
    assert.equal(await page.locator(".viewing select").inputValue(), `${seat}`);
    await page.goto(site);
    await page.locator(".saved li a").click();
  }
});

test("a pasted mjai log shows the file's payments where they are not ours", async () => {
  const events = written("mjai").trim().split("\n").map(JSON.parse);
  const ending = events.find(({ deltas }) => deltas);
  ending.deltas = [-7700, 7700, 0, 0];
  const page = await visit("", { permissions: ["clipboard-read", "clipboard-write"] });
  const log = events.map((event) => JSON.stringify(event)).join("\n");
  await page.evaluate((text) => navigator.clipboard.writeText(text), log);
  await page.keyboard.press("ControlOrMeta+V");
  await page.getByRole("link", { name: "East" }).click();
  await replay(page);
  await button(page, "Result").click();
  await page.getByRole("dialog").waitFor();
  await page.getByText("These are the file's payments.").waitFor();
  assert.deepEqual(await texts(page, ".payments b"), ["−7700", "+7700", "0", "0"]);
});

test("several files are listed game by game, and a bad one is named", async () => {
  const page = await visit("", PHONE);
  const deal = finished(doudizhu);
  await choose(page, { "a.qipai": deal.record, "b.sgf": SGF.repeat(12), "c.txt": "Dear Ann" });
  await page.getByText(/^c\.txt: "Dear Ann" is text that holds no game/).waitFor();
  await page.getByText("13 games.").waitFor();
  const error = await page.getByText(/^c\.txt/).boundingBox();
  assert.ok(error.y > -1 && error.y < PHONE.viewport.height, "the error is in sight");
  await button(page, "Show more").click();
  await page.locator(".found li").nth(12).waitFor();
  await page.getByRole("link", { name: "Seat 2" }).click();
  assert.deepEqual((await replay(page)).result, deal.outcome);
});

test("a dropped SGF replays as its main line", async () => {
  const page = await visit("");
  await drop(page, "tree.sgf", SGF);
  await page.getByText("Moves: 3 · Variations: 2").waitFor();
  await page.getByRole("link", { name: "White" }).click();
  await page.locator("output", { hasText: "0 / 3" }).waitFor();
  assert.equal(await button(page, "Undo").isEnabled(), false);
  assert.deepEqual((await replay(page)).names, '["Ann","Bo"]');
  assert.equal(gomoku.write({ record: await recordOf(page), format: "moves" }).text, "h8i9g9");
});

test("a link opens with a full stop after it, and Tenhou's says how to get the file", async () => {
  const page = await visit("?lang=ja");
  await page.locator("textarea").fill("https://tenhou.net/0/?log=2024010112gm-00a9-0000-1a2b3c4d");
  await button(page, "開く").click();
  await page.getByText("tenhou.net/0/log/?2024010112gm-00a9-0000-1a2b3c4d をファイルに").waitFor();
  await page.goto(site);
  await type(page, `Look: ${site}/play.html#${hand.record}.`);
  await page.waitForURL(`${site}/play.html#${hand.record}`);
});

for (const [game, { record, outcome }, labels] of [
  ["riichi", hand, { tenhou6: "Tenhou JSON", mjai: "mjai log" }],
  ["gomoku", finished(gomoku), { sgf: "SGF file", psq: "Piskvork psq", moves: "List of moves" }],
]) {
  test(`Share writes ${game} in each format, which reads back`, async () => {
    const page = await embed({ game, record, names: ["Ann"] });
    // The replay closes any panel that opens before it.
    await page.locator(".study").waitFor();
    await button(page, "Menu").click();
    await button(page.getByRole("dialog"), "Share").click();
    for (const [format, label] of Object.entries(labels)) {
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        button(page, label).click(),
      ]);
      const [found] = await readGames(readFileSync(await file.path()));
      assert.deepEqual([found.format, found.names[0]], [format, format === "moves" ? "" : "Ann"]);
      assert.deepEqual({ riichi, gomoku }[game].view(found.record).outcome, outcome);
    }
  });
}
