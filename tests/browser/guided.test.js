// The guided games, by touch: followed, defied, reloaded and left.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { courseOf, follow } from "../guided.js";
import { button, embed, onTable, PHONE, recordOf, settled, slow, visit } from "./harness.js";
import { expectClear } from "./overlap.js";

const GAMES = ["doudizhu", "riichi", "gomoku"];
const TOUCH = { ...PHONE, reducedMotion: "reduce" };
const guide = (page) => page.locator(".guided");
const tipOf = (page) => guide(page).getAttribute("data-tip");
const next = (page) => guide(page).locator(".next:visible");
const speaks = (page) =>
  page.locator(".guided[data-tip], .guided .sentence").waitFor({ state: "attached" });
/** Once a game is saved, the site switches Gomoku's warnings on, which makes the table anew. */
const warned = (page) => page.locator("qipai-game[switches*='\"threats\":true']").waitFor();

/** Takes the action that is marked, with nothing to go by but the marks. */
const tapAdvised = {
  async doudizhu(page) {
    const marked = page.locator("[data-action].advised");
    await ((await marked.count()) > 0 ? marked : button(page, "Play")).tap();
  },
  async riichi(page) {
    const marked = page.locator(".calls .advised, .held.advised").first();
    const isTile = await marked.evaluate((node) => node.matches(".held"));
    if (isTile) await marked.tap();
    await marked.tap();
  },
  gomoku: (page) => page.locator(".aimed").tap(),
};

/** All that some tips may point at. The straight of the chosen deals is an opponent's. */
const POINTED = { bottom: ".bottom", straights: ".turn > *", passed: ".river .tile" };

/** Reads on to the advice. Gives the tips' names, and notes those that pointed at nothing. */
async function readTips(page, pointless) {
  const names = [];
  await speaks(page);
  for (let name = await tipOf(page); name; name = await tipOf(page)) {
    names.push(name);
    if ((await page.locator("[data-pointed]").count()) === 0) pointless?.push(name);
    if (name in POINTED)
      assert.equal(
        await page.locator("[data-pointed]").count(),
        await page.locator(`${POINTED[name]}[data-pointed]`).count(),
        name,
      );
    await next(page).tap();
  }
  return names;
}

const moved = (page, record) =>
  page.waitForFunction((record) => document.querySelector("qipai-game").record !== record, record);

for (const game of GAMES) {
  const title = `the guided game of ${game} is played by touch, counts for nothing, and leads to a real one`;
  test(title, slow(game !== "gomoku"), async () => {
    const [engine, course] = [await load(game), await courseOf(game)];
    const page = await visit(`play.html?game=${game}&guided&new&pace=0`, TOUCH);
    // Every turn is to wait for a tap.
    await onTable(page, (table) => {
      table.switches = { ...JSON.parse(table.switches), autoPass: false, autoFinish: false };
    });
    const [read, pointless] = [[], []];
    let told = [];
    for (const [index, part] of course.parts.entries()) {
      while (!(await settled(page)).over) {
        const record = await recordOf(page);
        read.push(...(await readTips(page, pointless)));
        const advice = await guide(page).locator(".sentence").elementHandle();
        await tapAdvised[game](page);
        await moved(page, record);
        // The guide follows the table a moment later.
        await page.waitForFunction((advice) => !advice.isConnected, advice);
      }
      const meant = follow(engine, course, part, told);
      assert.equal(await recordOf(page), meant.end.record);
      told = meant.told;
      if (index === 0) {
        const present = [".panel-head h2", ".panel-buttons button"];
        await expectClear(page, `closing-${game}`, { needed: [], present });
        await page.setViewportSize(TOUCH.viewport);
      }
      await button(page, index + 1 < course.parts.length ? "Go on" : "Play a real game").tap();
      await moved(page, meant.end.record);
      if (game === "gomoku") await warned(page);
    }
    const isTip = (name) => name in course.tips;
    assert.deepEqual(read.filter(isTip), told);
    assert.deepEqual(
      pointless.filter((name) => course.tips[name]?.points),
      [],
    );

    await settled(page);
    assert.equal(await guide(page).count(), 0);
    const strength = await onTable(page, ({ skill, level }) => skill ?? level);
    assert.equal(engine.levels().skillOf[strength] ?? Number(strength), 1);
    const { rules } = engine.view(await recordOf(page));
    assert.deepEqual(rules, { ...rules, ...course.rules });
    await page.goto(new URL("./", page.url()).href);
    await page
      .locator(".saved .practice")
      .nth(course.parts.length - 1)
      .waitFor();
    await page.getByText("Your ratings").waitFor({ state: "attached" });
    assert.equal(await page.locator(".standing").count(), 0);
  });

  for (const [index, lang] of ["en", "zh-CN", "ja"].entries()) {
    test(`each tip of ${game} fits its place, in ${lang}`, slow(index > 0), async () => {
      const { parts, tips } = await courseOf(game);
      const page = await embed({ game, guided: "on", lang }, TOUCH);
      await speaks(page);
      const needed = [".guided p", ".guided button", ".tools button", "[part=hand]"];
      await expectClear(page, `guided-${game}-${lang}`, { needed, present: [".guided .next"] });
      const all = [...parts.map(({ intro }) => intro), ...Object.values(tips).map((it) => it.text)];
      for (const [width, height] of [
        [320, 568],
        [390, 720],
        [667, 331],
      ]) {
        await page.setViewportSize({ width, height });
        const overflowing = await guide(page).evaluate(
          (node, texts) =>
            texts.filter((text) => {
              node.firstChild.textContent = text;
              return node.scrollHeight > node.clientHeight + 1;
            }),
          all.map((words) => words[index]),
        );
        assert.deepEqual(overflowing, [], `${width}×${height}`);
      }
    });
  }
}

test("a newcomer finds the guided game, strays from its advice, reloads, and leaves it", async () => {
  const page = await visit("learn.html", TOUCH);
  const offered = await page.getByRole("link", { name: /^Learn by playing/ }).count();
  assert.equal(offered, 3);
  await page.goto(new URL("./", page.url()).href);
  const offer = page.getByRole("link", { name: /Learn by playing: Gomoku/ });
  await offer.tap();
  assert.deepEqual(await readTips(page), ["intro1", "five", "placing"]);
  const corner = page.locator("[data-point=a1]");
  await corner.tap();
  await corner.tap();
  await page.locator(".guided[data-tip=building]").waitFor();

  const record = await recordOf(page);
  await page.reload();
  await warned(page);
  await speaks(page);
  assert.deepEqual([await recordOf(page), await tipOf(page)], [record, "building"]);

  await button(page, "Leave the guided game").tap();
  await button(page, "Play on alone").tap();
  assert.equal(await page.locator(".guided, [data-pointed]").count(), 0);
  await page.reload();
  await settled(page);
  assert.deepEqual([await recordOf(page), await guide(page).count()], [record, 0]);
  await page.goto(new URL("./", page.url()).href);
  await offer.waitFor({ state: "hidden" });
  await page.getByRole("link", { name: /Learn by playing: Dou Dizhu/ }).waitFor();
});

test("a guided game that is given up still tells the rules that did not come up", async () => {
  const page = await embed({ game: "doudizhu", guided: "on", pace: 0 }, TOUCH);
  for (const part of [1, 2]) {
    await speaks(page);
    await button(page, "Menu").tap();
    await button(page, "Resign").tap();
    await button(page, "Resign").tap();
    if (part === 1) await button(page, "Go on").tap();
  }
  await page.getByText("What did not come up").tap();
  await page.getByText(/Four alike are a bomb/).waitFor();
  await button(page, "Play a real game").waitFor();
});

for (const [game, words] of Object.entries({
  doudizhu: "Doubling and showing",
  riichi: "How a match ends",
  gomoku: "Taraguchi-10",
})) {
  test(`the rules of ${game} open at an embedded table`, slow(game !== "riichi"), async () => {
    const page = await embed({ game, seed: 1 }, TOUCH);
    await button(page, "Menu").tap();
    await button(page, "How to play").tap();
    await page.getByRole("heading", { name: words }).waitFor();
    await page.locator(".rule-figures :is(.tile, .card, .stones)").first().waitFor();
    await expectClear(page, `rules-${game}`, { needed: [".panel-head *", ".panel-buttons *"] });
    if (game === "riichi") {
      await button(page, "The yaku").tap();
      await page.getByRole("heading", { name: /^Thirteen orphans/ }).waitFor();
    }
    await button(page, "Close").tap();
    assert.equal(await page.getByRole("dialog").count(), 0);
    assert.deepEqual(await page.evaluate(() => seen.filter(({ name }) => name === "draw")), []);
  });
}
