/** Which game a table starts with, and in which seat: its record, a saved game, or a new one. */

import type { Level, Shapes, SharedFunctions, State } from "../engine/types.ts";
import { defaultPeople, type InitialState } from "../session/session.ts";
import type { GameTraits } from "../session/traits.ts";
import { readJson, tidy } from "./attributes.ts";
import type { SaveSlot } from "./save-slot.ts";
import type { SavedGame } from "./store.ts";

export interface StartRequest {
  /** Whether the `record` attribute counts. It does not once another attribute has overtaken it. */
  record: boolean;
  /** Whether a saved game may be taken up. */
  resume: boolean;
}

/** What the attributes say of the game. */
export interface Described<G extends Shapes> extends InitialState<G> {
  /** Those attributes as one text, for `SavedGame.setup`. */
  setup: string;
  source: "record" | "options" | "nothing";
}

export interface Start<G extends Shapes> {
  initial: InitialState<G>;
  /** The seats of the people here. */
  people: number[];
  setup: string;
  level?: Level;
}

/** It throws at a bad attribute. */
export function describedGame<G extends Shapes>(
  element: Element,
  engine: SharedFunctions<G>,
  request: StartRequest,
): Described<G> {
  const [seed, rules] = [tidy(element, "seed"), readJson(element, "rules")];
  const common = { seeded: seed !== undefined, totals: [] };
  const record = request.record && tidy(element, "record");
  if (record) {
    const state = engine.view({ record });
    return { ...common, state, setup: state.record, source: "record" };
  }
  const position = readJson(element, "position");
  const given = position === undefined ? [seed, rules] : [seed, rules, position];
  const state = engine.start({ seed, rules, ...(position !== undefined && { position }) });
  const source = given.some((value) => value !== undefined) ? "options" : "nothing";
  return { ...common, state, setup: JSON.stringify(given), source };
}

/** The described game, or a saved one that stands for it. `seat` is the one asked for, if any. */
export function chooseStart<G extends Shapes>(
  engine: SharedFunctions<G>,
  traits: GameTraits<G>,
  described: Described<G>,
  { slot, seat, resume }: { slot?: SaveSlot; seat?: number; resume: boolean },
): Start<G> {
  const { state, setup, source, seeded } = described;

  function startAt(state: State<G>, saved?: SavedGame): Start<G> {
    // A finished game has been played, so `seat` only turns it.
    const played = state.outcome ? saved?.seat : (seat ?? saved?.seat);
    const isSeat = played !== undefined && played < traits.seats(state.view);
    return {
      initial: { state, seeded, totals: saved?.totals ?? [] },
      people: isSeat ? [played] : defaultPeople(engine, traits, state),
      setup: saved?.setup ?? setup,
      level: saved?.level,
    };
  }

  const hasSeat = (saved: SavedGame): boolean =>
    seat === undefined || state.outcome !== null || seat === (saved.seat ?? state.seat);
  const isSame = (saved: SavedGame): boolean => saved.record === state.record && hasSeat(saved);
  const same = source === "record" && slot?.claim(isSame, false);
  if (same) return startAt(state, same);
  const fits = (saved: SavedGame): boolean =>
    resume && !state.outcome && (source === "nothing" || saved.setup === setup) && hasSeat(saved);
  const saved = slot?.claim(fits, true);
  try {
    if (saved) return startAt(engine.view({ record: saved.record }), saved);
  } catch {
    slot?.release();
    slot?.store.report("unreadable");
  }
  return startAt(state);
}
