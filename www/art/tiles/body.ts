/** The tile itself: an ivory slab on an amber one, with a low lip that survives being turned. */

import { at, fan } from "../geometry.ts";
import { AMBER } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { box, element, group, line, type Point, ring } from "../svg.ts";

export const CELL: Point = [60, 80];
const FACE_CENTRE: Point = [30, 37.3];

/** A rounded slab from the top of the cell down to `bottom`. */
function slab(bottom: number, fill: string): string {
  return box([1, 1], [58, bottom - 1], 6.5, fill);
}

function polish(id: string, light: string, dark: string): string {
  const stops = [light, dark].map((colour, offset) =>
    element("stop", { offset, "stop-color": colour }),
  );
  return element("linearGradient", { id, x2: 0.5, y2: 1 }, ...stops);
}

export const POLISHES = [polish("ivory", "#fff", "#f1ebd8"), polish("amber", "#f0ad3c", AMBER)];

const EDGE = box([1, 1], [58, 78], 6.5, "none", { stroke: "#4a3a1a66", "stroke-width": 0.7 });
const BLANK = slab(79, AMBER) + slab(76, "#d8d0b8") + slab(73.5, "url(#ivory)") + EDGE;

/** A tile whose face is drawn around the origin, within 25 units across and 33 up and down. */
export function tile(face: string): string {
  return reuse(BLANK) + group(at(FACE_CENTRE), face);
}

export function back(): string {
  const engraving = "#f6c66c";
  const petal = line("M0-4Q8-10 0-17Q-8-10 0-4", engraving, 1.1);
  return [
    slab(79, "#e9e2cc"),
    slab(76, "#b46d12"),
    slab(73.5, "url(#amber)"),
    box([5.5, 5.5], [49, 63.5], 3.5, "none", { stroke: engraving }),
    group(at(FACE_CENTRE), fan(petal, 8), ring(1.6, engraving, 1.1)),
    EDGE,
  ].join("");
}
