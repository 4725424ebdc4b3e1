/** SVG elements as text. Every drawing is a pure function that returns markup. */

export type Attributes = Record<string, string | number>;
export type Point = readonly [x: number, y: number];

/** The shortest text for a number, to the given precision. */
export function round(value: number, decimals = 2): string {
  return String(Number(value.toFixed(decimals))).replace(/^(-?)0\./, "$1.");
}

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`,
  );
  const opening = `<${name}${pairs.join("")}`;
  return children.length > 0 ? `${opening}>${children.join("")}</${name}>` : `${opening}/>`;
}

export function group(attributes: Attributes, ...children: string[]): string {
  return element("g", attributes, ...children);
}

export function path(d: string, fill: string, more: Attributes = {}): string {
  return element("path", { d, fill, ...more });
}

export function line(d: string, stroke: string, width: number, more: Attributes = {}): string {
  return path(d, "none", { stroke, "stroke-width": width, ...more });
}

export function disc([cx, cy]: Point, r: number, fill: string, more: Attributes = {}): string {
  return element("circle", { ...(cx ? { cx } : {}), ...(cy ? { cy } : {}), r, fill, ...more });
}

/** A circle's outline around the origin. */
export function ring(r: number, stroke: string, width: number, more: Attributes = {}): string {
  return disc([0, 0], r, "none", { stroke, "stroke-width": width, ...more });
}

/** Evenly spaced dots around the origin: one dashed stroke is far cheaper than many circles. */
export function beadRing(r: number, count: number, colour: string, size: number): string {
  return ring(r, colour, size, { "stroke-dasharray": `0 ${round((2 * Math.PI * r) / count, 3)}` });
}

/** Dots along a path, `gap` apart. */
export function beads(d: string, colour: string, size: number, gap: number): string {
  return line(d, colour, size, { "stroke-dasharray": `0 ${round(gap)}` });
}

export function box(
  [x, y]: Point,
  [width, height]: Point,
  rx: number,
  fill: string,
  more: Attributes = {},
): string {
  return element("rect", { x, y, width, height, rx, fill, ...more });
}
