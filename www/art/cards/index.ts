/**
 * The card sheet: 14 × 4 cells of 100 × 140. A row holds one suit from the 3 up to the 2, and the
 * last column the small joker, the big joker and the back.
 */

import { SLAB } from "../fonts.ts";
import { at } from "../geometry.ts";
import { INK, PAPER, RED } from "../palette.ts";
import { reuse, spriteSheet } from "../sheet.ts";
import { box, group, type Point } from "../svg.ts";
import { BACK } from "./back.ts";
import { cornerIndex, jokerIndex } from "./corner.ts";
import { emperor } from "./emperor.ts";
import { general } from "./general.ts";
import { BRIGHT_MOTLEY, GREY_MOTLEY, jester } from "./jester.ts";
import { lady } from "./lady.ts";
import { ace, numberPicture } from "./pips.ts";
import { SUITS, type Suit } from "./suits.ts";

const CELL: Point = [100, 140];
const RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];
const PICTURES: Record<string, (suit: Suit) => string> = {
  J: general,
  Q: lady,
  K: emperor,
  A: ace,
};

const BLANK = box([1, 1], [98, 138], 7, PAPER, { stroke: "#9a9ca3" });

/** Pictures are drawn around x = 0, and stand to the right so that a fan shows only indices. */
function card(index: string, picture: string): string {
  return reuse(reuse(BLANK) + group(at([62, 0]), picture)) + index;
}

function suitRow(suit: Suit): string[] {
  return RANKS.map((rank) =>
    card(cornerIndex(rank, suit), (PICTURES[rank] ?? numberPicture)(suit)),
  );
}

export function drawCards(): string {
  const lastColumn = [
    card(jokerIndex(INK), jester(GREY_MOTLEY)),
    card(jokerIndex(RED), jester(BRIGHT_MOTLEY)),
    reuse(BLANK) + BACK,
  ];
  const rows = SUITS.map((suit, row) => [...suitRow(suit), ...lastColumn.slice(row, row + 1)]);
  return spriteSheet(CELL, SLAB.credit, rows);
}
