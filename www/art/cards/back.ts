/** The back: a lattice of linked coins around a lotus, the same either way up. */

import { at, fan } from "../geometry.ts";
import { GOLD, NAVY } from "../palette.ts";
import { beadRing, box, disc, element, group, line, path } from "../svg.ts";

const LATTICE = element(
  "pattern",
  { id: "coins", x: 2, y: 4, width: 12, height: 12, patternUnits: "userSpaceOnUse" },
  line(
    "M0 6A6 6 0 0 1 12 6A6 6 0 0 1 0 6A6 6 0 0 0 6 0A6 6 0 0 0 12 6A6 6 0 0 0 6 12A6 6 0 0 0 0 6",
    "#6485c4",
    0.7,
  ),
);

const PETAL = path("M0-5Q8-12 0-20Q-8-12 0-5", GOLD, { stroke: NAVY });

export const BACK = [
  LATTICE,
  box([5.5, 5.5], [89, 129], 4, NAVY),
  box([9, 9], [82, 122], 2, "url(#coins)", { stroke: GOLD }),
  group(
    at([50, 70]),
    disc([0, 0], 26, NAVY, { stroke: GOLD }),
    beadRing(23, 36, GOLD, 1.6),
    group(at([0, 0], 1, 22.5), fan(PETAL, 8)),
    fan(PETAL, 8),
    disc([0, 0], 3, GOLD),
  ),
].join("");
