/** `<qipai-game>`: its attributes, members, events and life in the page. */

import { EngineError, fetched } from "../engine/download.ts";
import type { GameShapes } from "../engine/games.ts";
import type { GameName, Level, Seed, Shapes, SharedFunctions } from "../engine/types.ts";
import controls from "../ui/controls.css";
import { adopt, el, fill, set } from "../ui/dom.ts";
import {
  adoptEarlyProperties,
  BaseElement,
  emit,
  isSupported,
  reflect,
  reflectAttributes,
} from "../ui/element.ts";
import { explain } from "../ui/explain.ts";
import { checkSheet } from "../ui/sprites.ts";
import { languageAt } from "../ui/words.ts";
import * as attributes from "./attributes.ts";
import type { GameModule } from "./contract.ts";
import { holdWorker, rulesOf } from "./engines.ts";
import style from "./frame.css";
import { Frame } from "./frame.ts";
import { chooseBeginning, type Wish } from "./opening.ts";
import { type Owner, Room } from "./room.ts";
import { Slot } from "./slot.ts";
import { Store, type Trouble } from "./store.ts";

const MODULES = {
  doudizhu: () => import("../doudizhu/doudizhu.ts"),
  riichi: () => import("../riichi/riichi.ts"),
  gomoku: () => import("../gomoku/gomoku.ts"),
};
const SHEETS = { doudizhu: "cards", riichi: "tiles", gomoku: undefined } as const;

/** The person's view. Until the table is ready it has only `legal` and `over`. */
export type TableState<Game extends GameName = GameName> = Partial<GameShapes[Game]["view"]> & {
  /** The actions open to the person now. */
  legal: string[];
  over: boolean;
  result?: GameShapes[Game]["outcome"] | null;
};

export class QipaiGame<Game extends GameName = GameName> extends BaseElement {
  static readonly observedAttributes = [...attributes.STARTING, ...attributes.IN_PLACE];

  declare game: Game | null;
  declare level: Level | null;
  declare seed: Seed | null;
  /** JSON, which may also be set as an object. */
  declare rules: string | Partial<GameShapes[Game]["options"]> | null;
  declare storage: string | null;
  declare pace: string | number | null;
  declare sound: "on" | "off" | null;
  declare theme: "auto" | "light" | "dark" | null;
  declare share: string | null;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #frame = new Frame();
  /** The attributes that have changed and not been acted on. At first that is all of them. */
  readonly #changed = new Set<string>(QipaiGame.observedAttributes);
  #room: Room<Shapes> | undefined;
  /** The start that is being loaded, if one is. */
  #starting: Wish | undefined;
  #wantsNewGame = false;
  /** Whether the game on the table came from the `record` attribute. */
  #fromRecord = false;
  /** The attribute that the message on show is about, if it applies in place. */
  #faulty = "";
  #releaseWorker: (() => void) | undefined;
  #slot: Slot | undefined;
  #inPlace = { level: undefined as Level | undefined, pace: 1, sound: false };

  constructor() {
    super();
    if (isSupported()) adopt(this.#root, style, controls);
    this.#root.append(this.#frame.root);
  }

  get state(): TableState<Game> {
    const room = this.#readyRoom();
    if (!room) return { legal: [], over: false } as never;
    const { legal, settled, state } = room.match;
    const result = settled ? state.outcome : null;
    const { view } = room.replay?.state ?? state;
    return structuredClone({ ...view, legal, over: result !== null, result }) as TableState<Game>;
  }

  /** The whole game so far, wherever a replay stands. */
  get record(): string {
    return this.#readyRoom()?.match.state.record ?? this.getAttribute("record") ?? "";
  }

  set record(record: string | null) {
    reflect(this, "record", record);
  }

  /** Takes one of `state.legal`. Any other is rejected, and changes nothing. */
  async play(action: string): Promise<void> {
    await this.#roomOrThrow().match.play(action);
  }

  /** The action that `strong` advises, or the best level below it that the game has. */
  async hint(): Promise<string> {
    const room = this.#roomOrThrow();
    const { state, legal, signal } = room.match;
    if (legal.length === 0) throw new Error("no action is open to the person");
    return (await room.advisor.coach(state, signal)).action;
  }

  /** Starts the next game. Before the table is ready, it keeps a saved game from being resumed. */
  newGame(): void {
    const room = this.#readyRoom();
    this.#wantsNewGame = !room;
    room?.newGame();
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, QipaiGame.observedAttributes);
    queueMicrotask(() => this.#update());
  }

  /** An element that is only moved is back before the update, and its game never notices. */
  disconnectedCallback(): void {
    queueMicrotask(() => this.#update());
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    const current = name === "record" && after ? this.#room?.match.state.record : before;
    if (after === current) return;
    this.#changed.add(name);
    queueMicrotask(() => this.#update());
  }

  #readyRoom(): Room<Shapes> | undefined {
    const willStart = attributes.STARTING.some((name) => this.#changed.has(name));
    return willStart || this.#starting ? undefined : this.#room;
  }

  #roomOrThrow(): Room<Shapes> {
    const room = this.#readyRoom();
    if (!room) throw new Error("the table is not ready: wait for qipai-ready");
    return room;
  }

  #update(): void {
    if (!this.isConnected) {
      this.#room?.stop();
      this.#holdWorker(undefined);
      return;
    }
    const [room, frame, changed] = [this.#room, this.#frame, new Set(this.#changed)];
    this.#changed.clear();
    // Until the person has acted, a table that is given storage takes up what is saved there.
    const mayResume = !room || changed.has("game") || changed.has("storage");
    const restarts = changed.has("storage") && room?.begun === false;
    const starts = restarts || attributes.STARTING.some((name) => changed.has(name));
    const isStalled = room?.match.stalled && changed.size > 0;
    if (starts || isStalled || changed.has(this.#faulty)) frame.clearProblem();

    const wasAway = room && !this.#releaseWorker;
    if (wasAway) this.#holdWorker(room.game);
    const language = frame.language;
    frame.language = languageAt(this);
    set(frame.root, { lang: frame.language });
    for (const name of changed) this.#apply(name, starts);
    if (wasAway || isStalled || language !== frame.language) room?.rebuild();
    if (starts) {
      const record = changed.has("record") || (restarts && this.#fromRecord);
      void this.#start({ record, resume: mayResume });
    }
  }

  #holdWorker(game: GameName | undefined): void {
    const release = this.#releaseWorker;
    this.#releaseWorker = game && holdWorker(game);
    release?.();
  }

  /** Applies an attribute that changes no game. If one is about to start, it reads its own. */
  #apply(name: string, starts: boolean): void {
    const room = starts ? undefined : this.#room;
    try {
      if (name === "lang") attributes.checkLanguage(this);
      if (name === "pace") this.#inPlace.pace = attributes.readPace(this);
      if (name === "sound") this.#inPlace.sound = attributes.readSound(this);
      if (name === "theme") set(this.#frame.root, { "data-theme": attributes.readTheme(this) });
      if (name === "level" && room) {
        this.#inPlace.level = attributes.readLevel(this, room.levels.levels);
        room.levelChanged();
      }
      if (name === "storage" && room) {
        this.#slot = this.#openSlot(room.game);
        room.save();
      }
    } catch (error) {
      this.#fail(error);
      this.#faulty = name;
    }
  }

  #openSlot(game: GameName): Slot | undefined {
    const key = this.getAttribute("storage");
    const notice = (trouble: Trouble): void =>
      queueMicrotask(() => this.#frame.complain(this.#frame.t(trouble)));
    return key ? new Slot(new Store(key, notice), game) : undefined;
  }

  async #start(wish: Wish): Promise<void> {
    this.#starting = wish;
    try {
      if (!isSupported()) throw new EngineError("old-browser", "this browser is too old");
      const game = attributes.readGame(this);
      if (!this.#room) fill(this.#frame.stage, el("p", "loading", this.#frame.t("loading")));
      const [{ module }, rules] = await Promise.all([
        fetched<{ module: unknown }>(MODULES[game]()),
        rulesOf(game),
        SHEETS[game] && checkSheet(SHEETS[game]),
      ]);
      if (this.#starting !== wish) return;
      this.#starting = undefined;
      if (this.isConnected) this.#begin(game, module as never, rules as never, wish);
      else this.#changed.add("game").add(wish.record ? "record" : "game");
    } catch (error) {
      if (this.#starting && this.#starting !== wish) return;
      this.#starting = undefined;
      const mayPass =
        error instanceof EngineError && ["download", "not-wasm"].includes(error.fault);
      this.#fail(error, mayPass ? () => void this.#start(wish) : undefined);
    }
  }

  #begin(
    game: GameName,
    module: GameModule<Shapes>,
    rules: SharedFunctions<Shapes>,
    wish: Wish,
  ): void {
    const slot = this.#openSlot(game);
    const resume = wish.resume && !this.#wantsNewGame;
    // This throws at a bad attribute, before the game in progress is touched.
    const beginning = chooseBeginning(this, rules, slot, { ...wish, resume });
    [this.#slot, this.#fromRecord, this.#wantsNewGame] = [slot, wish.record, false];
    this.#room?.stop();
    this.#holdWorker(game);
    adopt(this.#root, style, controls, ...module.styles());
    const room = new Room(game, module, rules, this.#frame, this.#owner());
    this.#room = room;
    try {
      this.#inPlace.level = attributes.readLevel(this, room.levels.levels) ?? beginning.level;
    } catch (error) {
      this.#fail(error);
      this.#faulty = "level";
    }
    room.begin(beginning);
  }

  #owner(): Owner {
    return {
      level: () => this.#inPlace.level,
      setLevel: (level) => this.setAttribute("level", level),
      pace: () => this.#inPlace.pace,
      defaults: () => ({ sound: this.#inPlace.sound }),
      slot: () => this.#slot,
      shareUrl: () => this.getAttribute("share"),
      emit: (name, detail) => emit(this, name, structuredClone(detail)),
      fail: (error, retry) => this.#fail(error, retry),
    };
  }

  #fail(error: unknown, retry?: () => void): void {
    this.#faulty = "";
    void explain(error, this.#frame.language).then((message) => {
      // This message takes the place of any other, and must not take away the only way on.
      const match = this.#room?.match;
      this.#frame.complain(message, retry ?? (match?.stalled ? () => match.resume() : undefined));
      emit(this, "error", { message });
    });
  }
}

reflectAttributes(QipaiGame.prototype, QipaiGame.observedAttributes);
