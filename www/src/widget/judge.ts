/** Weighs each decision that a person made, from the view that they had. */

import type { Advice, Shapes, State } from "../engine/types.ts";
import type { Coach } from "./contract.ts";
import type { Room } from "./room.ts";

export interface Decision<G extends Shapes> {
  /** The game just before it. */
  state: State<G>;
  advice: Advice<G>;
  best: { action: string; value: number };
  action: string;
  value: number;
}

export async function judge<G extends Shapes>(
  room: Room<G>,
  coach: Coach<G>,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Decision<G>[]> {
  const { rules } = room;
  const { record } = room.match.state;
  const { steps } = rules.steps({ record });
  const decisions: Decision<G>[] = [];

  /** The value of an action that the coach did not think worth listing. */
  async function unlisted(after: State<G>, worst: number): Promise<number> {
    // With hidden hands, the next seat's view would judge by what the person could not see.
    if (room.module.hasHiddenHands || after.outcome) return worst;
    const seat = after.toAct[0] ?? 0;
    const [reply] = (await room.advisor.coach({ ...after, seat }, signal)).candidates;
    return Math.min(worst, 1 - (reply?.value ?? 0));
  }

  let state = rules.view({ record, steps: 0 });
  for (const { seat, action } of steps) {
    if (action === "resign") break;
    const after = rules.play({ record: state.record, seat, action });
    if (seat === state.seat && state.legal.length > 1) {
      const advice = await room.advisor.coach(state, signal);
      const weighed = advice.candidates.flatMap((candidate) => {
        const value = coach.worth(candidate);
        return value === undefined ? [] : [{ action: candidate.action, value }];
      });
      const [best] = weighed;
      if (best) {
        const listed = weighed.find((candidate) => candidate.action === action);
        const value = listed?.value ?? (await unlisted(after, weighed.at(-1)?.value ?? 0));
        decisions.push({ state, advice, best, action, value });
      }
      onProgress(after.steps / steps.length);
    }
    state = after;
  }
  return decisions;
}
