/** One game's table in its frame, from game to game: totals, settings, saving, bar and result. */

import { EngineError, fetched } from "../engine/download.ts";
import type {
  Advice,
  GameName,
  Level,
  Levels,
  Shapes,
  SharedFunctions,
  State,
} from "../engine/types.ts";
import { button, el, fill, set } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { names } from "../ui/names.ts";
import { say } from "../ui/words.ts";
import type { GameModule, Scene, Table } from "./contract.ts";
import { think } from "./engines.ts";
import type { Frame } from "./frame.ts";
import { createHost, sleep } from "./host.ts";
import { Match } from "./match.ts";
import { openMenu } from "./menu.ts";
import type { Replay } from "./replay.ts";
import type { Settings, Slot, Store } from "./store.ts";

/** What a room needs of its element. */
export interface Owner {
  level(): Level | undefined;
  setLevel(level: string): void;
  pace(): number;
  /** The settings that hold until the person changes them. */
  defaults(): Settings;
  storage(): { store: Store; slot: Slot } | undefined;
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

/** How many actions a hint weighs and shows. */
export const ADVISED = 3;

/** The parts that are fetched when the person first asks for them. */
const EXTRAS = {
  hint: () => import("./hint.ts"),
  replay: () => import("./replay.ts"),
  review: () => import("./review.ts"),
  share: () => import("./share.ts"),
};

export class Room<G extends Shapes> {
  readonly levels: Levels;
  match!: Match<G>;
  table!: Table<G>;
  replay: Replay<G> | undefined;
  #beginning!: Beginning<G>;
  #settings: Settings = {};
  /** The record whose end has been told of, or that was already over when it was opened. */
  #endTold: string | undefined;

  constructor(
    readonly game: GameName,
    readonly module: GameModule<G>,
    readonly rules: SharedFunctions<G>,
    readonly frame: Frame,
    readonly owner: Owner,
  ) {
    this.levels = rules.levels();
  }

  get level(): Level {
    const wanted = this.owner.level();
    return wanted && this.levels.levels.includes(wanted) ? wanted : this.levels.default;
  }

  /** The level that gives hints: `strong`, or the best below it. */
  get coachLevel(): Level {
    return this.levels.levels.findLast((level) => level !== "master") ?? this.levels.default;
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
    this.#settings = { ...this.#settings, ...this.owner.storage()?.store.settings() };
    this.#endTold = state.outcome ? state.record : undefined;
    const match = new Match(this.rules, state, {
      advise: (record, seat, signal) => this.advise({ record, seat, level: this.level }, signal),
      pause: (next, spentMs) => sleep(this.table.pause(next) * this.pace - spentMs, this.signal),
      changed: () => this.#changed(),
      moved: (seat, action) => {
        const isSecret = action === this.module.secretAction && !state.people.includes(seat);
        if (!isSecret) this.owner.emit("move", { seat, action });
      },
      show: (next) => this.show({ state: { ...next, legal: [] } }),
      settled: () => this.#settled(),
      failed: (error) => this.owner.fail(error, () => this.match.resume()),
    });
    this.match = match;
    if (!state.outcome) this.save();
    this.frame.closePanel();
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
    this.drawBar();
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
    const { canUndo, outcome } = this.match.state;
    if (canUndo || outcome) this.owner.storage()?.slot.release();
    this.begin({ ...this.#beginning, ...beginning });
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
    this.owner.storage()?.store.saveSetting(key, on);
    if (this.match.settled) this.redraw();
  }

  async advise(
    argument: Exclude<Parameters<SharedFunctions<G>["advise"]>[0], string> & { level: Level },
    signal: AbortSignal,
  ): Promise<Advice<G>> {
    const { frame } = this;
    const onProgress = (bytes?: number): void =>
      frame.notify(bytes ? frame.t("weights", { kb: Math.ceil(bytes / 1024) }) : "");
    const needsWeights = this.levels.weighted.includes(argument.level);
    return think(this.game, "advise", argument, { needsWeights, signal, onProgress });
  }

  /** The best few actions for the seat of `state`, from what that seat sees. */
  async askCoach({ record, seat }: State<G>, signal: AbortSignal): Promise<Advice<G>> {
    const ask = (level: Level) => this.advise({ record, seat, level, top: ADVISED }, signal);
    try {
      return await ask(this.coachLevel);
    } catch (error) {
      // Offline, advice from the level that needs no download is better than none.
      if (!(error instanceof EngineError && error.fault === "download")) throw error;
      const level = say(names[this.levels.default], this.frame.language);
      this.frame.notify(this.frame.t("lesserCoach", { level }));
      return ask(this.levels.default);
    }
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
    this.#updateTools();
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

  drawBar(): void {
    const { t, language, heading, tools, root } = this.frame;
    const title = say(names[this.game], language);
    const hasBots = this.match.state.people.length === 1;
    set(root, { "aria-label": title });
    fill(
      heading,
      el("b", {}, title),
      hasBots && el("span", "chip", say(names[this.level], language)),
    );
    const actions = { undo: () => this.#undo(), hint: () => this.open("hint") };
    fill(
      tools,
      ...this.module.tools.map((tool) =>
        iconButton(tool, t(tool), actions[tool], { "data-tool": tool }),
      ),
      iconButton("menu", t("menu"), () => openMenu(this)),
    );
    this.#updateTools();
  }

  showResult(): void {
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

  #undo(): void {
    this.replay?.close();
    this.frame.closePanel();
    this.#endTold = undefined;
    this.match.undo();
  }

  #updateTools(): void {
    const open = { undo: this.match.state.canUndo, hint: this.match.legal.length > 0 };
    for (const tool of this.frame.tools.querySelectorAll("button")) {
      const isOpen = open[tool.dataset.tool as "undo"] ?? true;
      set(tool, { disabled: !isOpen });
    }
  }

  #changed(): void {
    fill(this.frame.aside);
    this.save();
  }

  save(): void {
    const { record, outcome, people, seat } = this.match.state;
    const { totals, setup } = this.#beginning;
    const result = outcome && (people.length > 1 ? "shared" : this.module.verdict(outcome, seat));
    this.owner.storage()?.slot.save({ record, level: this.level, totals, setup, result });
  }

  #settled(): void {
    const { record, outcome } = this.match.state;
    const { match } = this;
    this.redraw();
    if (!outcome) {
      // The table may have acted for the person already, as a switch can ask it to.
      if (match.settled) this.owner.emit("turn");
    } else if (this.#endTold === record) {
      this.afterPanel();
    } else {
      this.#endTold = record;
      this.showResult();
      this.owner.emit("end", { result: outcome, record });
    }
  }
}
