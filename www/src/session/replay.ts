/** A place in a record, and what any seat sees there. */

import type { SeatUpdate, Shapes, SharedFunctions, State } from "../engine/types.ts";
import type { Move } from "./traits.ts";

export class ReplayCursor<G extends Shapes> {
  /** Every step of the record. */
  readonly moves: Move[];
  readonly #engine: SharedFunctions<G>;
  readonly #whole: string;
  #state: State<G>;

  /** It starts at the record's end. */
  constructor(engine: SharedFunctions<G>, record: string) {
    this.#engine = engine;
    this.#whole = record;
    this.#state = engine.view({ record });
    this.moves = engine.steps({ record }).steps;
  }

  /** How many steps lie behind it. */
  get step(): number {
    return this.#state.steps;
  }

  /** The game up to here. */
  get record(): string {
    return this.#state.record;
  }

  get atEnd(): boolean {
    return this.step === this.moves.length;
  }

  goTo(steps: number): void {
    this.#state = this.#engine.view({ record: this.#whole, steps });
  }

  /** Takes one step, and says whether that made anything happen. */
  forward(): boolean {
    const [{ record }, move] = [this, this.moves[this.step]];
    if (!move) return false;
    this.#state =
      move.action === "resign"
        ? this.#engine.resign({ record, seat: move.seat })
        : this.#engine.play({ record, ...move });
    return this.#state.events.length > 0;
  }

  /** The game as `seat` sees it here. */
  updateFor(seat: number): SeatUpdate<G> {
    return this.#engine.updates({ record: this.record, seat }).updates[0] as SeatUpdate<G>;
  }

  /** The updates that the last step gave `seat`. */
  lastUpdates(seat: number): SeatUpdate<G>[] {
    return this.#engine.updates({ record: this.record, seat, since: this.step - 1 }).updates;
  }
}
