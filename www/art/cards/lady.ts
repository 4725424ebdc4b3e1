/** The queen: a court lady with peonies in her hair and a round silk fan. */

import { at, fan, mirrored } from "../geometry.ts";
import { BLUSH, GOLD, INK, JADE, PAPER, RED, SKIN, TINT } from "../palette.ts";
import { beads, disc, group, line, path } from "../svg.ts";
import { badge, HEAD, NO_OUTLINE, outlined, portrait, shape } from "./figure.ts";
import type { Suit } from "./suits.ts";

const HAIR = [
  mirrored(
    line("M12 33L27 24", GOLD, 1.8),
    beads("M27 29V46", GOLD, 2.2, 3),
    disc([27, 24], 2.2, JADE),
    disc([27, 48], 1.8, RED),
  ),
  mirrored(line("M2 28C-2 6 22 8 9 27", INK, 4.5)),
  shape("M0 26C16 26 22 40 21 53Q21 66 11 70", INK),
].join("");

const GOWN = [
  shape("M0 78L8 78C18 83 25 85 27 98L33 129Q33 133 29 133", TINT),
  mirrored(path("M14 96Q21 112 17 133H23Q26 112 20 94", BLUSH)),
  shape("M0 78L8 78L23 86Q28 96 17 95Q17 105 8 101Q6 107 0 109", GOLD),
  shape("M0 78L8 78L18 83Q20 91 13 90Q12 99 6 96Q4 100 0 102", JADE),
  shape("M0 76L7 74L11 80L0 95", PAPER),
].join("");

const FEATURES = [
  mirrored(
    disc([9, 64], 3.2, BLUSH, NO_OUTLINE),
    line("M3.5 52Q8 49 11.5 52", INK, 0.8),
    path("M3.5 58Q7 54.5 12 55.5Q8 59.5 3.5 58", INK),
    disc([15, 70], 1.7, JADE),
  ),
  path(
    "M-3.2 69Q-1.5 66.5 0 68Q1.5 66.5 3.2 69Q0 73-3.2 69M0 45Q3 48 0 50Q-3 48 0 45",
    RED,
    NO_OUTLINE,
  ),
  shape("M0 34L16 38L17 62L14 60Q13 46 0 41", INK),
].join("");

const PEONY = fan(disc([0, -3.4], 2.7, BLUSH), 5) + disc([0, 0], 2, RED);

const TIARA = [
  group(at([0, 37]), fan(path("M0 0Q-6-9 0-15Q6-9 0 0", GOLD), 5, 32)),
  disc([0, 34], 2.8, RED),
  mirrored(group(at([17, 41]), PEONY)),
].join("");

const FAN_HAND = [
  line("M-6 114L5 131", GOLD, 2),
  path("M8 122Q18 116 25 118L27 133H9Z", PAPER),
  path("M9 123Q2 120 0 124Q-1 130 9 130Z", SKIN),
].join("");

const FIGURE = outlined(HAIR, GOWN, HEAD, FEATURES, TIARA, FAN_HAND);

export function lady(suit: Suit): string {
  return portrait(FIGURE, suit) + badge(suit, [-12, 107], 14);
}
