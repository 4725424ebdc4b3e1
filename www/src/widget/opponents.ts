/** The bots at a table, whose level may change while its files are on their way. */

import { type Strength, skillOf } from "../engine/skill.ts";
import type { SeatUpdate, Shapes } from "../engine/types.ts";
import type { Turn } from "../session/controller.ts";
import { names } from "../ui/names.ts";
import { say } from "../ui/words.ts";
import type { Advisor } from "./advisor.ts";
import type { GameModule, MasterCall, Pondering } from "./contract.ts";
import type { ElementCallbacks } from "./element-callbacks.ts";

export class Opponents<G extends Shapes> {
  /** Aborted when the level has changed, or the game has left the table. */
  #run = new AbortController();
  /** Whether a failure of this level is on show. */
  #hasFailed = false;
  #pondering: Pondering<G> | undefined;
  /** The person's turn that is being thought about. */
  #pondered: Turn<G> | undefined;

  constructor(
    private readonly advisor: Advisor<G>,
    private readonly element: Pick<ElementCallbacks, "fail" | "setLevel">,
    private readonly level: () => Strength,
    /** There is none while the switch is off. */
    private readonly loadPondering: () => GameModule<G>["pondering"],
  ) {}

  /** Fetches what the level needs at once, so that a failure is told before anybody has played. */
  prepare(): void {
    this.stop();
    const { signal } = this.#run;
    this.advisor.load(this.level(), signal).catch((error: unknown) => {
      if (!signal.aborted) this.fail(error);
    });
  }

  stop(): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.#clearFailure();
  }

  #clearFailure(): void {
    if (this.#hasFailed) this.advisor.frame.clearProblem();
    this.#hasFailed = false;
  }

  async choose(
    record: string,
    update: SeatUpdate<G>,
    signal: AbortSignal,
  ): Promise<{ action: string }> {
    const [level, run] = [this.level(), this.#run.signal];
    try {
      await this.advisor.load(level, run);
    } catch (error) {
      signal.throwIfAborted();
      if (run.aborted) return this.choose(record, update, signal);
      throw error;
    }
    this.#clearFailure();
    const pondering = this.#ponders ? this.#pondering : undefined;
    const action = await pondering?.choose(update.view, this.#asMaster(signal));
    return action ? { action } : this.advisor.ask({ record, seat: update.seat, level }, signal);
  }

  /** Has the master think during a person's turn, if it may and is not doing so. */
  async ponder(turn: Turn<G>): Promise<void> {
    if (this.#pondered === turn || !this.#ponders) return;
    this.#pondered = turn;
    const [{ update, signal }, isWanted] = [turn, () => this.#ponders];
    try {
      await this.advisor.load("master", this.#run.signal);
      this.#pondering ??= (await this.loadPondering()?.())?.pondering;
      await this.#pondering?.think(update.view, this.#asMaster(signal), isWanted, signal);
      if (isWanted()) return;
    } catch {
      // A game is no worse without it, and `prepare` tells of files that are missing.
    }
    if (this.#pondered === turn) this.#pondered = undefined;
  }

  get #ponders(): boolean {
    const { levels } = this.advisor;
    return !!this.loadPondering() && skillOf(levels, this.level()) === levels.skillOf.master;
  }

  #asMaster(signal: AbortSignal): MasterCall {
    return (name, argument) => this.advisor.call(name, { ...argument, level: "master" }, signal);
  }

  /** Tells of a failure. If the level needs a download, the best one that does not is offered. */
  fail(error: unknown, retry = (): void => this.prepare()): void {
    const { frame, levels } = this.advisor;
    const isLight = (level: Strength): boolean => !this.advisor.needsWeights(level);
    const other = isLight(this.level()) ? undefined : levels.levels.findLast(isLight);
    this.#hasFailed = other !== undefined;
    const offer = other && {
      label: frame.t("playLevel", { level: say(names[other], frame.language) }),
      take: () => this.element.setLevel(other),
    };
    this.element.fail(error, retry, offer);
  }
}
