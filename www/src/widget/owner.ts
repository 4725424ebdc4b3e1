import type { Level } from "../engine/types.ts";
import type { Slot } from "./slot.ts";
import type { Settings } from "./store.ts";

/** What a game's view needs of its element. */
export interface Owner {
  level(): Level | undefined;
  setLevel(level: string): void;
  pace(): number;
  /** The settings that hold until the person changes them. */
  defaults(): Settings;
  slot(): Slot | undefined;
  /** The page that opens a record given in its fragment. */
  shareUrl(): string | null;
  emit(name: string, detail?: unknown): void;
  fail(error: unknown, retry?: () => void): void;
}
