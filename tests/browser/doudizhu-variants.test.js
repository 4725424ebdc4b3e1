// The rob auction, doubling and showing, played by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import {
  button,
  embed,
  event,
  onTable,
  recordOf,
  resign,
  reviewed,
  settled,
  site,
  texts,
  visit,
} from "./harness.js";

const engine = await load("doudizhu");
const RULES = { bidding: "rob", doubling: true, showHand: true };
const SMALL = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

function recordAfter(actions, rules = RULES, seed = 5) {
  const play = ({ record }, action) => engine.play({ record, action });
  return actions.split(" ").reduce(play, engine.start({ seed, rules })).record;
}

/** The first seed at which the novices answer the person's call so that `isWanted` holds. */
function seedWhere(isWanted) {
  return [...Array(99).keys()].find((seed) => {
    let state = engine.view({ record: recordAfter("call", RULES, seed) });
    while (state.legal.length === 0) {
      const { action } = engine.advise({ record: state.record, level: "novice" });
      state = engine.play({ record: state.record, action });
    }
    return isWanted(state.view.declarations);
  });
}

async function assertButtonsFit(page) {
  await settled(page);
  const isClipped = (node) => {
    const [own, table] = [node, node.closest(".table")].map((it) => it.getBoundingClientRect());
    return own.left < table.left || own.right > table.right || node.scrollWidth > node.clientWidth;
  };
  for (const node of await page.locator(".buttons button").all())
    assert.equal(await node.evaluate(isClipped), false, await node.innerText());
}

async function tap(page, name) {
  await assertButtonsFit(page);
  await button(page, name).tap();
  return settled(page);
}

test("a finger calls, robs back, doubles and shows, and the result itemises the stake", async () => {
  const seed = seedWhere(({ said }) => said.every(({ made }) => made));
  const page = await embed(
    { game: "doudizhu", level: "novice", seed, rules: RULES, lang: "zh-CN" },
    SMALL,
  );
  await tap(page, "叫地主");
  assert.deepEqual(await texts(page, ".bubble"), ["抢地主", "抢地主"]);
  assert.deepEqual(await texts(page, ".middle .chip"), ["倍数 ×4"]);
  await tap(page, "抢地主");
  await tap(page, "加倍");
  const { declarations } = await tap(page, "明牌");
  assert.deepEqual(await texts(page, ".seat0 .tag"), ["×2", "明牌"]);
  assert.equal(await button(page, "明牌").count(), 0);
  assert.match((await texts(page, ".middle .chip"))[0], new RegExp(`×${declarations.stakes[1]}`));

  while (!(await settled(page)).over) {
    const { action } = engine.advise({ record: await recordOf(page), level: "novice" });
    await onTable(page, (table, action) => table.play(action), action);
  }
  const { result } = await event(page, "end");
  await page.locator(".stake").waitFor();
  const items = await texts(page, ".stake li");
  assert.deepEqual(items.slice(0, 3), ["叫地主 ×1", "抢地主 3 次 ×8", "明牌 ×2"]);
  const factors = items.map((text) => Number(text.split("×")[1]));
  assert.deepEqual([factors.pop(), factors.reduce((a, b) => a * b)], [result.stake, result.stake]);
  const doubles = declarations.said.filter((it) => it.declaration === "double" && it.made);
  assert.equal(await page.locator(".reckoning .tag").count(), doubles.length);
});

test("a finger declines each, and another's shown hand lies open", async () => {
  const table = { game: "doudizhu", level: "novice", lang: "zh-CN" };
  const page = await embed({ ...table, seed: 5, rules: RULES }, SMALL);
  const open = async (actions, count) => {
    const record = recordAfter(actions, { ...RULES, firstBidder: 1 });
    await onTable(page, (table, record) => void Object.assign(table, { record }), record);
    await event(page, "ready", count);
    return settled(page);
  };
  const own = ({ declarations }) => declarations.said.filter(({ seat }) => seat === 0);
  assert.deepEqual(own(await tap(page, "不叫"))[0], { seat: 0, declaration: "call", made: false });
  await open("call pass", 2);
  await tap(page, "不抢");
  assert.deepEqual(own(await tap(page, "不加倍")), [
    { seat: 0, declaration: "rob", made: false },
    { seat: 0, declaration: "double", made: false },
  ]);
  const { counts } = await open("call pass pass pass pass pass show", 3);
  assert.equal(await page.locator(".seat1 .spread .card").count(), counts[1]);
  assert.equal(await page.locator(".seat2 .spread").count(), 0);
});

test("the classic bids fit 320 px in each language", async () => {
  const page = await embed({ game: "doudizhu", level: "novice", seed: 5 }, SMALL);
  for (const [lang, name] of Object.entries({ en: "Bid 3", "zh-CN": "3 分", ja: "3 点" })) {
    await onTable(page, (table, lang) => void Object.assign(table, { lang }), lang);
    await button(page, name).waitFor();
    await assertButtonsFit(page);
  }
});

test("the home page's preset sets the three rules, which a save and the next game keep", async () => {
  const page = await visit("index.html", SMALL);
  const card = page.getByRole("article", { name: "Dou Dizhu" });
  const preset = card.getByRole("radio", { name: "Rob, double, show" });
  await preset.tap();
  await card.locator("summary").tap();
  assert.equal(await card.getByLabel("Showing the hand").inputValue(), "true");
  await card.getByLabel("Doubling").selectOption("Not allowed");
  assert.equal(await card.getByRole("radio", { checked: true }).count(), 0);
  await preset.tap();
  const link = await card.getByRole("link", { name: /^Play:/ }).getAttribute("href");
  await page.goto(`${site}/${link}&pace=0&seed=5`);
  const { declarations } = await tap(page, "Call landlord");
  assert.deepEqual(declarations.variant, RULES);

  const record = await recordOf(page);
  await page.reload();
  assert.deepEqual((await settled(page)).declarations, declarations);
  assert.equal(await recordOf(page), record);
  await resign(page);
  await button(page, "Next game").tap();
  assert.deepEqual((await settled(page)).declarations.variant, RULES);
  await button(page, "Menu").tap();
  const chosen = page.getByLabel("Style of play").locator(":checked");
  assert.equal(await chosen.textContent(), "Rob, double, show");
});

test("a declaration is hinted and reviewed", async () => {
  const record = recordAfter("call rob pass rob double", { ...RULES, firstBidder: 1 });
  const page = await embed({ game: "doudizhu", level: "casual", record });
  await button(page, "Hint").click();
  const { action } = engine.advise({ record, level: "strong" });
  const sentence = await page.locator(".sentence").innerText();
  assert.match(sentence, action === "pass" ? /^Do not double/ : /^Double/);
  await button(page, "Double").first().click();
  const { declarations } = await settled(page);
  await resign(page);
  await button(page, "Review").click();
  await reviewed(page);
  for (const hasText of [/Doubling/, /Call landlord/, /Don't rob/])
    await page.locator(".study", { hasText }).waitFor();
  assert.deepEqual(declarations.said[5], { seat: 0, declaration: "double", made: true });
});
