/** Where one table saves its game. It never writes over what another tab has played. */

import type { GameName } from "../engine/types.ts";
import { LEVELS } from "../generated/names.ts";
import type { SavedGame, Store } from "./store.ts";

export class SaveSlot {
  readonly store: Store;
  readonly #game: GameName;
  #id: string | undefined;
  #last: SavedGame | undefined;

  constructor(store: Store, game: GameName) {
    this.store = store;
    this.#game = game;
  }

  /**
   * Takes over a save that `fits`: this tab's own, or else the latest in which somebody has played.
   * With `goesOn`, another tab's is taken only if it is unfinished.
   */
  claim(fits: (saved: SavedGame) => boolean, goesOn: boolean): SavedGame | undefined {
    const all = this.store.games(this.#game);
    const own = all.find(([id]) => id === this.store.tabGame(this.#game));
    const latest = all.find(([, saved]) => saved.begun && fits(saved));
    const isOver = latest?.[1].result !== null;
    const claimed = own && fits(own[1]) ? own : goesOn && isOver ? undefined : latest;
    // A deal that was only looked at makes way for the next, so that such deals do not pile up.
    [this.#id, this.#last] = claimed ?? (own?.[1].begun === false ? own : []);
    if (claimed) this.store.tabGame(this.#game, claimed[0]);
    return claimed?.[1];
  }

  /** Leaves the save as it stands, so that the next game gets its own. */
  release(): void {
    this.#id = undefined;
  }

  save(game: Omit<SavedGame, "savedAt" | "lowest">): void {
    const stored = this.#id ? this.store.game(this.#game, this.#id) : undefined;
    const isOurs = stored !== undefined && stored.record === this.#last?.record;
    const id = (isOurs && this.#id) || crypto.getRandomValues(new Uint32Array(2)).join("-");
    const met = [game.level, this.#id && this.#last?.begun && this.#last.lowest];
    const lowest = LEVELS.find((level) => met.includes(level)) ?? game.level;
    const saved = { ...game, lowest, savedAt: Date.now() };
    if (!this.store.saveGame(this.#game, id, saved)) return;
    [this.#id, this.#last] = [id, saved];
    this.store.tabGame(this.#game, id);
  }
}
