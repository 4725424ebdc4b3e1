import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "qipai";
import { button, visit } from "./harness.js";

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
