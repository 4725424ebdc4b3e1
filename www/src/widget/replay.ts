/** Looking through a finished game: step, scrub and autoplay. */

import type { Shapes, State } from "../engine/types.ts";
import { button, el, fill, set } from "../ui/dom.ts";
import { icon, iconButton } from "../ui/icons.ts";
import { prepare } from "./extras.ts";
import { sleep } from "./host.ts";
import type { Room } from "./room.ts";

const AUTOPLAY_MS = 700;

export class Replay<G extends Shapes> {
  /** The game at the step that is shown. */
  state: State<G>;
  readonly #room: Room<G>;
  readonly #end: State<G>;
  readonly #steps: { seat: number; action: string }[];
  readonly #update: () => void;
  #run = new AbortController();
  #playing = false;
  #revealed = false;

  constructor(room: Room<G>) {
    this.#room = room;
    this.#end = room.match.state;
    this.state = this.#end;
    this.#steps = room.rules.steps({ record: this.#end.record }).steps;
    this.#update = this.#drawControls();
    this.#update();
  }

  get signal(): AbortSignal {
    return this.#run.signal;
  }

  close(): void {
    this.#run.abort();
    this.#room.replay = undefined;
    fill(this.#room.frame.footer);
    fill(this.#room.frame.aside);
  }

  /** Draws the step that the replay stands at, and acts out `events`. */
  async draw(events: G["event"][] = []): Promise<void> {
    const { rules } = this.#room;
    const { record } = this.state;
    const seats = this.#room.totals().keys();
    const views = this.#revealed
      ? [...seats].map((seat) => rules.view({ record, seat }).view)
      : undefined;
    this.#update();
    await this.#room.show({
      state: { ...this.state, legal: [], events },
      replaying: true,
      revealed: views,
    });
  }

  goTo(steps: number): void {
    this.#begin(false, async () => {
      this.state = this.#room.rules.view({ record: this.#end.record, steps });
      await this.draw();
    });
  }

  #begin(playing: boolean, run: () => Promise<void>): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.#playing = playing;
    fill(this.#room.frame.aside);
    const { signal } = this.#run;
    run().catch((error: unknown) => signal.aborted || this.#room.owner.fail(error));
  }

  /** Goes on to the next step that makes something happen. */
  async #advance(): Promise<void> {
    const { rules } = this.#room;
    for (const { seat, action } of this.#steps.slice(this.state.steps)) {
      const { record } = this.state;
      this.state =
        action === "resign" ? rules.resign({ record, seat }) : rules.play({ record, seat, action });
      if (this.state.events.length > 0) break;
    }
    await this.draw(this.state.events);
  }

  #toggleAutoplay(): void {
    if (this.#playing) {
      this.goTo(this.state.steps);
      return;
    }
    if (this.state.outcome) this.goTo(0);
    this.#begin(true, async () => {
      while (!this.state.outcome) {
        this.#update();
        await sleep(Math.max(AUTOPLAY_MS * this.#room.pace, 30), this.signal);
        await this.#advance();
      }
      this.#playing = false;
      this.#update();
    });
  }

  /** Gives the function that brings the controls up to date. */
  #drawControls(): () => void {
    const room = this.#room;
    const [t, common] = [prepare(room), room.frame.t];
    const back = iconButton("back", t("stepBack"), () => this.goTo(this.state.steps - 1));
    const forward = iconButton("forward", t("stepOn"), () =>
      this.#begin(false, () => this.#advance()),
    );
    const autoplay = iconButton("play", t("autoplay"), () => this.#toggleAutoplay());
    const reveal = iconButton("eye", t("reveal"), () => {
      this.#revealed = !this.#revealed;
      room.redraw();
    });
    const slider = el("input", {
      type: "range",
      max: this.#steps.length,
      "aria-label": t("position"),
      oninput: () => this.goTo(slider.valueAsNumber),
    });
    const count = el("output", { "aria-live": "off" });
    const playOn = button(t("playOn"), () => room.goOnFrom({ state: this.state }));
    const review = button(common("review"), () => room.open("review"));
    const next = button(common("newGame"), () => room.newGame(), { class: "primary" });
    const controls = el(
      "div",
      { class: "replay", part: "replay" },
      el("div", "transport", back, autoplay, forward, slider, count),
      el("div", {}, room.module.hasHiddenHands && reveal, playOn, review, next),
    );
    fill(room.frame.footer, controls);
    return () => {
      const { steps, outcome } = this.state;
      slider.valueAsNumber = steps;
      fill(count, `${steps} / ${this.#steps.length}`);
      fill(
        set(autoplay, { "aria-pressed": this.#playing }),
        icon(this.#playing ? "pause" : "play"),
      );
      set(reveal, { "aria-pressed": this.#revealed });
      back.disabled = steps === 0;
      forward.disabled = outcome !== null;
      playOn.hidden = outcome !== null;
      review.hidden = outcome === null;
    };
  }
}

export function open<G extends Shapes>(room: Room<G>): Replay<G> | undefined {
  if (!room.match.state.outcome) return undefined;
  room.frame.closePanel();
  room.replay ??= new Replay(room);
  room.redraw();
  return room.replay;
}
