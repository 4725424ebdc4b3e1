/** Looking through a record: step, scrub and autoplay. */

import type { SeatUpdate, Shapes, SharedFunctions } from "../engine/types.ts";
import { ReplayCursor } from "../session/replay.ts";
import { button, el, fill, set } from "../ui/dom.ts";
import { icon, iconButton } from "../ui/icons.ts";
import type { Scene } from "./contract.ts";
import { prepare } from "./extras.ts";
import type { Frame } from "./frame.ts";
import { sleep } from "./sleep.ts";

const AUTOPLAY_MS = 700;

export interface ReplayOptions<G extends Shapes> {
  engine: SharedFunctions<G>;
  record: string;
  isOver: boolean;
  /** How many seats have a hand to reveal. */
  hiddenHands: number;
  /** The seat through whose eyes it is seen. */
  seat(): number;
  pace(): number;
  show(scene: Scene<G>): Promise<void>;
  playOn(step: number): void;
  /** Opens the result of the round or the game, if it may have one. */
  result: (() => void) | undefined;
  review(): void;
  share(): void;
  newGame(): void;
  fail(error: unknown): void;
}

export class Replay<G extends Shapes> {
  readonly #frame: Frame;
  readonly #options: ReplayOptions<G>;
  readonly #cursor: ReplayCursor<G>;
  readonly #updateControls: () => void;
  #run = new AbortController();
  #playing = false;
  #revealed = false;

  /** It draws its controls, and the table once it is told where to go. */
  constructor(frame: Frame, options: ReplayOptions<G>) {
    this.#frame = frame;
    this.#options = options;
    this.#cursor = new ReplayCursor(options.engine, options.record);
    this.#updateControls = this.#drawControls();
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }

  get step(): number {
    return this.#cursor.step;
  }

  get atEnd(): boolean {
    return this.#cursor.atEnd;
  }

  /** The game at the step that is shown. */
  get update(): SeatUpdate<G> {
    return this.#cursor.updateFor(this.#options.seat());
  }

  stop(): void {
    this.#run.abort();
  }

  /** Draws the step that the replay stands at. */
  draw(): Promise<void> {
    return this.#show((seat) => [this.#cursor.updateFor(seat)]);
  }

  goTo(step: number): void {
    this.#begin(false, async () => {
      if (step !== this.step) this.#cursor.goTo(step);
      await this.draw();
    });
  }

  async #show(updatesOf: (seat: number) => SeatUpdate<G>[]): Promise<void> {
    const [{ hiddenHands, seat, show }, { signal }] = [this.#options, this];
    const all = this.#revealed && Array.from({ length: hiddenHands }, (_, it) => updatesOf(it));
    this.#updateControls();
    for (const [index, update] of updatesOf(seat()).entries()) {
      signal.throwIfAborted();
      const revealed = all ? all.flatMap((updates) => updates[index]?.view ?? []) : undefined;
      await show({ update: { ...update, legal: [] }, replaying: true, revealed });
    }
  }

  #begin(playing: boolean, run: () => Promise<void>): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.#playing = playing;
    fill(this.#frame.aside);
    this.#report(run());
  }

  #report(work: Promise<void>): void {
    const { signal } = this;
    work.catch((error: unknown) => signal.aborted || this.#options.fail(error));
  }

  /** Goes on to the next step that makes something happen. */
  #advance(): Promise<void> {
    const cursor = this.#cursor;
    while (!cursor.atEnd) {
      if (cursor.forward()) return this.#show((seat) => cursor.lastUpdates(seat));
    }
    return this.draw();
  }

  #toggleAutoplay(): void {
    if (this.#playing) {
      this.goTo(this.step);
      return;
    }
    if (this.#cursor.atEnd) this.goTo(0);
    this.#begin(true, async () => {
      while (!this.#cursor.atEnd) {
        this.#updateControls();
        await sleep(Math.max(AUTOPLAY_MS * this.#options.pace(), 30), this.signal);
        await this.#advance();
      }
      this.#playing = false;
      this.#updateControls();
    });
  }

  /** Gives the function that brings the controls up to date. */
  #drawControls(): () => void {
    const [frame, options, last] = [this.#frame, this.#options, this.#cursor.moves.length];
    const t = prepare(frame);
    const back = iconButton("back", t("stepBack"), () => this.goTo(this.step - 1));
    const forward = iconButton("forward", t("stepOn"), () =>
      this.#begin(false, () => this.#advance()),
    );
    const autoplay = iconButton("play", t("autoplay"), () => this.#toggleAutoplay());
    const reveal = iconButton("eye", t("reveal"), () => {
      this.#revealed = !this.#revealed;
      this.#report(this.draw());
    });
    const slider = el("input", {
      type: "range",
      max: last,
      "aria-label": t("position"),
      oninput: () => this.goTo(slider.valueAsNumber),
    });
    const count = el("output", { "aria-live": "off" });
    const playOn = button(t("playOn"), () => options.playOn(this.step));
    const review = button(frame.t("review"), options.review);
    const result = options.result && button(t("result"), options.result);
    const share = iconButton("share", t("shareGame"), options.share);
    const next = button(frame.t("newGame"), options.newGame, { class: "primary" });
    const controls = el(
      "div",
      { class: "replay", part: "replay" },
      el("div", "transport", back, autoplay, forward, slider, count, share),
      el("div", "ways", options.hiddenHands > 0 && reveal, result, playOn, review, next),
    );
    fill(frame.footer, controls);
    return () => {
      const { step, atEnd } = this.#cursor;
      slider.valueAsNumber = step;
      fill(count, `${step} / ${last}`);
      fill(
        set(autoplay, { "aria-pressed": this.#playing }),
        icon(this.#playing ? "pause" : "play"),
      );
      set(reveal, { "aria-pressed": this.#revealed });
      back.disabled = step === 0;
      forward.disabled = atEnd;
      playOn.hidden = atEnd && options.isOver;
      review.hidden = !playOn.hidden;
    };
  }
}
