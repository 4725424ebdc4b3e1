/** The master thinks on the person's time: it analyses their position, and keeps what it finds. */

import type { GameShapes } from "../engine/games.ts";
import type { Pondering } from "../widget/contract.ts";
import type { AnalyseResult, ChooseResult, PositionArgument, View } from "./types.ts";

/** Between two calls the worker is free for a hint. */
const CALL_MS = 150;
/** By then the search's table is full, and the person may have left. */
const LONGEST_MS = 30_000;
/** Until then the game's seed varies the master's moves. */
const OPENING_STONES = 4;

/** The engine keeps one analysis, so of a page's tables only the latest to begin goes on. */
let latest: object | undefined;

/** There is none in the opening, or with set-up stones, among which the last moves would be lost. */
function positionOf({ rule, size, moves, given, opening }: View): PositionArgument | undefined {
  const isSetUp = given && (given.black.length + given.white.length > 0 || given.turn !== "black");
  if (isSetUp || opening?.stage || moves.length < OPENING_STONES) return undefined;
  return { rule, size, moves: moves.join("") };
}

function nextVisibility(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
  });
}

export const pondering: Pondering<GameShapes["gomoku"]> = {
  async think(view, call, isWanted, signal) {
    const position = positionOf(view);
    if (!position) return;
    latest = position;
    for (let spentMs = 0; spentMs < LONGEST_MS; spentMs += CALL_MS) {
      while (document.hidden) await nextVisibility(signal);
      if (latest !== position || !isWanted()) return;
      const { finished } = await call<AnalyseResult>("analyse", { ...position, ms: CALL_MS });
      if (finished) return;
    }
  },

  async choose(view, call) {
    const position = positionOf(view);
    return position && (await call<ChooseResult>("choose", { ...position, memory: true })).move;
  },
};
