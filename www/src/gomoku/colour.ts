import type { Colour } from "./types.ts";

/** The colour of a seat, or of the move with this index: black goes first. */
export function colourOf(seat: number): Colour {
  return seat % 2 === 0 ? "black" : "white";
}
