/** The master thinks on the person's time: it analyses their position, and keeps what it finds. */

import type { GameShapes } from "../engine/games.ts";
import type { Pondering } from "../widget/contract.ts";
import type { AnalyseResult, ChooseResult, SetUpArgument, View } from "./types.ts";

/** Between two calls the worker is free for a hint. */
const CALL_MS = 150;
/** By then the search's table is full, and the person may have left. */
const LONGEST_MS = 30_000;
/** Until then the game's seed varies the master's moves. */
const OPENING_STONES = 4;

/** There is none to think about in the opening. */
function positionOf({ rule, size, moves, given, opening }: View): SetUpArgument | undefined {
  const { black = [], white = [], turn = "black" } = given ?? {};
  const setUp = black.length + white.length;
  if (opening?.stage || setUp + moves.length < OPENING_STONES) return undefined;
  if (setUp === 0 && turn === "black") return { rule, size, moves: moves.join("") };
  const isBlacks = (index: number): boolean => (index % 2 === 0) === (turn === "black");
  return {
    ...{ rule, size, turn: isBlacks(moves.length) ? "black" : "white" },
    black: [...black, ...moves.filter((_, index) => isBlacks(index))].join(""),
    white: [...white, ...moves.filter((_, index) => !isBlacks(index))].join(""),
  };
}

function nextVisibility(signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve) => {
    document.addEventListener("visibilitychange", resolve, { once: true, signal });
  });
}

export const pondering: Pondering<GameShapes["gomoku"]> = {
  async think(view, call, isWanted, signal) {
    const position = positionOf(view);
    for (let spentMs = 0; position && spentMs < LONGEST_MS; spentMs += CALL_MS) {
      while (document.hidden) await nextVisibility(signal);
      if (!isWanted()) return;
      const { finished } = await call<AnalyseResult>("analyse", { ...position, ms: CALL_MS });
      if (finished) return;
    }
  },

  async choose(view, call) {
    const position = positionOf(view);
    return position && (await call<ChooseResult>("choose", { ...position, memory: true })).move;
  },
};
