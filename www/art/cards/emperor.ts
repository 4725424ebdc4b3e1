/** The king: an emperor in the flat crown hung with strings of beads. */

import { mirrored } from "../geometry.ts";
import { GOLD, INK, JADE, PAPER, RED } from "../palette.ts";
import { beads, disc, line, path } from "../svg.ts";
import { badge, EYES, HEAD, outlined, portrait, ROBE, shape } from "./figure.ts";
import type { Suit } from "./suits.ts";

const VESTMENTS = [
  ROBE,
  shape("M0 76L10 74L18 79L12 133", GOLD),
  shape("M0 76L11 74L7 133", PAPER),
  shape("M0 108L9 108L8.5 120", JADE),
  mirrored(
    beads("M14.3 84L10 130", RED, 1.6, 4),
    line(
      "M22 97C19 88 29 88 28 95C27 99 23 97 24.5 94M17 121Q24 112 31 121M17 126Q24 117 31 126M17 131Q24 122 31 131",
      GOLD,
      1.1,
    ),
    disc([23, 106], 2, GOLD),
  ),
].join("");

const BEARD = [
  shape("M0 72Q5 72 7 69Q13 66 14 60C15 76 8 90 0 99", INK),
  line("M0 78V91M-4 77L-3 85M4 77L3 85", "#667", 0.6),
  line("M-2.5 69.5H2.5", RED, 1.5),
  mirrored(
    path("M0 66C6 63 10 68 15 79C9 72 6 67 0 67.5", INK),
    path("M3 52Q8 47 13 50Q8 50 3 53", INK),
  ),
].join("");

const CROWN = [
  line("M-18 34H18", GOLD, 2),
  shape("M0 20L10 20L15 43L14.5 52L12 45L0 44", INK),
  shape("M0 38Q9 38 14.5 40L15 45Q8 43 0 43", GOLD),
  shape("M0 23L4 23L6 33L0 38", GOLD),
  disc([0, 31], 2.4, RED),
  mirrored(
    beads("M26 24V52", RED, 2.8, 3.6),
    beads("M21.5 24V49", JADE, 2.8, 3.6),
    beads("M17 24V32", RED, 2.8, 3.6),
  ),
  shape("M0 11L21 11L29 18", INK),
  shape("M0 18L29 18L29 22", GOLD),
].join("");

const FIGURE = outlined(VESTMENTS, HEAD, EYES, BEARD, CROWN);

export function emperor(suit: Suit): string {
  return portrait(FIGURE, suit) + badge(suit, [0, 114], 11);
}
