/** Asks a game's bots, and tells the person about the downloads that this takes. */

import { hasCode } from "../engine/error.ts";
import type { Advice, GameName, Level, Levels, Shapes } from "../engine/types.ts";
import { names } from "../ui/names.ts";
import { say } from "../ui/words.ts";
import { think } from "./engines.ts";
import type { Frame } from "./frame.ts";

/** How many actions a hint weighs and shows. */
export const ADVISED = 3;

export class Advisor<G extends Shapes> {
  constructor(
    readonly game: GameName,
    readonly levels: Levels,
    readonly frame: Frame,
  ) {}

  ask(
    argument: { record: string; seat: number; level: Level; top?: number },
    signal: AbortSignal,
  ): Promise<Advice<G>> {
    const { frame } = this;
    const onProgress = (bytes?: number): void =>
      frame.notify(bytes ? frame.t("weights", { kb: Math.ceil(bytes / 1024) }) : "");
    const needsWeights = this.levels.weighted.includes(argument.level);
    return think(this.game, "advise", argument, { needsWeights, signal, onProgress });
  }

  /** The best few actions for a seat, by `strong` or the best level below it. */
  async coach(record: string, seat: number, signal: AbortSignal): Promise<Advice<G>> {
    const { levels, default: lesser } = this.levels;
    const ask = (level: Level) => this.ask({ record, seat, level, top: ADVISED }, signal);
    try {
      return await ask(levels.findLast((level) => level !== "master") ?? lesser);
    } catch (error) {
      // Offline, advice from the level that needs no download is better than none.
      if (!hasCode(error, "download")) throw error;
      const level = say(names[lesser], this.frame.language);
      this.frame.notify(this.frame.t("lesserCoach", { level }));
      return ask(lesser);
    }
  }
}
