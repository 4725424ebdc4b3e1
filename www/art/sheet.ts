/** Whole SVG documents, in which a drawing that occurs many times is stored once. */

import { type Attributes, element, group, type Point, round } from "./svg.ts";

/** Marks a drawing for storing once. `svgDocument` turns the marks into `<defs>` and `<use>`. */
export function reuse(drawing: string, attributes: Attributes = {}): string {
  return element("reuse", attributes, drawing);
}

const INNERMOST_REUSE = /<reuse([^>]*)>((?:(?!<reuse).)*?)<\/reuse>/g;

/**
 * Below this many characters a drawing is repeated, which gzip makes up for. Chromium goes through
 * a whole sheet for every piece that it paints, so each `<use>` and `<g>` slows every table.
 */
const SHORT = 400;
const GROUP_OF_ONE = /<g([^>]*)><(\w+)([^>]*)\/><\/g>/g;

function attributesOf(text: string): Record<string, string> {
  return Object.fromEntries([...text.matchAll(/([\w-]+)="([^"]*)"/g)].map((pair) => pair.slice(1)));
}

/** Moves the attributes of each group of one element onto that element. */
function withoutLoneGroups(markup: string): string {
  const merged = markup.replace(GROUP_OF_ONE, (_, outer: string, name: string, inner: string) => {
    const both = [outer, inner].map(attributesOf);
    const transform = both.map((attributes) => attributes.transform ?? "").join("");
    return element(name, { ...both[0], ...both[1], ...(transform && { transform }) });
  });
  return merged === markup ? markup : withoutLoneGroups(merged);
}

function hoistReused(markup: string): string {
  const ids = new Map<string, string>();
  let body = markup;
  while (body.includes("<reuse")) {
    body = body.replace(INNERMOST_REUSE, (_, attributes: string, drawing: string) => {
      if (drawing.length < SHORT) return attributes ? `<g${attributes}>${drawing}</g>` : drawing;
      const id = ids.get(drawing) ?? `u${ids.size.toString(36)}`;
      ids.set(drawing, id);
      return `<use href="#${id}"${attributes}/>`;
    });
  }
  const definitions = [...ids].map(([drawing, id]) => group({ id }, drawing));
  return withoutLoneGroups(element("defs", {}, ...definitions) + body);
}

export function svgDocument([width, height]: Point, credit: string, ...content: string[]): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    // Cells must follow the box that CSS gives them, even when rounding has bent its proportions.
    preserveAspectRatio: "none",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return element("svg", attributes, `<!-- ${credit} -->`, hoistReused(content.join("")));
}

/** Lays rows of pieces out on a grid of equal cells. `paints` are the gradients that they name. */
export function spriteSheet(
  [width, height]: Point,
  credit: string,
  rows: string[][],
  ...paints: string[]
): string {
  const columns = Math.max(...rows.map((row) => row.length));
  const cell = (piece: string, column: number) =>
    group({ transform: `translate(${column * width})` }, piece);
  const lines = rows.map((row, index) =>
    group({ transform: `translate(0 ${index * height})` }, ...row.map(cell)),
  );
  return svgDocument([columns * width, rows.length * height], credit, ...paints, ...lines);
}
