/** Placing a cell of a sprite sheet behind an element. */

import { sheets } from "build:assets";

/** The rule for pieces of one kind. Its address is absolute: a relative one would be the host's. */
export function sheetRule(selector: string, sheet: keyof typeof sheets): string {
  return `${selector}{background-image:url(${JSON.stringify(sheets[sheet]().href)})}`;
}

/** The rule that shows one cell of a sheet. Percentages make it fit any size. */
export function cellRule(
  selector: string,
  [column, columns]: [number, number],
  [row, rows]: [number, number],
): string {
  const position = `${(100 * column) / (columns - 1)}% ${(100 * row) / (rows - 1)}%`;
  return `${selector}{background-size:${columns}00% ${rows}00%;background-position:${position}}`;
}
