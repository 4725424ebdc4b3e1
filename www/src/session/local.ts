/** The people at this screen, in one seat or in several. The screen shows one seat at a time. */

import type { SeatUpdate, Shapes } from "../engine/types.ts";
import type { Controller, Turn } from "./controller.ts";
import { cannotPlay, noTurn } from "./errors.ts";

export interface Display<G extends Shapes> {
  /** Acts out an update, with no action on offer. */
  show(update: SeatUpdate<G>): Promise<void>;
  /** A turn has opened. */
  prompt(): void;
}

export class LocalController<G extends Shapes> implements Controller<G> {
  readonly kind = "local";
  /** The seat that the screen shows. */
  seat: number;
  readonly #display: Display<G>;
  #turns: Turn<G>[] = [];
  #observed = 0;

  constructor(seat: number, display: Display<G>) {
    this.seat = seat;
    this.#display = display;
  }

  /** The turn that is open now. If several of the seats are to act, they take turns. */
  get turn(): Turn<G> | undefined {
    return this.#turns.find(({ signal }) => !signal.aborted);
  }

  get legal(): string[] {
    return this.turn?.update.legal ?? [];
  }

  async observe(update: SeatUpdate<G>): Promise<void> {
    if (update.seat !== this.seat) return;
    this.#observed++;
    await this.#display.show({ ...update, legal: [] });
  }

  act(turn: Turn<G>): void {
    if (this.turn) this.#turns.push(turn);
    else this.#prompt([turn]);
  }

  /** Uses the open turn. The promise is kept once the action has been shown. */
  play(action: string): Promise<void> {
    const [{ turn }, observed] = [this, this.#observed];
    if (!turn) throw cannotPlay(action, noTurn());
    const shown = turn.play(action);
    if (this.turn) this.#prompt(this.#turns);
    // An answer that must wait for other seats' answers gives no update, yet the offer has to go.
    else if (observed === this.#observed) return this.observe(turn.update);
    return shown;
  }

  #prompt(turns: Turn<G>[]): void {
    this.#turns = turns;
    this.seat = this.turn?.update.seat ?? this.seat;
    this.#display.prompt();
  }
}
