import type { SeatUpdate, Shapes } from "../engine/types.ts";
import type { Controller } from "./controller.ts";

/** Bots in any number of seats. `choose` may ask by record: the engine shows a bot only its view. */
export function botController<G extends Shapes>(
  choose: (update: SeatUpdate<G>, signal: AbortSignal) => Promise<{ action: string }>,
): Controller<G> {
  return {
    kind: "bot",
    act: async ({ update, signal, play }) => play((await choose(update, signal)).action),
  };
}
