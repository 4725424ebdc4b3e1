/** The faces that are written with a brush: the man suit and the honours. */

import { BRUSH, EM } from "../fonts.ts";
import { at } from "../geometry.ts";
import { INK, RED } from "../palette.ts";
import { reuse } from "../sheet.ts";
import type { Point } from "../svg.ts";

const NUMERALS = "一二三四伍六七八九";
/** Characters with so many strokes that the full thickening would close their gaps. */
const DENSE = "萬發";

/** A brush character, thickened as if cut into the tile, which keeps it legible when small. */
export function carved(character: string, colour: string, centre: Point, [w, h]: Point): string {
  return reuse(BRUSH.glyph(character), {
    fill: colour,
    stroke: colour,
    "stroke-width": (DENSE.includes(character) ? 0.012 : 0.03) * EM,
    ...at(centre, [w / EM, h / EM]),
  });
}

export function man(rank: number, numeralColour = INK): string {
  const numeral = carved(NUMERALS.charAt(rank - 1), numeralColour, [0, -18], [40, 32]);
  return numeral + carved("萬", RED, [0, 15], [49, 39]);
}

export function honour(character: string, colour: string): string {
  return carved(character, colour, [0, 0], [52, 61]);
}
