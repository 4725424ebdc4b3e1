/** Placing, repeating and mirroring drawings. */

import { reuse } from "./sheet.ts";
import { type Attributes, type Point, round } from "./svg.ts";

/** The attribute that moves a drawing's origin to a point, scaled and turned by degrees. */
export function at([x, y]: Point, scale: number | Point = 1, turn = 0): Attributes {
  const factors = [scale].flat().map((factor) => round(factor, 3));
  const steps = [
    x || y ? `translate(${round(x)} ${round(y)})` : "",
    turn ? `rotate(${round(turn)})` : "",
    scale === 1 ? "" : `scale(${factors.join(" ")})`,
  ].join("");
  return steps ? { transform: steps } : {};
}

/** A drawing and its reflection across x = 0. */
export function mirrored(...parts: string[]): string {
  const side = parts.join("");
  return reuse(side) + reuse(side, { transform: "scale(-1 1)" });
}

/** `count` copies turned about the origin, `step` degrees apart and centred on the original. */
export function fan(drawing: string, count: number, step = 360 / count): string {
  const turns = Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);
  return turns.map((turn) => reuse(drawing, at([0, 0], 1, turn))).join("");
}

/** `fan` for an outline in absolute commands, as one outline: it is drawn as one element. */
export function rosette(outline: string, count: number): string {
  const turned = (index: number) => (_: string, x: string, y: string) => {
    const angle = (2 * Math.PI * (index - (count - 1) / 2)) / count;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return `${round(+x * cos - +y * sin)} ${round(+x * sin + +y * cos)} `;
  };
  const pairs = /(-?[\d.]+) ?(-?[\d.]+) ?/g;
  return Array.from({ length: count }, (_, index) => outline.replace(pairs, turned(index))).join(
    "",
  );
}

/**
 * Closes the right half of an outline with its reflection across x = 0. Unlike two mirrored
 * halves, the one outline shows no seam. The half is written in absolute M, L, Q and C commands.
 */
export function symmetric(half: string): string {
  const commands = half.match(/[A-Z]/g) ?? [];
  const points = [...half.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)];
  const reflected = points.map(([, x, y]) => `${round(-Number(x))} ${y}`).reverse();
  const pointsTaken = (command: string) => "LQC".indexOf(command) + 1;
  const wayBack = ["L", ...commands.slice(1).reverse()].map(
    (command) => command + reflected.splice(0, pointsTaken(command)).join(" "),
  );
  return `${half}${wayBack.join("")}Z`.replaceAll(" -", "-");
}
