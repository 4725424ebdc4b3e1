/** Characters as outlines, so that no piece depends on the fonts of the player's device. */

import { createRequire } from "node:module";
import { join } from "node:path";
import { openSync, type PathCommand } from "fontkit";
import { element } from "./svg.ts";

export interface Typeface {
  credit: string;
  /** A character's outline with its ink centred on the origin, `EM` units to the em. */
  glyph(character: string): string;
}

/** Outlines are rounded to whole units, so this sets both their precision and their weight in bytes. */
export const EM = 200;

const LETTERS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c" };

/** Path data in whole, relative steps, which compress far better than absolute ones. */
function pathData(commands: PathCommand[]): string {
  let pen = [0, 0];
  let start = pen;
  let data = "";
  for (const { command, args } of commands) {
    if (command === "closePath") {
      data += "z";
      pen = start;
      continue;
    }
    const coordinates = args.map(Math.round);
    const steps = coordinates.map((value, index) => value - (pen[index % 2] ?? 0));
    data += LETTERS[command] + steps.join(" ");
    pen = coordinates.slice(-2);
    if (command === "moveTo") start = pen;
  }
  return data.replaceAll(" -", "-");
}

function typeface(file: string, credit: string): Typeface {
  const font = openSync(createRequire(join(process.cwd(), "package.json")).resolve(file));
  if ("fonts" in font) throw new Error(`${file} is a collection, not one font`);
  const scale = EM / font.unitsPerEm;
  return {
    credit: `${credit}, SIL Open Font License 1.1`,
    glyph(character) {
      const codePoint = character.codePointAt(0) ?? 0;
      if (!font.hasGlyphForCodePoint(codePoint)) throw new Error(`${file} lacks "${character}"`);
      const { path, bbox } = font.glyphForCodePoint(codePoint);
      const centred = path.translate(-(bbox.minX + bbox.maxX) / 2, -(bbox.minY + bbox.maxY) / 2);
      return element("path", { d: pathData(centred.scale(scale, -scale).commands) });
    },
  };
}

export const BRUSH = typeface(
  "@fontsource/yuji-syuku/files/yuji-syuku-japanese-400-normal.woff",
  "Characters from Yuji Syuku, (c) 2021 The Yuji Project Authors",
);

export const SLAB = typeface(
  "@fontsource/bitter/files/bitter-latin-700-normal.woff",
  "Letters from Bitter, (c) 2011 The Bitter Project Authors",
);
