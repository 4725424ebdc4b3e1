import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { button, PHONE, visit } from "./harness.js";

const [riichi, doudizhu] = await Promise.all([load("riichi"), load("doudizhu")]);
const sprite = ([digit, suit]) => ({ m: "man", p: "pin", s: "sou", z: "ji" })[suit] + digit;
const diagram = (lab) => lab.locator("qipai-hand[counts]");
const sprites = (lab) =>
  diagram(lab)
    .locator("span.tile")
    .evaluateAll((all) => all.map((tile) => tile.classList[1]));
const counters = async (lab, name) =>
  (await lab.getByRole("table", { name }).locator("tbody td").allTextContents())
    .map(Number)
    .slice(0, 38);

async function openLab(name) {
  const page = await visit("lab.html");
  const lab = page.getByRole("region", { name });
  await diagram(lab).locator(".counts").waitFor();
  /** Does something, and waits until the hand is drawn again. */
  const redrawn = async (act) => {
    const drawn = await diagram(lab).evaluateHandle((hand) => [
      new Promise((done) => hand.addEventListener("qipai-draw", done)),
    ]);
    await act();
    await drawn.evaluate(([promise]) => promise.then(() => {}));
  };
  return { lab, redrawn };
}

test("Deal shows the seed's first 13 tiles in dealt order, with their counters", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  const before = await lab.getByLabel("Seed").inputValue();
  await redrawn(() => button(lab, "Deal").click());
  const seed = await lab.getByLabel("Seed").inputValue();
  assert.notEqual(seed, before);
  const { hand } = riichi.deal(seed);
  assert.deepEqual(await sprites(lab), hand.map(sprite));
  assert.deepEqual(await counters(lab, "Red fives apart"), riichi.count(hand.join("")).raw);
  await redrawn(() => button(lab, "Draw a tile").click());
  assert.equal((await sprites(lab))[13], sprite(riichi.deal(seed).wall[13]));
  await lab.getByRole("table", { name: "Discards, best first" }).waitFor();
});

test("a typed hand is sorted, counted and analysed, and a bad one is explained", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  const typed = lab.getByLabel("Tiles", { exact: true });
  await redrawn(() => typed.fill("1122z 789s ６０４Ｐ 321m"));
  await redrawn(() => lab.getByLabel("Sort").check());
  assert.equal(
    (await sprites(lab)).join(" "),
    "man1 man2 man3 pin4 pin0 pin6 sou7 sou8 sou9 ji1 ji1 ji2 ji2",
  );
  const [raw, merged] = [
    await counters(lab, "Red fives apart"),
    await counters(lab, "Red fives moved"),
  ];
  assert.deepEqual([raw[10], raw[15], merged[10], merged[15]], [1, 0, 0, 1]);
  assert.deepEqual(await diagram(lab).locator("dd").allTextContents(), ["0", "1", "0"]);
  await lab.getByText("Ready (shanten 0)").waitFor();
  await typed.fill("12<b>3m");
  await lab.getByRole("alert").filter({ hasText: '"12<b>3m"' }).waitFor();
});

test("a clicked hand is scored, with its melds and conditions", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  await redrawn(() => button(lab, "Clear").click());
  const tiles = [
    ..."234567".split("").map((n) => `${n} characters`),
    "east",
    "9 bamboo",
    "9 bamboo",
    "2 circles",
    "3 circles",
    "4 circles",
  ];
  for (const name of tiles) {
    await button(lab, name).click();
    if (name === "east") await button(lab, "Remove the last").click();
  }
  await button(lab, "Add a meld").click();
  await lab.getByLabel("Meld", { exact: true }).selectOption("pon");
  await lab.getByLabel("Tiles of the meld").fill("111p");
  await lab.getByText("has no yaku").waitFor();
  await lab.getByLabel("Tiles of the meld").fill("777z");
  await lab.getByText("1,000 points").waitFor();
  await lab.getByLabel("Dora indicators").fill("6z");
  await lab.getByLabel("Seat wind").selectOption("E");
  await lab.getByText("11,600 points").waitFor();
});

test("a Dou Dizhu hand is dealt or typed, and counted into four groups", async () => {
  const { lab, redrawn } = await openLab("Dou Dizhu");
  await redrawn(() => button(lab, "Deal").click());
  const [hand] = doudizhu.deal(await lab.getByLabel("Seed").inputValue()).hands;
  assert.deepEqual(await counters(lab, "Counters"), doudizhu.count(hand).counts);
  assert.equal(await diagram(lab).locator("span.card").count(), 17);
  await redrawn(() => lab.getByLabel("Cards").fill("334456777888JJKBR"));
  assert.deepEqual(await diagram(lab).locator("dd").allTextContents(), [
    "3, 4, 11",
    "1, 2, 9, 14",
    "5, 6",
    "–",
  ]);
});

test("Deal takes a typed seed, and the next Deal a new one", async () => {
  for (const [name, expected] of [
    ["Riichi mahjong", (text) => riichi.count(text).tiles.join() === riichi.deal(42).hand.join()],
    ["Dou Dizhu", (text) => text === doudizhu.deal(42).hands[0]],
  ]) {
    const { lab, redrawn } = await openLab(name);
    await lab.getByLabel("Seed").click({ clickCount: 3 });
    await lab.page().keyboard.type("42");
    await redrawn(() => button(lab, "Deal").click());
    assert.equal(await lab.getByLabel("Seed").inputValue(), "42");
    assert.ok(expected(await lab.getByLabel(/^(Tiles|Cards)$/).inputValue()), name);
    await redrawn(() => button(lab, "Deal").click());
    assert.notEqual(await lab.getByLabel("Seed").inputValue(), "42");
  }
});

test("tiles in the melds and indicators are not counted as unseen", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  await redrawn(() => lab.getByLabel("Tiles", { exact: true }).fill("234m678p67s11z9m"));
  const copies = () => lab.locator(".discards tbody tr").first().locator("td").nth(2).textContent();
  assert.equal(await copies(), "8");
  await button(lab, "Add a meld").click();
  await lab.getByLabel("Meld", { exact: true }).selectOption("daiminkan");
  await lab.getByLabel("Tiles of the meld").fill("8888s");
  assert.equal(await copies(), "4");
  await lab.getByLabel("Dora indicators").fill("5s");
  assert.equal(await copies(), "3");
});

test("the winning tile stands apart from a sorted hand", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  await redrawn(() => lab.getByLabel("Tiles", { exact: true }).fill("789s111z22z321m46p5p"));
  await redrawn(() => lab.getByLabel("Sort").check());
  assert.deepEqual((await sprites(lab)).slice(2, 5), ["man3", "pin4", "pin6"]);
  assert.equal(await diagram(lab).locator(".apart.pin5:last-child").count(), 1);
});

test("a hand between turns shows its waits, and one of a wrong size says so", async () => {
  const { lab, redrawn } = await openLab("Riichi mahjong");
  const type = (text) => redrawn(() => lab.getByLabel("Tiles", { exact: true }).fill(text));
  await type("1112345678999m");
  const waits = lab.getByRole("group", { name: "Waits" });
  assert.equal(await waits.locator("qipai-hand").getAttribute("tiles"), "123456789m");
  await waits.getByText("23 unseen").waitFor();
  for (const [text, count] of [
    ["123456789m123p", 12],
    ["123456789m123456p", 15],
  ]) {
    await type(text);
    await lab.getByText(`and this has ${count}`).waitFor();
  }
});

test("counters show their cards, and English names the suits", async () => {
  const { lab, redrawn } = await openLab("Dou Dizhu");
  await redrawn(() => lab.getByLabel("Cards", { exact: true }).fill("9999BR"));
  const [, pairs, , quads] = await diagram(lab).locator("dd").all();
  assert.equal(await quads.getByRole("img", { name: /^9 of/ }).count(), 4);
  assert.equal(await pairs.getByRole("img", { name: /joker/ }).count(), 2);
  const suits = lab.page().getByRole("table", { name: "Red fives apart" }).getByRole("rowheader");
  await suits.first().waitFor();
  assert.deepEqual(await suits.allTextContents(), ["Characters", "Circles", "Bamboo", "Honours"]);
});

test("on a phone the palette and the hand are on one screen", async () => {
  const page = await visit("lab.html", PHONE);
  await diagram(page).first().locator(".counts").waitFor();
  // In one step, since a new drawing takes the place of the old one's elements.
  const measure = (hand) =>
    hand.shadowRoot.querySelector(".pieces").getBoundingClientRect().toJSON();
  const placeOfHand = () => diagram(page).first().evaluate(measure);
  const hand = await placeOfHand();
  const palette = await page.locator(".palette").boundingBox();
  const ends = [hand, palette].flatMap(({ y, height }) => [y, y + height]);
  assert.ok(Math.max(...ends) - Math.min(...ends) < PHONE.viewport.height / 2, `${ends}`);
  await button(page, "Deal").first().click();
  const dealt = await placeOfHand();
  assert.ok(dealt.y >= 0 && dealt.y + dealt.height <= PHONE.viewport.height, "Deal shows the hand");
});
