/** One game's table in its frame, from game to game: its totals, switches and result. */

import { fetched } from "../engine/download.ts";
import type { GameName, Level, Levels, Shapes, SharedFunctions, State } from "../engine/types.ts";
import { button, fill } from "../ui/dom.ts";
import { Advisor } from "./advisor.ts";
import { drawBar, updateTools } from "./bar.ts";
import type { GameModule, Scene, Table } from "./contract.ts";
import type { Frame } from "./frame.ts";
import { createHost, sleep } from "./host.ts";
import { Match } from "./match.ts";
import type { Replay } from "./replay.ts";
import type { Slot } from "./slot.ts";
import type { Settings } from "./store.ts";

/** What a room needs of its element. */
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

export interface Beginning<G extends Shapes> {
  state: State<G>;
  totals: number[];
  /** The attributes that the game begins under, for `SavedGame.setup`. */
  setup: string;
  /** Whether the next game's seed follows from this one's. */
  seeded: boolean;
}

/** The parts that are fetched when the person first asks for them. */
const EXTRAS = {
  hint: () => import("./hint.ts"),
  replay: () => import("./replay.ts"),
  review: () => import("./review.ts"),
  share: () => import("./share.ts"),
};

export class Room<G extends Shapes> {
  readonly levels: Levels;
  readonly advisor: Advisor<G>;
  match!: Match<G>;
  table!: Table<G>;
  replay: Replay<G> | undefined;
  #beginning!: Beginning<G>;
  #settings: Settings = {};
  /** The turn or end that has been told of. The end of a game that is opened finished is no news. */
  #told: State<G> | undefined;

  constructor(
    readonly game: GameName,
    readonly module: GameModule<G>,
    readonly rules: SharedFunctions<G>,
    readonly frame: Frame,
    readonly owner: Owner,
  ) {
    this.levels = rules.levels();
    this.advisor = new Advisor(game, this.levels, frame);
  }

  get level(): Level {
    const wanted = this.owner.level();
    return wanted && this.levels.levels.includes(wanted) ? wanted : this.levels.default;
  }

  /** Whether the game is worth keeping: the person has acted in it, or it is over. */
  get begun(): boolean {
    return this.match.state.canUndo || this.match.state.outcome !== null;
  }

  get pace(): number {
    return this.owner.pace();
  }

  get signal(): AbortSignal {
    return (this.replay ?? this.match).signal;
  }

  begin(beginning: Beginning<G>): void {
    const { state } = beginning;
    this.stop();
    this.#beginning = beginning;
    this.#settings = { ...this.#settings, ...this.owner.slot()?.store.settings() };
    this.#told = state.outcome ? state : undefined;
    const match = new Match(this.rules, state, {
      advise: (record, seat, signal) =>
        this.advisor.ask({ record, seat, level: this.level }, signal),
      pause: (next, spentMs) => sleep(this.table.pause(next) * this.pace - spentMs, this.signal),
      changed: () => this.#changed(),
      moved: (move) => this.owner.emit("move", move),
      isPublic: (move, events) => this.module.isPublic?.(move, events) ?? true,
      show: (next) => this.show({ state: { ...next, legal: [] } }),
      settled: () => this.#settled(),
      failed: (error) => this.owner.fail(error, () => this.match.resume()),
    });
    this.match = match;
    if (!state.outcome) this.save();
    this.rebuild(state.steps === 0);
    this.owner.emit("ready");
  }

  /** Makes the table anew, as a new language needs, and goes on with the game. */
  rebuild(dealt = false): void {
    this.replay?.close();
    this.frame.closePanel();
    fill(this.frame.aside);
    this.table = this.module.createTable(createHost(this));
    fill(this.frame.stage, this.table.root);
    drawBar(this);
    this.match.resume();
    this.redraw(dealt);
  }

  stop(): void {
    this.replay?.close();
    this.match?.stop();
  }

  /** Starts the next game. Other rules than those that follow on start the totals afresh. */
  newGame(rules?: G["options"]): void {
    const { seeded, setup } = this.#beginning;
    const seed = seeded ? (BigInt(this.match.state.seed) + 1n) % 2n ** 128n : undefined;
    const state = this.rules.start({ seed, rules: rules ?? this.nextRules() });
    this.goOnFrom({ state, totals: rules ? [] : this.totals(), setup, seeded });
  }

  /** Begins another game, and leaves this one's save alone if anybody has played in it. */
  goOnFrom(beginning: Partial<Beginning<G>> & { state: State<G> }): void {
    if (this.begun) this.owner.slot()?.release();
    this.begin({ ...this.#beginning, ...beginning });
  }

  levelChanged(): void {
    drawBar(this);
    if (!this.match.state.outcome) this.save();
  }

  nextRules(): State<G>["rules"] {
    const { rules } = this.match.state;
    return this.module.nextRules?.(rules) ?? rules;
  }

  totals(): number[] {
    const [{ totals }, { outcome }] = [this.#beginning, this.match.state];
    if (!outcome) return totals;
    return this.module.points(outcome).map((points, seat) => points + (totals[seat] ?? 0));
  }

  isOn(key: string): boolean {
    return (this.#settings[key] ?? this.owner.defaults()[key]) === true;
  }

  turn(key: string, on: boolean): void {
    this.#settings[key] = on;
    this.owner.slot()?.store.saveSetting(key, on);
    if (this.match.settled) this.redraw();
  }

  open(extra: keyof typeof EXTRAS): void {
    const { match } = this;
    fetched<{ open(room: Room<G>): unknown }>(EXTRAS[extra]())
      .then(async ({ open }) => match === this.match && (await open(this)))
      .catch((error: unknown) => {
        if ((error as Error).name !== "AbortError") this.owner.fail(error, () => this.open(extra));
      });
  }

  async show(scene: Partial<Scene<G>> & { state: State<G> }): Promise<void> {
    const shown = this.table.show({ dealt: false, replaying: false, ...scene });
    updateTools(this);
    this.frame.keepFocus();
    await shown;
  }

  /** Draws the game as it stands, with nothing acted out. */
  redraw(dealt = false): void {
    const { state, legal } = this.match;
    const shown =
      this.replay?.draw() ?? this.show({ state: { ...state, legal, events: [] }, dealt });
    const { signal } = this;
    shown.catch((error: unknown) => signal.aborted || this.owner.fail(error));
  }

  #showResult(): void {
    const [{ state }, { t }] = [this.match, this.frame];
    if (!state.outcome) return;
    this.frame.openPanel({
      ...this.table.result(state, state.outcome),
      buttons: [
        button(t("replay"), () => this.open("replay")),
        button(t("review"), () => this.open("review")),
        button(t("nextGame"), () => this.newGame(), { class: "primary" }),
      ],
      onClose: () => this.afterPanel(),
    });
  }

  /** A finished game with no panel over it has the replay's controls, and so a way on. */
  afterPanel(): void {
    if (this.match.state.outcome && this.match.settled && !this.replay) this.open("replay");
  }

  undo(): void {
    this.replay?.close();
    this.frame.closePanel();
    // A finished game keeps its save and its result.
    if (this.match.state.outcome) this.owner.slot()?.release();
    this.match.undo();
  }

  #changed(): void {
    fill(this.frame.aside);
    this.save();
  }

  save(): void {
    const { record, outcome, people, seat } = this.match.state;
    const { totals, setup } = this.#beginning;
    const result = outcome && (people.length > 1 ? "shared" : this.module.verdict(outcome, seat));
    this.owner
      .slot()
      ?.save({ record, level: this.level, begun: this.begun, totals, setup, result });
  }

  #settled(): void {
    const { state } = this.match;
    const isNews = this.#told !== state;
    this.#told = state;
    this.redraw();
    if (!isNews) {
      this.afterPanel();
    } else if (state.outcome) {
      this.#showResult();
      this.owner.emit("end", { result: state.outcome, record: state.record });
    } else {
      this.owner.emit("turn");
    }
  }
}
