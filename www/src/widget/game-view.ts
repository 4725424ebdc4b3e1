/** Shows one session after another in a frame, saves each, and tells the element what happens. */

import { levelBelow, type Strength, skillOf } from "../engine/skill.ts";
import type { GameName, Levels, Shapes, SharedFunctions } from "../engine/types.ts";
import { botController } from "../session/bot.ts";
import { noTurn } from "../session/errors.ts";
import { LocalController } from "../session/local.ts";
import type { Match } from "../session/match.ts";
import { defaultPeople, type InitialState, Session } from "../session/session.ts";
import type { Rules } from "../session/traits.ts";
import { fill } from "../ui/dom.ts";
import { playerName } from "../ui/player-name.ts";
import { Advisor } from "./advisor.ts";
import { drawBar, enableTools } from "./bar.ts";
import type { GameModule, Host, Memo, Scene, Table } from "./contract.ts";
import { createEffects } from "./effects.ts";
import type { ElementCallbacks } from "./element-callbacks.ts";
import type { Frame } from "./frame.ts";
import { localActions } from "./local-actions.ts";
import { Opponents } from "./opponents.ts";
import { Panels } from "./panels.ts";
import type { NextGame, Unread } from "./saved-game.ts";
import { sleep } from "./sleep.ts";
import { type Start, timed } from "./start.ts";
import { Switches } from "./switches.ts";

export class GameView<G extends Shapes> {
  readonly levels: Levels;
  session!: Session<G>;
  local!: LocalController<G>;
  readonly #advisor: Advisor<G>;
  readonly #opponents: Opponents<G>;
  readonly #switches: Switches;
  #panels!: Panels<G>;
  #table!: Table<G>;
  /** The attributes that the game began under, for `SavedGame.setup`. */
  #setup = "";
  /** Whether `qipai-ready` has fired for this game, which no other event may come before. */
  #isReady = false;
  /** The turn or end that has been told of. The end of a game that is opened finished is no news. */
  #told: object | undefined;
  #unread: Unread | undefined;
  #next: NextGame | undefined;
  #memo: Memo | undefined;
  #names: string[] | undefined;
  /** Where the replay of an unfinished record was opened, until the game goes on. */
  #waitsAt: number | undefined;
  readonly #memory = {
    memo: (): Memo => this.#memo ?? {},
    remember: (memo: Memo): void => {
      this.#memo = memo;
      this.save();
    },
  };

  constructor(
    readonly game: GameName,
    private readonly module: GameModule<G>,
    private readonly engine: SharedFunctions<G>,
    private readonly frame: Frame,
    private readonly element: ElementCallbacks,
  ) {
    this.levels = engine.levels();
    this.#advisor = new Advisor(game, this.levels, frame);
    const pondering = () => (this.#switches.isOn("ponder") ? module.pondering : undefined);
    this.#opponents = new Opponents(this.#advisor, element, () => this.#level, pondering);
    this.#switches = new Switches({
      ofGame: () => module.switchedOn?.(frame.language, skillOf(this.levels, this.#level)),
      ofPage: element.defaults,
      store: () => element.slot()?.store,
      changed: () => (this.local.turn || this.match.over || this.#panels.replay) && this.#redraw(),
    });
  }

  get match(): Match<G> {
    return this.session.match;
  }

  /** The view that is on the table: the game's, or the replay's. */
  get view(): G["view"] {
    return (this.#panels.replay?.update ?? this.match.updateFor(this.local.seat)).view;
  }

  get #level(): Strength {
    const [wanted, { levels }] = [this.element.level(), this];
    return wanted && skillOf(levels, wanted) <= levels.skills ? wanted : levels.default;
  }

  get #signal(): AbortSignal {
    return (this.#panels.replay ?? this.match).signal;
  }

  /** The seats in which the people here would play on, which follow a replay that is turned. */
  get #playing(): number[] {
    const [{ people }, { seat }] = [this.session, this.local];
    return people.includes(seat) ? people : [seat];
  }

  /** Starts a game, seen from `seat`. With `step` its replay opens there. */
  async begin(start: Start<G>, seat?: number, step?: number): Promise<void> {
    const { initial, people, setup, unread, next, memo, names } = start;
    [this.#setup, this.#next, this.#memo, this.#names] = [setup, next, memo, names];
    this.#waitsAt = initial.practice === "imported" && !initial.state.outcome ? step : undefined;
    this.#unread = step === undefined ? unread : undefined;
    this.#isReady = false;
    this.#switches.load();
    const session = this.#seat(initial, people, seat);
    const drawn = this.rebuild(step, initial.state.steps === 0);
    if (step !== undefined) await drawn;
    if (session !== this.session) return;
    this.element.emit("ready");
    await null;
    if (session !== this.session) return;
    this.#isReady = true;
    this.#settle();
  }

  /** Makes the table anew, as a new language needs, and goes on with the game or its replay. */
  async rebuild(step = this.#panels.replay?.step, dealt = false): Promise<void> {
    this.#panels.close();
    this.#table = this.module.createTable(this.frame.life.attach(this.module, this.#host()));
    fill(this.frame.stage, this.#table.root);
    this.drawBar();
    if (step !== undefined) return this.setStep(step);
    this.#prepareBots();
    this.resume(dealt);
  }

  stop(): void {
    this.#panels?.stop();
    this.session?.match.stop();
    this.#opponents.stop();
  }

  /** Goes on, from any result that was cut short. */
  resume(dealt = false): void {
    if (this.#unread === "step") {
      this.#redraw();
      this.match.repeat();
    } else {
      this.match.resume();
      this.#redraw(dealt);
    }
  }

  /** The action that the coach advises in the open turn. */
  async hint(): Promise<string> {
    const { turn, seat } = this.local;
    if (!turn) throw noTurn();
    return (await this.#advisor.coach(this.match.state.record, seat, turn.signal)).action;
  }

  /** Starts the next game, as the person has chosen it. */
  newGame(): void {
    const rules = { ...this.#nextRules(), ...this.#next?.rules };
    const people = this.module.people?.(rules) ?? this.#playing;
    const initial = this.session.next(rules, people);
    const totals = this.#next?.resetsTotals ? [] : initial.totals;
    this.#goOnFrom({ initial: { ...initial, totals }, people, memo: timed(this.#nextClock) });
  }

  /** Turns a finished game to `seat`, or has the person take that seat in one that goes on. */
  setSeat(seat: number | undefined): void {
    const { state } = this.match;
    if (state.outcome) {
      this.local.seat = seat ?? this.session.people[0] ?? 0;
      void this.setStep(this.#panels.replay?.step);
      return;
    }
    const people = seat === undefined ? defaultPeople(this.engine, this.module, state) : [seat];
    const step = this.#panels.replay?.step;
    if (String(people) === String(this.session.people)) {
      if (step === undefined) return;
      this.local.seat = people[0] ?? 0;
      void this.setStep(step);
      return;
    }
    this.#keepSave();
    const { begun, initial } = this.session;
    this.#seat(begun ? this.session.rewound(state.steps) : { ...initial, state }, people);
    this.#isReady = true;
    void this.rebuild(step);
  }

  /** Opens the replay at `step`. With none, it is the game as it stands. */
  async setStep(step: number | undefined): Promise<void> {
    const { outcome, steps } = this.match.state;
    if (!outcome && step === undefined) {
      if (!this.#panels.replay) return;
      this.#panels.close();
      this.#waitsAt = undefined;
      // The replay may have been turned to a bot's seat.
      if (!this.session.people.includes(this.local.seat)) this.local.seat = this.session.seat ?? 0;
      this.save();
      this.drawBar();
      return this.resume();
    }
    // A game that goes on waits while it is looked through, and one that has just ended says so.
    if (!outcome) this.match.stop();
    else if (!this.match.over) this.match.resume();
    await this.#panels.openReplay(step ?? steps);
  }

  openReview(): void {
    this.#panels.openReview();
  }

  setNames(names: string[] | undefined): void {
    this.#names = names;
    this.save();
    void this.rebuild();
  }

  levelChanged(): void {
    this.#prepareBots();
    this.#ponder();
    this.drawBar();
    if (!this.match.state.outcome) this.save();
  }

  save(): void {
    const [{ session }, slot] = [this, this.element.slot()];
    const { record } = session.match.state;
    // The game that counts has gone on in another tab.
    if (slot?.isOvertaken(record)) session.markPractice(session.initial.totals);
    const { begun, initial, people } = session;
    // A game that is opened finished is kept for the seat that is followed.
    const isTurned = initial.state.outcome && !people.includes(this.local.seat);
    const seat = isTurned ? this.local.seat : session.seat;
    slot?.save(session.match.state, {
      ...{ begun, seat, totals: initial.totals, practice: initial.practice },
      result: session.resultFor(seat),
      record,
      level: levelBelow(this.levels, this.#level),
      skill: skillOf(this.levels, this.#level),
      setup: this.#setup,
      unread: this.#unread,
      next: this.#next,
      memo: this.#memo,
      names: this.#names,
      step: this.#waitsAt,
    });
  }

  #setUnread(unread: Unread | undefined): void {
    if (unread === this.#unread) return;
    this.#unread = unread;
    this.save();
  }

  /** Makes a session with the people here in the seats `people`, and bots in the others. */
  #seat(initial: InitialState<G>, people: number[], shown = people[0] ?? 0): Session<G> {
    const { game, module, engine, frame, element } = this;
    this.stop();
    const local = new LocalController<G>(shown, {
      show: async (update) => {
        await this.#show({ update });
        const isRead = !update.outcome && module.endsRound?.(update.events);
        if (isRead && session === this.session) this.#setUnread(undefined);
      },
      prompt: () => this.#settle(),
    });
    const bot = botController<G>((update, signal) =>
      this.#opponents.choose(this.match.state.record, update, signal),
    );
    const controllerOf = (seat: number) => (people.includes(seat) ? local : bot);
    const session: Session<G> = new Session(engine, module, initial, controllerOf, {
      pause: (events, spentMs, signal) =>
        sleep(module.pause(events) * element.pace() - spentMs, signal),
      changed: () => {
        const { outcome, events } = session.match.state;
        this.#panels.closeReplay();
        this.#waitsAt = undefined;
        this.#unread = outcome || module.endsRound?.(events) ? "step" : undefined;
        this.save();
      },
      moved: (move) => element.emit("move", move),
      ended: () => this.#settle(),
      failed: (error) => this.#opponents.fail(error, () => this.resume()),
    });
    [this.session, this.local] = [session, local];
    this.#panels = new Panels({
      ...{ game, module, engine, frame, element, session, local },
      advisor: this.#advisor,
      switches: this.#switches,
      level: () => this.#level,
      names: () => this.#names,
      table: () => this.#table,
      show: (scene) => this.#show(scene),
      nextRules: () => this.#nextRules(),
      next: () => this.#next ?? {},
      nextClock: () => this.#nextClock,
      choose: (next) => {
        this.#next = next;
        this.save();
      },
      isUnread: () => this.#unread === "result",
      markRead: () => this.#setUnread(undefined),
      ...this.#memory,
      newGame: () => this.newGame(),
      begin: (start) => this.#goOnFrom(start),
      playOn: (step) =>
        this.#goOnFrom({
          initial: session.rewound(step),
          people: this.#playing,
          next: this.#next,
          memo: this.#memo,
        }),
    });
    // An end that was never shown has not been told of either.
    this.#told = initial.state.outcome && this.#unread !== "step" ? initial.state : undefined;
    if (!initial.state.outcome || initial.practice === "imported") this.save();
    return session;
  }

  get #nextClock(): string | undefined {
    return this.#next?.clock ?? this.#memo?.clock;
  }

  #nextRules(): Rules<G> {
    return this.module.nextRules(this.match.state.rules, this.#playing);
  }

  /** Leaves this game's save as it stands, if anybody has played in it. */
  #keepSave(): void {
    if (this.match.state.outcome) this.#setUnread(undefined);
    const slot = this.element.slot();
    if (this.session.begun || this.#waitsAt !== undefined || slot?.isMoved) slot?.release();
  }

  #goOnFrom(start: Omit<Start<G>, "setup">): void {
    this.#keepSave();
    // The players of somebody else's game stay behind with it.
    const names = this.session.initial.practice === "imported" ? undefined : this.#names;
    this.begin({ ...start, names, setup: this.#setup }).catch(this.element.fail);
  }

  #undo(): void {
    this.#panels.close();
    // A finished game keeps its save and its result.
    if (this.match.state.outcome) this.#keepSave();
    this.session.markPractice();
    this.match.undo();
  }

  #host(): Host<G> {
    const { session, local, engine } = this;
    const [switches, advisor] = [this.#switches, this.#advisor];
    return {
      ...createEffects(this.frame, {
        pace: this.element.pace,
        hasSound: () => switches.isOn("sound"),
        signal: () => this.#signal,
      }),
      engine,
      rules: session.initial.state.rules,
      people: session.people,
      name: (seat) => playerName(this.#names?.[seat]),
      skill: (seat) =>
        this.#isOthers || session.people.includes(seat)
          ? undefined
          : skillOf(this.levels, this.#level),
      totals: () =>
        this.#panels.replay?.atEnd === false ? session.initial.totals : session.totals,
      ...this.#memory,
      isOn: (key) => switches.isOn(key),
      turn: (key, on) => switches.turn(key, on),
      hint: () => this.#panels.openHint(),
      ...localActions({ engine, session, local, advisor }, this.#panels, this.element.fail),
    };
  }

  get #hasBots(): boolean {
    return this.match.controllers.some(({ kind }) => kind === "bot");
  }

  #prepareBots(): void {
    if (this.#hasBots && !this.match.state.outcome) this.#opponents.prepare();
  }

  #ponder(): void {
    const { turn } = this.local;
    if (turn && this.#hasBots) void this.#opponents.ponder(turn);
  }

  /** The level that is set here says nothing of a game from a file, a link or a room. */
  get #isOthers(): boolean {
    const { practice, state } = this.session.initial;
    return state.outcome ? practice === "imported" || !!this.#names : this.#waitsAt !== undefined;
  }

  drawBar(): void {
    drawBar(this.frame, {
      game: this.game,
      level: this.#hasBots && !this.#isOthers ? this.#level : undefined,
      tools: this.module.tools.filter((tool) => tool !== "analyse" || this.element.analysisUrl()),
      actions: {
        analyse: () => this.#panels.openAnalysis(),
        undo: () => this.#undo(),
        hint: () => this.#panels.openHint(),
        menu: () => this.#panels.openMenu(),
      },
    });
    this.#enableTools();
  }

  #enableTools(): void {
    // In the middle of a replay, Undo would be taken for a step back, and leave for the game's end.
    const isAtEnd = this.#panels.replay?.atEnd !== false;
    const undo = isAtEnd && this.match.canUndo && this.session.people.includes(this.local.seat);
    enableTools(this.frame, { undo, hint: this.local.turn !== undefined });
  }

  async #show(scene: Scene<G>): Promise<void> {
    this.frame.life.see(scene);
    const shown = this.#table.show(scene);
    this.#panels.guide();
    this.#enableTools();
    this.frame.keepFocus();
    await shown;
  }

  /** Draws the game as it stands, with nothing acted out. */
  #redraw(dealt = false): void {
    const [{ seat, legal }, signal] = [this.local, this.#signal];
    const shown =
      this.#panels.replay?.draw() ??
      this.#show({ update: { ...this.match.updateFor(seat), legal }, dealt });
    shown.catch((error: unknown) => signal.aborted || this.element.fail(error));
    this.#ponder();
  }

  /** Draws and tells of a turn that has opened, or of the end. */
  #settle(): void {
    const { state, over } = this.match;
    if (!this.#isReady || !(over || this.local.turn)) return;
    const isNews = this.#told !== state;
    this.#told = state;
    this.#redraw();
    if (!isNews) {
      this.#panels.afterPanel();
    } else if (over) {
      this.#setUnread("result");
      this.#panels.openResult();
      this.element.emit("end", { result: state.outcome, record: state.record });
    } else {
      this.element.emit("turn");
    }
  }
}
