import type { Words } from "./words.ts";

/** One of a game's rule options, as a menu offers it. */
export interface Choice {
  key: string;
  label: Words;
  /** The default comes first, unless `initial` names another. */
  values: readonly (readonly [value: string | number | boolean, label: Words])[];
  initial?: string | number | boolean;
}
