/** The corner index. It keeps within the left 28 units, which is all that a fanned card shows. */

import { EM, SLAB } from "../fonts.ts";
import { at } from "../geometry.ts";
import { TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { group, type Point } from "../svg.ts";
import { pip, type Suit } from "./suits.ts";

const MIDDLE = 15.3;

function letter(character: string, centre: Point, [width, height]: Point): string {
  return group(at(centre, [width / EM, height / EM]), SLAB.glyph(character));
}

const TEN = group(
  // Squeezing two digits into the corner thins them, and the outline gives the weight back.
  { stroke: TINT, "stroke-width": 7 },
  letter("1", [7.8, 21], [20, 37.5]),
  letter("0", [20.3, 21], [26, 37.5]),
);

/** Letters that are too wide, or that hang below the line, are made to fit. */
const FITTED: Record<string, string> = {
  10: TEN,
  J: letter("J", [MIDDLE, 21.5], [44, 34]),
  Q: letter("Q", [15.6, 22.5], [30, 36]),
  K: letter("K", [15.6, 21], [34, 39]),
  A: letter("A", [MIDDLE, 21], [34, 39]),
};

export function cornerIndex(rank: string, suit: Suit): string {
  const letters = FITTED[rank] ?? letter(rank, [MIDDLE, 21], [40, 39]);
  return reuse(letters, { fill: suit.ink, color: suit.ink }) + reuse(pip(suit, [MIDDLE, 52], 22));
}

export function jokerIndex(fill: string): string {
  const letters = [..."JOKER"].map((each, row) =>
    letter(each, [MIDDLE, 17 + 23 * row], [28, each === "J" ? 22 : 26]),
  );
  return reuse(letters.join(""), { fill, stroke: fill, "stroke-width": 4 });
}
