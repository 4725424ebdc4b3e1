/** The four suits: their shapes and colours. */

import { at, symmetric } from "../geometry.ts";
import { INK, NAVY, RED } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { element, type Point } from "../svg.ts";

export interface Suit {
  /** The right half of the pip, which is 100 units tall around the origin. */
  half: string;
  ink: string;
  /** A lighter ink, for the side of a large pip that catches the light. */
  sheen: string;
  /** A pale colour for backgrounds. */
  wash: string;
  /** What the court wears. */
  robe: string;
}

const BLACK_INKS = { ink: INK, sheen: "#3a3f52", wash: "#e2e9f2" };
const RED_INKS = { ink: RED, sheen: "#e2403f", wash: "#fce6dc" };

const SPADE = "M0 -50C14 -28 46 -12 46 13C46 37 16 42 4 23Q6 42 18 50L0 50";
const HEART = "M0 -25C8 -54 48 -52 48 -18C48 8 14 26 0 49";
const CLUB = "M0 -49C22 -49 30 -25 15 -10C34 -19 49 -6 49 11C49 37 15 43 4 18Q5 42 18 50L0 50";
const DIAMOND = "M0 -52Q17 -23 42 0Q17 23 0 52";

export const SUITS: Suit[] = [
  { half: SPADE, ...BLACK_INKS, robe: NAVY },
  { half: HEART, ...RED_INKS, robe: RED },
  { half: CLUB, ...BLACK_INKS, robe: "#17594f" },
  { half: DIAMOND, ...RED_INKS, robe: "#dd5a22" },
];

export function pip(suit: Suit, centre: Point, height: number, fill = suit.ink): string {
  return reuse(element("path", { d: symmetric(suit.half) }), { fill, ...at(centre, height / 100) });
}
