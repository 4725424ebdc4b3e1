/** Opens one session's panels, and hands each the few things that it needs. */

import { fetched } from "../engine/download.ts";
import type { GameName, Level, Shapes, SharedFunctions } from "../engine/types.ts";
import type { LocalController } from "../session/local.ts";
import { defaultPeople, type Session } from "../session/session.ts";
import type { Rules } from "../session/traits.ts";
import { button, fill } from "../ui/dom.ts";
import type { Advisor } from "./advisor.ts";
import type { GameModule, Scene, Table } from "./contract.ts";
import type { ElementCallbacks } from "./element-callbacks.ts";
import type { Frame } from "./frame.ts";
import { openMenu } from "./menu.ts";
import type { Replay } from "./replay.ts";
import type { Switches } from "./switches.ts";

export interface PanelSources<G extends Shapes> {
  game: GameName;
  module: GameModule<G>;
  engine: SharedFunctions<G>;
  frame: Frame;
  element: ElementCallbacks;
  session: Session<G>;
  local: LocalController<G>;
  advisor: Advisor<G>;
  switches: Switches;
  level(): Level;
  table(): Table<G>;
  show(scene: Scene<G>): Promise<void>;
  nextRules(): Rules<G>;
  newGame(rules?: Rules<G>): void;
  /** Starts a game from this one's first `step` steps. */
  playOn(step: number): void;
}

/** The panels that are fetched when they are first asked for. */
export const LAZY = {
  hint: () => import("./hint.ts"),
  replay: () => import("./replay.ts"),
  review: () => import("./review.ts"),
  share: () => import("./share.ts"),
};

export class Panels<G extends Shapes> {
  replay: Replay<G> | undefined;
  readonly #sources: PanelSources<G>;
  /** Aborted when the panels that are open or on their way no longer belong on the table. */
  #run = new AbortController();

  constructor(sources: PanelSources<G>) {
    this.#sources = sources;
  }

  stop(): void {
    this.#run.abort();
    this.replay?.stop();
  }

  /** Takes them all off the table. */
  close(): void {
    this.stop();
    this.#run = new AbortController();
    this.closeReplay();
    this.#sources.frame.closePanel();
  }

  /** Takes away the replay and any hint. */
  closeReplay(): void {
    const { frame } = this.#sources;
    this.replay?.stop();
    this.replay = undefined;
    fill(frame.footer);
    fill(frame.aside);
  }

  /** A finished game with no panel over it has the replay's controls, and so a way on. */
  afterPanel(): void {
    if (this.#sources.session.match.over && !this.replay) void this.openReplay();
  }

  openMenu(): void {
    const { game, module, frame, element, session, local, advisor, switches } = this.#sources;
    const { level, nextRules, newGame } = this.#sources;
    const { match } = session;
    // The menu names seats from where the person sits.
    const rotate = (rules: Rules<G>, by: number) => module.rotate?.(rules, by) ?? rules;
    openMenu(frame, {
      game,
      levels: advisor.levels.levels,
      level: level(),
      switches: module.switches,
      choices: module.choices,
      rules: rotate(nextRules(), -local.seat),
      isOver: match.state.outcome !== null,
      setLevel: element.setLevel,
      isOn: (key) => switches.isOn(key),
      turn: (key, on) => switches.turn(key, on),
      share: () => this.#openShare(),
      review: () => this.#openReview(),
      // A bot may have ended the game under the menu.
      resign: () => match.state.outcome || match.resign(local.seat),
      newGame: (rules) => newGame(rules && rotate(rules, local.seat)),
      onClose: () => this.afterPanel(),
    });
  }

  openResult(): void {
    const { frame, session, local, table, newGame } = this.#sources;
    const update = session.match.updateFor(local.seat);
    if (!update.outcome) return;
    frame.openPanel({
      ...table().result(update, update.outcome),
      buttons: [
        button(frame.t("replay"), () => this.openReplay()),
        button(frame.t("review"), () => this.#openReview()),
        button(frame.t("nextGame"), () => newGame(), { class: "primary" }),
      ],
      onClose: () => this.afterPanel(),
    });
  }

  openHint(): void {
    const { frame, session, local, advisor } = this.#sources;
    void this.#withLazy(LAZY.hint, async ({ openHint }) => {
      if (!local.turn) return;
      const [{ update, signal }, { record }] = [local.turn, session.match.state];
      const advice = advisor.coach(record, update.seat, signal);
      await openHint(frame, { ...this.#adviceOptions(), update, signal }, advice);
    });
  }

  /** Opens the replay at `step`, or else where it stands, which at first is the end. */
  openReplay(step?: number): Promise<void> {
    const { module, engine, frame, element, session, local, show, playOn, newGame } = this.#sources;
    return this.#withLazy(LAZY.replay, ({ Replay }) => {
      const { record, outcome } = session.match.state;
      frame.closePanel();
      this.replay ??= new Replay(frame, {
        ...{ engine, record, show, playOn },
        isOver: outcome !== null,
        hiddenHands: module.hasHiddenHands ? session.match.controllers.length : 0,
        seat: () => local.seat,
        pace: element.pace,
        review: () => this.#openReview(),
        newGame: () => newGame(),
        fail: element.fail,
      });
      this.replay.goTo(step ?? this.replay.step);
    });
  }

  #openReview(): void {
    const { module, engine, frame, session, local, advisor, playOn } = this.#sources;
    void this.#withLazy(LAZY.review, ({ openReview, showAdvice }, signal) =>
      openReview(frame, {
        ...{ engine, signal, playOn },
        record: session.match.state.record,
        seats: session.people.includes(local.seat) ? session.people : [local.seat],
        hasHiddenHands: module.hasHiddenHands,
        coach: module.coach,
        advisor,
        show: async ({ step, update, advice }) => {
          await this.openReplay(step);
          const { signal } = this.replay ?? this.#run;
          await showAdvice(frame, { ...this.#adviceOptions(), update, signal }, advice);
        },
        onClose: () => this.afterPanel(),
      }),
    );
  }

  #openShare(): void {
    const { game, module, engine, frame, element, session, local } = this.#sources;
    void this.#withLazy(LAZY.share, ({ openShare }) => {
      const { state } = session.match;
      const isDefault = defaultPeople(engine, module, state).includes(local.seat);
      return openShare(frame, {
        game,
        record: state.record,
        seat: isDefault ? undefined : local.seat,
        page: element.shareUrl(),
        spoils: module.hasHiddenHands && !state.outcome,
        coach: module.coach,
        onClose: () => this.afterPanel(),
      });
    });
  }

  #adviceOptions() {
    const { module, table } = this.#sources;
    return { coach: module.coach, suggest: (action?: string) => table().suggest(action) };
  }

  /** Fetches a panel's code and opens it. A failure is reported, with an offer to try again. */
  async #withLazy<Module>(
    load: () => Promise<Module>,
    open: (module: Module, signal: AbortSignal) => Promise<void> | void,
  ): Promise<void> {
    const { signal } = this.#run;
    try {
      const module = await fetched(load());
      signal.throwIfAborted();
      await open(module, signal);
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      this.#sources.element.fail(error, () => void this.#withLazy(load, open));
    }
  }
}
