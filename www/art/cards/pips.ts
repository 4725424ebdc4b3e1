/** The pictures of the number cards and the aces: one large pip among clouds or in a lotus. */

import { at, fan } from "../geometry.ts";
import { GOLD, PAPER, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { disc, group, line, type Point, path } from "../svg.ts";
import { pip, type Suit } from "./suits.ts";

const CLOUD = [
  path(
    "M-12 8C-22 8-22-5-12-4C-12-16 6-16 6-5C13-7 16 1 13 4Q19 6 26 3Q20 11 8 8Q-2 12-12 8",
    TINT,
  ),
  line("M6-5C5 4-7 4-7-3C-7-8 0-8 0-4M-12-4C-8 0-12 5-15 2", PAPER, 1.3),
].join("");

const CLOUDS = reuse(CLOUD, at([4, 47])) + reuse(CLOUD, at([-6, 25], [-0.65, 0.65]));

function litPip(suit: Suit, centre: Point, height: number): string {
  const litSide = path(suit.half, suit.sheen, { transform: "scale(-1 1)" });
  return pip(suit, centre, height) + group(at(centre, height / 100), litSide);
}

export function numberPicture(suit: Suit): string {
  return reuse(CLOUDS, { color: suit.wash }) + litPip(suit, [0, 100], 58);
}

const PETAL =
  path("M0-33Q11-25 5-14H-5Q-11-25 0-33", TINT, { stroke: PAPER }) + line("M0-29V-24", GOLD, 1);

const LOTUS = [
  group({ color: GOLD, ...at([0, 0], 1, 15) }, fan(PETAL, 12)),
  fan(PETAL, 12),
  disc([0, 0], 22, PAPER, { stroke: GOLD, "stroke-width": 1.6 }),
].join("");

export function ace(suit: Suit): string {
  const lotus = group(at([0, 99]), reuse(LOTUS, { color: suit.robe }), litPip(suit, [0, 0], 31));
  return reuse(CLOUDS, { color: suit.wash }) + lotus;
}
