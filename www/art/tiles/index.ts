/** The mahjong sheet: 10 × 4 cells of 60 × 80, in the slot order of `riichi.count`. */

import { BRUSH } from "../fonts.ts";
import { GREEN, INK, RED } from "../palette.ts";
import { spriteSheet } from "../sheet.ts";
import { disc, type Point } from "../svg.ts";
import { back, CELL, POLISHES, tile } from "./body.ts";
import { honour, man } from "./characters.ts";
import { pin } from "./pin.ts";
import { sou } from "./sou.ts";

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** A suit's row. The red five carries a dot, so that it stands out without colour vision too. */
function suit(face: (rank: number, only?: string) => string, dot: Point): string[] {
  return [face(5, RED) + disc(dot, 3.2, RED), ...RANKS.map((rank) => face(rank))].map(tile);
}

export function drawTiles(): string {
  const winds = [..."東南西北"].map((wind) => honour(wind, INK));
  const dragons = ["", honour("發", GREEN), honour("中", RED)];
  const rows = [
    suit(man, [22, -28]),
    suit(pin, [0, -29]),
    suit(sou, [0, -26]),
    [back(), ...[...winds, ...dragons].map(tile)],
  ];
  return spriteSheet(CELL, BRUSH.credit, rows, ...POLISHES);
}
