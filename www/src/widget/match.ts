/** Drives one game: the bots' turns, the person's actions, and the order in which they are shown. */

import type { Advice, Shapes, SharedFunctions, State } from "../engine/types.ts";
import type { Move } from "./contract.ts";

export interface Audience<G extends Shapes> {
  /** Asks the opponents' level what a seat should do. */
  advise(record: string, seat: number, signal: AbortSignal): Promise<Advice<G>>;
  /** Makes a bot seem to have thought about the step that led to `state`. */
  pause(state: State<G>, spentMs: number): Promise<void>;
  /** The record has changed. */
  changed(): void;
  moved(move: Move): void;
  isPublic(move: Move, events: G["event"][]): boolean;
  show(state: State<G>): Promise<void>;
  /** The person is to act, or the game is over. */
  settled(): void;
  failed(error: unknown): void;
}

export class Match<G extends Shapes> {
  state: State<G>;
  /** Whether everything has been shown, and the game waits for the person or is over. */
  settled = false;
  /** Whether the game stands still because something failed. */
  stalled = false;
  readonly #rules: SharedFunctions<G>;
  readonly #audience: Audience<G>;
  #run = new AbortController();
  /** Bots' moves that have had no effect yet, such as claims that wait for the other seats. */
  #unheard: Move[] = [];

  constructor(rules: SharedFunctions<G>, state: State<G>, audience: Audience<G>) {
    this.#rules = rules;
    this.state = state;
    this.#audience = audience;
    this.settled = this.#nextBot() === undefined;
  }

  /** Aborted as soon as what is being thought about or shown no longer matters. */
  get signal(): AbortSignal {
    return this.#run.signal;
  }

  get legal(): string[] {
    return this.settled ? this.state.legal : [];
  }

  stop(): void {
    this.#run.abort();
  }

  /** Goes on from where the game stands: at the start, after `stop`, or after a failure. */
  resume(): void {
    this.#restart(async () => {});
  }

  /** Takes the person's action. The promise is kept once the action has been shown. */
  play(action: string): Promise<void> {
    const { record, seat } = this.state;
    if (!this.legal.includes(action)) {
      const open = this.legal.length > 0 && typeof action === "string";
      // The rules know best what is wrong with it.
      if (open) this.#rules.play({ record, seat, action });
      const cause = open ? "it is not among state.legal" : "no action is open to the person";
      throw new Error(`cannot play ${JSON.stringify(action)}: ${cause}`);
    }
    const next = this.#rules.play({ record, seat, action });
    return this.#restart((signal) => this.#step(next, signal, { seat, action }));
  }

  resign(): void {
    const next = this.#rules.resign({ record: this.state.record, seat: this.state.seat });
    this.#restart((signal) => this.#step(next, signal));
  }

  undo(): void {
    const next = this.#rules.undo({ record: this.state.record });
    this.#restart((signal) => this.#step(next, signal));
  }

  /** Where several are to act the person goes first, and so learns nothing from the bots' answers. */
  #nextBot(): number | undefined {
    const { toAct, people } = this.state;
    return toAct.some((seat) => people.includes(seat)) ? undefined : toAct[0];
  }

  #restart(first: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.stop();
    this.#run = new AbortController();
    this.stalled = false;
    const { signal } = this.#run;
    const shown = first(signal);
    shown
      .then(() => this.#playBots(signal))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.stalled = true;
        this.#audience.failed(error);
      });
    return shown.catch(() => {});
  }

  async #step(next: State<G>, signal: AbortSignal, own?: Move): Promise<void> {
    this.state = next;
    this.settled = false;
    this.#audience.changed();
    const heard = next.events.length > 0 ? this.#unheard.splice(0) : [];
    if (own) this.#audience.moved(own);
    for (const move of heard) {
      if (this.#audience.isPublic(move, next.events)) this.#audience.moved(move);
    }
    // A listener may have replaced the game.
    signal.throwIfAborted();
    await this.#audience.show(next);
  }

  async #playBots(signal: AbortSignal): Promise<void> {
    for (let seat = this.#nextBot(); seat !== undefined; seat = this.#nextBot()) {
      const [{ record }, began] = [this.state, performance.now()];
      const { action } = await this.#audience.advise(record, seat, signal);
      signal.throwIfAborted();
      const next = this.#rules.play({ record, seat, action });
      // A step that makes nothing happen, such as a call let go, must not show as a pause.
      if (next.events.length > 0) await this.#audience.pause(next, performance.now() - began);
      signal.throwIfAborted();
      this.#unheard.push({ seat, action });
      await this.#step(next, signal);
    }
    signal.throwIfAborted();
    this.settled = true;
    this.#audience.settled();
  }
}
