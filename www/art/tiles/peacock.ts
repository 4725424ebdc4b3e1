/** The bird of the one of sou: a peacock that spreads its tail on a bamboo perch. */

import { at, fan } from "../geometry.ts";
import { AMBER, GOLD, GREEN, IVORY, JADE, NAVY, RED } from "../palette.ts";
import { beadRing, disc, group, line, path } from "../svg.ts";

const RIM = { stroke: IVORY, "stroke-width": 0.8 };

const FEATHER = [
  path("M0 0L-5.2-19Q-6-25 0-28Q6-25 5.2-19Z", GREEN, RIM),
  line("M0-8V-18", "#8fd0a0", 0.7),
  disc([0, -21.3], 3.2, GOLD),
  disc([0, -21], 1.9, RED),
].join("");

const TAIL = group(
  at([0, -1], [0.95, 1.13]),
  fan(FEATHER, 9, 27),
  disc([0, 0], 12.5, IVORY),
  beadRing(11, 22, AMBER, 1.3),
);

const PERCH = [
  line("M-20 30H-9M-5.5 30H7M10.5 30H20", GREEN, 3),
  path("M13 29Q15 20 24 18Q22 26 13 29M-14 29Q-17 22-24 22Q-21 28-14 29", GREEN),
  line("M-2 19V28H-5M3 19L4 28H1", RED, 1.4),
].join("");

const BIRD = [
  line("M-2-7L-3-12M-1-7L1-12M0-6L4-10", RED, 1.1),
  path("M-5-6L-11-3L-5-2Z", AMBER),
  path(
    "M-6-4C-6-10 3-10 2.5-3C2 1 0 3 3 5C9 7 12 13 15 20C6 24-9 23-9 11C-9 5-3 2-3.5-1Q-6-1-6-4",
    NAVY,
    RIM,
  ),
  path("M-2 10C4 6 10 12 13 19C5 20-3 17-2 10", JADE, RIM),
  line("M2 12L8 16", IVORY, 0.8),
  disc([-2.5, -4.8], 1.1, IVORY),
].join("");

export const PEACOCK = TAIL + PERCH + BIRD;
