// The Embed page's snippets, pasted into other people's pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../www/dist/node.js";
import {
  button,
  DESKTOP,
  event,
  gameTag,
  host,
  newPage,
  PHONE,
  serveDist,
  settled,
  site,
  visit,
} from "./harness.js";

const snippetOf = (page) => page.getByLabel("Snippet").inputValue();
/** The snippet brings its own script. */
const paste = (snippet, options) =>
  host(snippet, { cdn: `${site}/nowhere`, policy: "", ...options });

async function embedPage(what, method = "script") {
  const page = await visit("embed.html");
  await page.getByRole("combobox", { name: "Show", exact: true }).selectOption(what);
  await page.getByLabel("Method").selectOption(method);
  return page;
}

test("from a host without CORS, the snippet names the cause, and with it the words go", async () => {
  const page = await newPage();
  await page.goto(
    `${await serveDist((_, response) => response.removeHeader("access-control-allow-origin"))}/embed.html`,
  );
  await page.locator("p").getByText("Access-Control-Allow-Origin").waitFor();
  const snippet = await snippetOf(page);
  const blocked = await paste(snippet);
  assert.match(await blocked.locator("body").innerText(), /Access-Control-Allow-Origin/);
  const working = await paste(snippet.replace(new URL(page.url()).origin, site));
  await settled(working);
  assert.doesNotMatch(await working.locator("body").innerText(), /Access-Control/);
});

for (const game of ["doudizhu", "riichi", "gomoku"]) {
  test(`Record to replay takes a share link of ${game}, with its seat`, async () => {
    const engine = await load(game);
    const { record } = engine.resign({ record: engine.start({ seed: 1 }).record, seat: 0 });
    const page = await embedPage("gomoku");
    await page.getByLabel("Record to replay").fill(` ${site}/play.html?seat=1#${record} `);
    await page.keyboard.press("Enter");
    const other = await paste(await snippetOf(page));
    assert.ok((await settled(other)).over);
    const given = await other
      .locator("qipai-game")
      .evaluate(({ game, record, seat }) => ({ game, record, seat }));
    assert.deepEqual(given, { game, record, seat: "1" });
  });
}

test("two embeds of one game keep their own saves and rules", async () => {
  const page = await embedPage("gomoku");
  await page.getByLabel("Save games").check();
  const first = await snippetOf(page);
  await page.getByRole("combobox", { name: "Board" }).selectOption("11");
  const other = await paste(`${await snippetOf(page)}${first}`);
  const tables = other.locator("qipai-game");
  await tables.first().locator("[data-point=f6]").click();
  await tables.first().locator(".point.white").waitFor();
  await other.reload();
  await event(other, "turn", 2);
  const games = await tables.evaluateAll((all) =>
    all.map(({ state }) => [state.size, state.moves.length]),
  );
  assert.deepEqual(games, [
    [11, 2],
    [15, 0],
  ]);
});

test("Share copies from within the iframe", async () => {
  const snippet = await snippetOf(await embedPage("gomoku", "iframe"));
  const other = await paste(snippet, { permissions: ["clipboard-read", "clipboard-write"] });
  const frame = other.frameLocator("iframe");
  for (const name of ["Menu", "Share", "Copy"]) await button(frame, name).click();
  await frame.getByText("Copied").first().waitFor();
  assert.match(await other.evaluate(() => navigator.clipboard.readText()), /play\.html#q1\.gomoku/);
});

for (const what of ["tiles", "cards"]) {
  test(`an iframe shows all of a hand of ${what}, at any width, in its theme`, async () => {
    const page = await embedPage(what, "iframe");
    await page.getByRole("main").getByLabel("Theme").selectOption("dark");
    for (const screen of [DESKTOP, PHONE]) {
      const other = await paste(await snippetOf(page), { ...screen, colorScheme: "light" });
      const frame = other.frameLocator("iframe");
      const [outer, hand] = [
        await other.locator("iframe").boundingBox(),
        await frame.getByRole("img").boundingBox(),
      ];
      assert.ok(
        hand.y + hand.height <= outer.y + outer.height &&
          hand.x + hand.width <= outer.x + outer.width,
      );
      assert.ok(hand.height > 20);
      const background = await frame
        .locator("body")
        .evaluate((body) => getComputedStyle(body).backgroundColor);
      assert.equal(background, "rgb(30, 38, 36)");
    }
  });
}

test("elements that are moved to another document keep their styles, and play on", async () => {
  const tags = `${gameTag({ game: "gomoku", seed: 1 })}<qipai-hand tiles="123m" counts></qipai-hand>`;
  const page = await host(`${tags}<iframe width="900" height="900"></iframe>`, { policy: "" });
  await Promise.all([settled(page), event(page, "draw")]);
  await button(page, "Hint").click();
  await page.locator(".candidate").first().waitFor();
  const looks = (root) =>
    Promise.all(
      [".board", ".advice", ".tile", ".counts"].map((selector) =>
        root
          .locator(selector)
          .first()
          .evaluate((node) => {
            const { display, background } = node.ownerDocument.defaultView.getComputedStyle(node);
            return [display, background];
          }),
      ),
    );
  const before = await looks(page);
  await page.evaluate(async () => {
    const { body } = document.querySelector("iframe").contentDocument;
    body.append(...document.querySelectorAll("qipai-game, qipai-hand"));
    // A hand that is moved is drawn again, with new nodes.
    await new Promise((done) => body.addEventListener("qipai-draw", done));
  });
  const frame = page.frameLocator("iframe");
  assert.deepEqual(await looks(frame), before);
  await frame.locator("[data-point=a15]").click();
  await frame.locator(".point.white").waitFor();
});
