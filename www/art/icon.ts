/** The logo: a tile with 棋 on the green of the table. */

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { BRUSH } from "./fonts.ts";
import { at } from "./geometry.ts";
import { AMBER, IVORY, RED } from "./palette.ts";
import { svgDocument } from "./sheet.ts";
import { box, group } from "./svg.ts";
import { carved } from "./tiles/characters.ts";

const GREEN = "#17603f";
export const TOUCH_ICON_PX = 180;

export function drawIcon(): string {
  return svgDocument(
    [64, 64],
    BRUSH.credit,
    box([0, 0], [64, 64], 14, GREEN),
    group(
      at([32, 30], 1, -6),
      box([-22, -19], [44, 48], 7, AMBER),
      box([-22, -25], [44, 50], 7, IVORY),
      carved("棋", RED, [0, 0], [40, 44]),
    ),
  );
}

/** iOS takes only a PNG. It rounds the corners itself, and would paint clear ones black. */
export async function drawTouchIcon(): Promise<Uint8Array> {
  await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const fitTo = { mode: "width", value: TOUCH_ICON_PX } as const;
  return new Resvg(drawIcon(), { fitTo, background: GREEN }).render().asPng();
}
