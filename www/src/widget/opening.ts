/** Which game a table opens with: its record, a saved game, or a new deal. */

import type { Level, Shapes, SharedFunctions } from "../engine/types.ts";
import { readRules, tidy } from "./attributes.ts";
import type { Beginning, Owner } from "./room.ts";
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
  storage: ReturnType<Owner["storage"]>,
  wish: Wish,
): Beginning<G> & { level?: Level } {
  const [seed, options] = [tidy(element, "seed"), readRules(element)];
  const base = { setup: JSON.stringify([seed, options]), seeded: seed !== undefined, totals: [] };
  const record = wish.record ? tidy(element, "record") : undefined;
  if (record) {
    const state = rules.view({ record });
    const saved = storage?.slot.claim((saved) => saved.record === state.record);
    return { ...base, ...saved, state };
  }

  const dealt = rules.start({ seed, rules: options });
  const takesAny = seed === undefined && options === undefined;
  const fits = ({ setup }: SavedGame) => wish.resume && (takesAny || setup === base.setup);
  const saved = storage?.slot.claim(fits, false);
  try {
    if (saved) return { ...base, ...saved, state: rules.view({ record: saved.record }) };
  } catch {
    storage?.slot.release();
    storage?.store.report("unreadable");
  }
  return { ...base, state: dealt };
}
