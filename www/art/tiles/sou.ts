/** The sou suit: jointed bamboo canes. */

import { at, symmetric } from "../geometry.ts";
import { GREEN, IVORY, RED, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { line, path } from "../svg.ts";
import { PEACOCK } from "./peacock.ts";

/** An upright cane around the origin. The pale rim parts it from a cane that it crosses. */
function cane(length: number): string {
  const end = length / 2;
  const knot = end - 3.5;
  const outline = symmetric(
    `M0 ${-end}C6 ${-end} 6.3 ${-knot - 1} 4.2 ${-knot}Q3.2 ${-knot / 2} 4.2 -1.8Q6.4 0 4.2 1.8` +
      `Q3.2 ${knot / 2} 4.2 ${knot}C6.3 ${knot + 1} 6 ${end} 0 ${end}`,
  );
  return (
    path(outline, TINT, { stroke: IVORY, "paint-order": "stroke" }) +
    line(`M0 ${-knot}V-2.4M0 2.4V${knot}M-2.4 0H2.4`, IVORY, 1.1)
  );
}

type Cane = [x: number, y: number, colour: string, turn?: number];

const row = (xs: number[], y: number): Cane[] => xs.map((x) => [x, y, GREEN]);
const twoRows = (xs: number[]): Cane[] => [...row(xs, -16.5), ...row(xs, 16.5)];

/** The canes of the eight make a W above an M. */
const EIGHT: Cane[] = [
  [-9.3, -17.5, GREEN, 34],
  [9.3, -17.5, GREEN, -34],
  [-9.3, 17.5, GREEN, -34],
  [9.3, 17.5, GREEN, 34],
  ...row([-20, 20], -17.5),
  ...row([-20, 20], 17.5),
];

const LAYOUTS: Record<number, [length: number, ...canes: Cane[]]> = {
  2: [30, ...twoRows([0])],
  3: [30, ...row([0], -16.5), ...row([-13, 13], 16.5)],
  4: [30, ...twoRows([-12, 12])],
  5: [30, ...twoRows([-16, 16]), [0, 0, RED]],
  6: [30, ...twoRows([-16, 0, 16])],
  7: [20, [0, -22, RED], ...row([-16, 0, 16], 0), ...row([-16, 0, 16], 22)],
  8: [27, ...EIGHT],
  9: [20, ...[-22, 0, 22].flatMap((y): Cane[] => [...row([-16, 16], y), [0, y, RED]])],
};

/** The face of a sou tile, in its usual colours or all in `only`. */
export function sou(rank: number, only?: string): string {
  const layout = LAYOUTS[rank];
  if (!layout) return PEACOCK;
  const [length, ...canes] = layout;
  const slimness = rank === 8 ? 0.8 : 1;
  return canes
    .map(([x, y, colour, turn]) =>
      reuse(cane(length), { color: only ?? colour, ...at([x, y], [slimness, 1], turn) }),
    )
    .join("");
}
