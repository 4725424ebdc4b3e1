/** The jokers: one jester, in grey for the small joker and in full colour for the big one. */

import { at, fan, mirrored } from "../geometry.ts";
import { BLUSH, GOLD, INK, JADE, PAPER, RED, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { disc, group, line, path } from "../svg.ts";
import { HEAD, moon, NO_OUTLINE, outlined, ROBE, shape } from "./figure.ts";

interface Motley {
  main: string;
  other: string;
  bells: string;
  wash: string;
}

export const GREY_MOTLEY: Motley = {
  main: "#2c2f3a",
  other: "#8d94a3",
  bells: "#dfe3ea",
  wash: "#e8eaee",
};
export const BRIGHT_MOTLEY: Motley = { main: RED, other: JADE, bells: GOLD, wash: "#fdebb8" };

const GRIN = [
  mirrored(
    disc([9.5, 63], 3, BLUSH, NO_OUTLINE),
    line("M4 57Q7 52.5 10.5 57", INK, 1.4),
    line("M4 50.5Q8 47.5 11 51", INK, 0.8),
  ),
  shape("M0 67Q4 67 7.5 65Q6 73 0 73", PAPER),
  disc([0, 62], 2.7, TINT),
].join("");

export function jester({ main, other, bells, wash }: Motley): string {
  const lozenge = path("M0-11L7 0L0 11L-7 0Z", other);
  const tunic = [-21, -7, 7, 21].map((x) => reuse(lozenge, { x, y: 120 })).join("");
  const point = path("M0 0L-8 15L0 29L8 15Z", PAPER) + disc([0, 30], 2.5, bells);
  const hat = [
    path("M-9 42C-12 24-4 8 12 11C4 16 10 30 9 42", other),
    mirrored(path("M0 43C4 24 27 16 29 43C24 34 17 36 15 46", TINT), disc([28.5, 45], 3.2, bells)),
    disc([13, 12], 3.2, bells),
    shape("M0 40Q9 39 15 42L15 47Q8 44 0 46", bells),
  ].join("");
  const collar = group(at([0, 71]), fan(point, 5, 29));
  return moon(wash) + group({ color: main }, outlined(ROBE, tunic, collar, HEAD, reuse(GRIN), hat));
}
