/** Why an action is refused, for a player who has no record to check it against. */

import type * as Doudizhu from "../doudizhu/types.ts";
import type { GameName, SeatUpdate, Shapes, SharedFunctions } from "../engine/types.ts";
import type * as Gomoku from "../gomoku/types.ts";
import { ranksOf } from "../ui/cards.ts";

const RANKS = [..."3456789TJQKA2"];
const OPENING_REFUSALS: Record<Gomoku.Stage, Gomoku.OpeningRefusal["code"]> = {
  place: "outside-square",
  choose: "must-choose",
  offer: "symmetrical-offer",
  pick: "not-offered",
};

/** The same hand and play to beat, against two cards that neither holds. */
function doudizhuPosition({ hand, history, toBeat }: Doudizhu.View): Doudizhu.Position {
  const beat = toBeat
    ? ranksOf(history.findLast(({ cards }) => cards.length > 0)?.cards ?? [])
    : "";
  const spare = RANKS.find((rank) => (ranksOf(hand) + beat).split(rank).length <= 3) ?? "";
  return { hands: [ranksOf(hand), spare, spare], turn: 0, ...(beat && { beat, beatBy: 2 }) };
}

/** Asks the rules about a position that the player cannot tell from the real one. */
export function refusalOf<G extends Shapes>(
  game: GameName,
  engine: SharedFunctions<G>,
  rules: object,
  { view }: SeatUpdate<G>,
  action: string,
): G["refusal"] | null {
  // Riichi's table offers only what is legal.
  if (game === "riichi") return null;
  const stage = game === "gomoku" && (view as Gomoku.View).opening?.stage;
  // No written position holds an opening, and each stage refuses a point for one reason.
  // Where a stone is due, a point that has one is refused as in any game.
  const isFree = stage && !(view as Gomoku.View).moves.includes(action);
  if (isFree || stage === "choose" || stage === "pick") return { code: OPENING_REFUSALS[stage] };
  const position =
    game === "gomoku"
      ? { moves: (view as Gomoku.View).moves.join("") }
      : doudizhuPosition(view as Doudizhu.View);
  try {
    const own = game === "gomoku" && { rules: { ...rules, opening: "none" } };
    const { record } = engine.start({ seed: 0, position, ...own });
    return engine.check({ record, action }).refusal;
  } catch {
    return null;
  }
}
