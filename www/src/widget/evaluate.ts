/** Weighs each decision of some seats, from the view that the seat had. */

import type { Advice, Candidate, SeatUpdate, Shapes, SharedFunctions } from "../engine/types.ts";
import { ReplayCursor } from "../session/replay.ts";

export interface Decision<G extends Shapes> {
  /** How many steps came before it. */
  step: number;
  /** What the seat saw. */
  update: SeatUpdate<G>;
  advice: Advice<G>;
  best: { action: string; value: number };
  action: string;
  value: number;
}

export interface EvaluateOptions<G extends Shapes> {
  engine: SharedFunctions<G>;
  record: string;
  seats: number[];
  hasHiddenHands: boolean;
  advise(record: string, seat: number, signal: AbortSignal): Promise<Advice<G>>;
}

export async function evaluateDecisions<G extends Shapes>(
  { engine, record, seats, hasHiddenHands, advise }: EvaluateOptions<G>,
  worth: (candidate: Candidate<G>) => number | undefined,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Decision<G>[]> {
  const cursor = new ReplayCursor(engine, record);
  const decisions: Decision<G>[] = [];

  /** The value of the action just taken, which the coach did not think worth listing. */
  async function unlisted(worst: number): Promise<number> {
    // With hidden hands, the next seat's view would judge by what this one could not see.
    const [seat] = hasHiddenHands ? [] : engine.view({ record: cursor.record }).toAct;
    if (seat === undefined) return worst;
    const [reply] = (await advise(cursor.record, seat, signal)).candidates;
    return Math.min(worst, 1 - (reply?.value ?? 0));
  }

  cursor.goTo(0);
  for (const [step, { seat, action }] of cursor.moves.entries()) {
    if (action === "resign") break;
    const [before, update] = [cursor.record, seats.includes(seat) && cursor.updateFor(seat)];
    cursor.forward();
    if (!update || update.legal.length < 2) continue;
    const advice = await advise(before, seat, signal);
    const weighed = advice.candidates.flatMap((candidate) => {
      const value = worth(candidate);
      return value === undefined ? [] : [{ action: candidate.action, value }];
    });
    const [best] = weighed;
    if (best) {
      const listed = weighed.find((candidate) => candidate.action === action);
      const value = listed?.value ?? (await unlisted(weighed.at(-1)?.value ?? 0));
      decisions.push({ step, update, advice, best, action, value });
    }
    onProgress(cursor.step / cursor.moves.length);
  }
  return decisions;
}
