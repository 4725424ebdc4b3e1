/** Where each seat is drawn and what it is called, seen from the seat at the foot of the table. */

import type { View } from "./types.ts";

const NAMES = ["you", "right", "left"] as const;

/** How many play: a written position may be one against one. */
export function seatCount({ given }: View): number {
  return given?.seats ?? 3;
}

/** 0 is the foot of the table, 1 the right and 2 the left. */
export function placeOf(seat: number, view: View): number {
  return (seat - view.seat + seatCount(view)) % seatCount(view);
}

/** The seats in the order of their places. */
export function seatsByPlace(view: View): number[] {
  const length = seatCount(view);
  return Array.from({ length }, (_, place) => (view.seat + place) % length);
}

/** The key of a seat's name among the messages. */
export function seatKey(seat: number, view: View): (typeof NAMES)[number] | "opponent" {
  if (seat !== view.seat && seatCount(view) === 2) return "opponent";
  return NAMES[placeOf(seat, view)] ?? "you";
}
