/** Which game a table opens with: its record, a saved game, or a new deal. */

import type { Level, Shapes, SharedFunctions } from "../engine/types.ts";
import { readRules, tidy } from "./attributes.ts";
import type { Beginning } from "./room.ts";
import type { Slot } from "./slot.ts";
import type { SavedGame } from "./store.ts";

export interface Wish {
  /** Whether the `record` attribute counts. It does not once another attribute has overtaken it. */
  record: boolean;
  /** Whether a saved game may be taken up. */
  resume: boolean;
}

export function chooseBeginning<G extends Shapes>(
  element: Element,
  rules: SharedFunctions<G>,
  slot: Slot | undefined,
  wish: Wish,
): Beginning<G> & { level?: Level } {
  const [seed, options] = [tidy(element, "seed"), readRules(element)];
  const record = wish.record ? tidy(element, "record") : undefined;
  const state = record ? rules.view({ record }) : rules.start({ seed, rules: options });
  const setup = record ? state.record : JSON.stringify([seed, options]);
  const fresh = { state, setup, seeded: seed !== undefined, totals: [] };

  const same = record && slot?.claim((saved) => saved.record === state.record, false);
  if (same) return { ...fresh, ...same };
  const takesAny = !record && seed === undefined && options === undefined;
  const fits = (saved: SavedGame): boolean =>
    wish.resume && !state.outcome && (takesAny || saved.setup === setup);
  const saved = slot?.claim(fits, true);
  try {
    if (saved) return { ...fresh, ...saved, state: rules.view({ record: saved.record }) };
  } catch {
    slot?.release();
    slot?.store.report("unreadable");
  }
  return fresh;
}
