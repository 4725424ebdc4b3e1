/** The jack: a young general in scale armour, with a plumed helmet and a tasselled spear. */

import { mirrored } from "../geometry.ts";
import { GOLD, INK, JADE, PAPER, RED, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { beads, disc, line, path } from "../svg.ts";
import { badge, EYES, HEAD, outlined, portrait, ROBE, shape } from "./figure.ts";
import type { Suit } from "./suits.ts";

const STEEL = "#c3ccd6";

const SPEAR = [
  line("M27 36V90", "#7a4a26", 2.2),
  path("M27 31Q34 36 32 47L29.5 43L27 48L24.5 43L22 47Q20 36 27 31", RED),
  path("M27 9Q28 19 31 24L27 32L23 24Q26 19 27 9V32", STEEL),
  disc([27, 32], 2, GOLD),
].join("");

const scaleRow = (count: number) => `m${-3 * count} 0${"q3 7 6 0".repeat(count)}`;
const SCALES = [86, 96, 106, 116]
  .map((y) => reuse(line(`M0 0${scaleRow(6)}M0 5${scaleRow(5)}`, INK, 0.6), { y }))
  .join("");

const ARMOUR = [
  shape("M0 50L18 50L17 80", "#4a5060"),
  ROBE,
  shape("M0 80L19 82L18 133", STEEL),
  SCALES,
  shape("M0 126L19 126L19 133", GOLD),
  mirrored(
    path("M20 96L32 98L33 112Q25 113 20 107Z", STEEL),
    path("M15 80C28 78 34 88 33 102Q18 102 15 80", GOLD),
    beads("M20 85Q22 95 30 98", RED, 2, 4),
  ),
].join("");

const SCARF = shape("M0 79Q8 78 12 73L17 80Q11 89 3 90L8 97L0 94", TINT) + disc([0, 89], 2.6, TINT);

const FEATURES =
  mirrored(path("M3 53L12.5 48L12 50.5L3 54", INK)) + line("M-3.5 69.5Q0 70.5 3.5 69", RED, 1.2);

const HELMET = [
  path("M0 20C7 10-3 3-12 8Q-17 12-23 10C-20 20-8 19-5 14Z", RED),
  shape("M0 13L2 18L4 26", GOLD),
  shape("M0 23C11 23 17 33 17 45", STEEL),
  mirrored(path("M14 44L13.5 62Q14 70 20 71Q21 58 17 44Z", GOLD), disc([16, 46], 2.6, JADE)),
  shape("M0 27Q3 38 17 40L17 45Q6 44 0 49", GOLD),
  disc([0, 41], 2.6, RED),
  line("M-12 35Q-10 30-6 28", PAPER, 1.2),
].join("");

const FIGURE = outlined(SPEAR, ARMOUR, HEAD, SCARF, EYES, FEATURES, HELMET);

export function general(suit: Suit): string {
  return portrait(FIGURE, suit) + badge(suit, [0, 111], 11);
}
