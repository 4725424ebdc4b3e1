/** A hand's count arrays, as the engine gives them. */

import { cardClass, cardName, RANKS, rankName, withSuits } from "../ui/cards.ts";
import { adoptAlso, type Child, el } from "../ui/dom.ts";
import { type Language, type Messages, translator } from "../ui/words.ts";
import { functionsOf } from "../widget/engines.ts";
import style from "./counts.css";

export const messages = {
  raw: ["Red fives apart", "赤五单独计数", "赤5を別に数える"],
  merged: ["Red fives moved to the fives", "赤五并入普通的五", "赤5を通常の5に合算"],
  red: ["red", "赤", "赤"],
  redFive: ["{suit}, red five", "{suit}赤五", "{suit}の赤5"],
  man: ["Characters", "万子", "萬子"],
  pin: ["Circles", "筒子", "筒子"],
  sou: ["Bamboo", "索子", "索子"],
  honours: ["Honours", "字牌", "字牌"],
  counters: ["Counters", "计数器", "カウンター"],
  rank: ["Rank", "点数", "ランク"],
  cards: ["Cards", "张数", "枚数"],
  jokers: ["★", "王", "王"],
  singles: ["Singles", "单张", "1枚"],
  pairs: ["Pairs", "对子", "2枚"],
  triples: ["Triples", "三张", "3枚"],
  quads: ["Quads", "四张", "4枚"],
} as const satisfies Messages;

const SUITS = ["man", "pin", "sou", "honours"] as const;

function table(caption: string, head: (string | number)[], rows: HTMLElement[]): HTMLElement {
  const columns = el("tr", {}, el("td"), ...head.map((text) => el("th", { scope: "col" }, text)));
  return el(
    "table",
    {},
    el("caption", {}, caption),
    el("thead", {}, columns),
    el("tbody", {}, ...rows),
  );
}

function row(name: string, counts: (number | undefined)[]): HTMLElement {
  const cells = counts.map((count) => el("td", { class: count ? "held" : undefined }, count));
  return el("tr", {}, el("th", { scope: "row" }, name), ...cells);
}

function list(entries: [string, ...Child[]][]): HTMLElement {
  return el(
    "dl",
    {},
    ...entries.flatMap(([name, ...value]) => [el("dt", {}, name), el("dd", {}, ...value)]),
  );
}

async function tileCounts(tiles: string, language: Language): Promise<HTMLElement[]> {
  const t = translator(messages, language);
  const { raw, merged, red } = (await functionsOf("riichi")).count({ tiles });
  const head = [t("red"), 1, 2, 3, 4, 5, 6, 7, 8, 9];
  const rows = (counts: number[]) =>
    SUITS.map((suit, n) =>
      row(
        t(suit),
        head.map((_, slot) => (n === 3 && slot === 0 ? undefined : counts[10 * n + slot])),
      ),
    );
  return [
    table(t("raw"), head, rows(raw)),
    table(t("merged"), head, rows(merged)),
    list(
      [red.m, red.p, red.s].map((count, n) => [
        t("redFive", { suit: t(SUITS[n] ?? "man") }),
        count,
      ]),
    ),
  ];
}

async function cardCounts(cards: string, language: Language): Promise<HTMLElement[]> {
  const t = translator(messages, language);
  const count = (await functionsOf("doudizhu")).count({ cards });
  const ranks = [...[...RANKS.slice(0, 13)].map((rank) => rankName(rank, language)), t("jokers")];
  const names = el(
    "tr",
    {},
    el("th", { scope: "row" }, t("rank")),
    ...ranks.map((rank) => el("th", {}, rank)),
  );
  const groups = ["singles", "pairs", "triples", "quads"] as const;
  /** A counter's number, which would read as a rank without its cards beside it. */
  const counted = (counter: number, index: number, all: number[]): HTMLElement => {
    const held = [...count.cards].filter(
      (rank) => Math.min(RANKS.indexOf(rank), 13) === counter - 1,
    );
    const pictures = withSuits(held.join("")).map((code) =>
      el("i", { class: cardClass(code), role: "img", "aria-label": cardName(code, language) }),
    );
    const comma = index < all.length - 1 && el("span", "comma", ", ");
    return el("span", "counted", counter, el("span", "held-cards", ...pictures), comma);
  };
  return [
    table(
      t("counters"),
      ranks.map((_, index) => index + 1),
      [names, row(t("cards"), count.counts)],
    ),
    list(
      groups.map((group) => [
        t(group),
        ...count[group].map(counted),
        count[group].length === 0 && "–",
      ]),
    ),
  ];
}

export async function drawCounts(
  root: ShadowRoot,
  kind: "tiles" | "cards",
  pieces: string,
  language: Language,
): Promise<HTMLElement> {
  const parts = await (kind === "tiles" ? tileCounts : cardCounts)(pieces, language);
  adoptAlso(root, style);
  return el("div", { class: "counts", part: "counts" }, ...parts);
}
