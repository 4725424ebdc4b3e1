/** A table's settings that are on or off. */

import type { Settings, Store } from "./store.ts";

export interface SwitchOptions {
  /** The game's own defaults, which the page's overrule. Both hold until the person chooses. */
  ofGame(): Settings | undefined;
  ofPage(): Settings;
  store(): Store | undefined;
  changed(): void;
}

export class Switches {
  readonly #options: SwitchOptions;
  #chosen: Settings = {};

  constructor(options: SwitchOptions) {
    this.#options = options;
  }

  /** Takes up what has been saved, by this table or another. */
  load(): void {
    this.#chosen = { ...this.#chosen, ...this.#options.store()?.settings() };
  }

  isOn(key: string): boolean {
    const { ofGame, ofPage } = this.#options;
    return (this.#chosen[key] ?? ofPage()[key] ?? ofGame()?.[key]) === true;
  }

  turn(key: string, on: boolean): void {
    this.#chosen[key] = on;
    this.#options.store()?.saveSetting(key, on);
    this.#options.changed();
  }
}
