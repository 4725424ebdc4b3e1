/** Saved games and settings in `localStorage`. `docs/records.md` describes the format. */

import type { GameName, Level } from "../engine/types.ts";
import { LEVELS } from "../generated/names.ts";
import type { Verdict } from "../session/traits.ts";

const VERSION = 1;

export interface SavedGame {
  record: string;
  level: Level;
  /** The weakest level that the person has played against in it, under which its result counts. */
  lowest: Level;
  /** Whether the person has acted in it, or it is over. */
  begun: boolean;
  /** The totals before this game. */
  totals: number[];
  /** The `record` attribute that it began under, or else the `seed`, `rules` and `position`. */
  setup: string;
  /** Null until the game is over, and `"shared"` for one between two people. */
  result: Verdict | "shared" | null;
  /** The person's seat, where one person plays. Without it, the record's default holds. */
  seat?: number;
  savedAt: number;
}

export type Settings = Record<string, string | boolean>;
export type StorageProblem = "unsaved" | "unreadable";

function isSavedGame(value: Partial<SavedGame>): boolean {
  return (
    typeof value.record === "string" &&
    [value.level, value.lowest].every((level) => level && LEVELS.includes(level)) &&
    typeof value.begun === "boolean" &&
    Array.isArray(value.totals) &&
    value.totals.every(Number.isFinite) &&
    typeof value.setup === "string" &&
    [null, "win", "loss", "draw", "shared"].includes(value.result as null) &&
    (value.seat === undefined || (Number.isInteger(value.seat) && value.seat >= 0)) &&
    Number.isFinite(value.savedAt)
  );
}

/** Everything under one `storage` key. It never throws, and never overwrites what it cannot read. */
export class Store {
  readonly #prefix: string;
  readonly #onProblem: (problem: StorageProblem) => void;
  readonly #told = new Set<StorageProblem>();

  constructor(key: string, onProblem: (problem: StorageProblem) => void) {
    this.#prefix = `qipai/${encodeURIComponent(key)}/`;
    this.#onProblem = onProblem;
  }

  /** A game's saves by their ids, the latest first. */
  games(game: GameName): [id: string, saved: SavedGame][] {
    const prefix = `${this.#prefix}${game}/`;
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return ids
      .flatMap((id): [string, SavedGame][] => {
        const saved = this.game(game, id);
        return saved ? [[id, saved]] : [];
      })
      .sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  game(game: GameName, id: string): SavedGame | undefined {
    return this.#read<SavedGame>(`${game}/${id}`, isSavedGame) ?? undefined;
  }

  saveGame(game: GameName, id: string, saved: SavedGame): boolean {
    return this.#write(`${game}/${id}`, saved);
  }

  forgetGame(game: GameName, id: string): void {
    this.#attempt(() => localStorage.removeItem(`${this.#prefix}${game}/${id}`));
  }

  settings(): Settings {
    return this.#readSettings()?.settings ?? {};
  }

  saveSetting(name: string, value: string | boolean): void {
    const stored = this.#readSettings();
    if (stored !== null)
      this.#write("settings", { settings: { ...stored?.settings, [name]: value } });
  }

  /** The game that this tab plays, which it goes back to after a reload. */
  tabGame(game: GameName, id?: string): string | undefined {
    const key = this.#prefix + game;
    if (id) this.#attempt(() => sessionStorage.setItem(key, id));
    return this.#attempt(() => sessionStorage.getItem(key)) ?? undefined;
  }

  report(problem: StorageProblem): void {
    if (this.#told.has(problem)) return;
    this.#told.add(problem);
    this.#onProblem(problem);
  }

  #readSettings(): { settings: Settings } | null | undefined {
    const isWhole = ({ settings }: { settings: Settings }) => settings?.constructor === Object;
    return this.#read("settings", isWhole);
  }

  /** Undefined if there is nothing, and null if there is something that cannot be read. */
  #read<Value>(name: string, isWhole: (value: Value) => boolean): Value | null | undefined {
    const text = this.#attempt(() => localStorage.getItem(this.#prefix + name));
    if (text == null) return undefined;
    try {
      const value = JSON.parse(text);
      if (value.version === VERSION && isWhole(value)) return value;
    } catch {
      // Reported below, like any other damage.
    }
    this.report("unreadable");
    return null;
  }

  #write(name: string, value: object): boolean {
    const text = JSON.stringify({ version: VERSION, ...value });
    const write = (): true => {
      localStorage.setItem(this.#prefix + name, text);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  /** Storage may be full, and in a sandbox even naming it throws. */
  #attempt<Value>(use: () => Value): Value | undefined {
    try {
      return use();
    } catch {
      this.report("unsaved");
      return undefined;
    }
  }
}
