/** What the portraits share: a bust before a moon, drawn in flat colours with a fine outline. */

import { mirrored, symmetric } from "../geometry.ts";
import { GOLD, INK, PAPER, SKIN, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { disc, group, line, type Point, path } from "../svg.ts";
import { pip, type Suit } from "./suits.ts";

export const NO_OUTLINE = { stroke: "none" };

/** A symmetric shape, given by its right half. */
export function shape(half: string, fill: string): string {
  return path(symmetric(half), fill);
}

export function outlined(...parts: string[]): string {
  return group({ stroke: INK, "stroke-width": 0.7 }, ...parts);
}

export function moon(colour: string): string {
  return disc([0, 50], 32, colour);
}

/** A figure in the colours of a suit: its robe is whatever it draws in `TINT`. */
export function portrait(figure: string, suit: Suit): string {
  return moon(suit.wash) + reuse(figure, { color: suit.robe });
}

/** A round badge that shows the suit. */
export function badge(suit: Suit, centre: Point, radius: number): string {
  return (
    disc(centre, radius, PAPER, { stroke: GOLD, "stroke-width": 2.4 }) +
    pip(suit, centre, radius * 1.25)
  );
}

export const ROBE = reuse(shape("M0 74L10 75C20 80 29 82 31 96L33 129Q33 133 29 133", TINT));

export const HEAD = reuse(
  shape("M0 66L6 66L7 80L0 88", SKIN) +
    mirrored(disc([14, 58], 3, SKIN)) +
    shape("M0 38L14 41L14 58C14 69 6 76 0 76", SKIN) +
    line("M-2 63Q0 65 2 63", "#b9724f", 0.9),
);

export const EYES = mirrored(
  path("M3.5 57Q7 53 11 55.5Q8 59 3.5 57", PAPER),
  disc([7, 56], 1.3, INK),
);
