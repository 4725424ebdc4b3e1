/** The logo: a tile with 棋 on the green of the table. */

import { BRUSH } from "./fonts.ts";
import { at } from "./geometry.ts";
import { AMBER, IVORY, RED } from "./palette.ts";
import { svgDocument } from "./sheet.ts";
import { box, group } from "./svg.ts";
import { carved } from "./tiles/characters.ts";

export function drawIcon(): string {
  return svgDocument(
    [64, 64],
    BRUSH.credit,
    box([0, 0], [64, 64], 14, "#17603f"),
    group(
      at([32, 30], 1, -6),
      box([-22, -19], [44, 48], 7, AMBER),
      box([-22, -25], [44, 50], 7, IVORY),
      carved("棋", RED, [0, 0], [40, 44]),
    ),
  );
}
