/** Playing cards. A code is a rank and a suit (`3s`, `Th`), a joker (`B`, `R`) or `?` for a back. */

import { el } from "./dom.ts";
import { type Layout, spriteStyle } from "./sprites.ts";
import { type Language, type Messages, say } from "./words.ts";

export const CARD_BACK = "?";
export const RANKS = "3456789TJQKA2BR";
export const SUITS = "shcd";
const UNSUITED = { B: "small-joker", R: "big-joker", [CARD_BACK]: "back" };

export const cardNames = {
  s: ["{rank} of spades", "黑桃{rank}", "スペードの{rank}"],
  h: ["{rank} of hearts", "红桃{rank}", "ハートの{rank}"],
  c: ["{rank} of clubs", "梅花{rank}", "クラブの{rank}"],
  d: ["{rank} of diamonds", "方块{rank}", "ダイヤの{rank}"],
  B: ["small joker", "小王", "小王"],
  R: ["big joker", "大王", "大王"],
  "?": ["face-down card", "背面朝上的牌", "伏せ札"],
} as const satisfies Messages;

export function rankName(rank: string, language: Language): string {
  if (rank in UNSUITED) return say(cardNames[rank as "B"], language);
  return rank === "T" ? "10" : rank;
}

export function cardName([rank = "", suit]: string, language: Language): string {
  const name = rankName(rank, language);
  return suit ? say(cardNames[suit as "s"], language, { rank: name }) : name;
}

export function ranksOf(cards: readonly string[]): string {
  return cards.map((card) => card[0]).join("");
}

/** Cards for bare ranks: the copies of each rank take spades, hearts, clubs and diamonds in turn. */
export function withSuits(ranks: string): string[] {
  return [...ranks].map((rank, index) => {
    const earlier = ranks.slice(0, index).split(rank).length - 1;
    return rank in UNSUITED ? rank : rank + SUITS[earlier % SUITS.length];
  });
}

/** The classes that draw a card on any element. Its width is `--card`. */
export function cardClass(code: string): string {
  return `card card-${UNSUITED[code as "B"] ?? code}`;
}

export function card(code: string, language: Language): HTMLSpanElement {
  const name = cardName(code, language);
  return el("span", { class: cardClass(code), part: "card", role: "img", "aria-label": name });
}

export function cardLayout(): Layout {
  const cells: Layout["cells"] = Object.values(UNSUITED).map((name, row) => [
    `card-${name}`,
    13,
    row,
  ]);
  for (const [row, suit] of [...SUITS].entries()) {
    for (const [column, rank] of [...RANKS.slice(0, 13)].entries())
      cells.push([`card-${rank}${suit}`, column, row]);
  }
  return {
    sheet: "cards",
    piece: "card",
    columns: 14,
    rows: 4,
    heightPerWidth: 7 / 5,
    cells,
  };
}

export function cardStyle(): string {
  return spriteStyle(cardLayout());
}
