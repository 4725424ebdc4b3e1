/** What a tap or a sweep most likely means. It goes by the legal plays alone, each a string of ranks. */

import { ranksOf } from "../ui/cards.ts";
import { isCards } from "./actions.ts";

const SHORTEST_RUN = 5;

export function copies(ranks: string, rank: string): number {
  return ranks.split(rank).length - 1;
}

/** A card from `pool` for each of `ranks`, the earliest first. */
export function cardsFor(ranks: string, pool: readonly string[]): string[] {
  const earlier = (index: number, rank: string) => copies(ranksOf(pool.slice(0, index)), rank);
  return pool.filter(([rank = ""], index) => earlier(index, rank) < copies(ranks, rank));
}

/** The plays with the highest `worth`. */
function best(plays: string[], worth: (play: string) => number): string[] {
  const most = Math.max(...plays.map(worth));
  return plays.filter((play) => worth(play) === most);
}

function isRun(play: string): boolean {
  const [first = ""] = play;
  return (
    play.length >= SHORTEST_RUN &&
    [...play].every((rank) => copies(play, rank) === copies(play, first))
  );
}

/**
 * The swept ranks if they are a play, else the longest run among them, or the lowest that follows a
 * play of `length` cards. With no such play they stay as they are.
 */
export function sweptPlay(swept: string, legal: string[], length: number): string {
  const isWithin = (play: string) => [...play].every((it) => copies(play, it) <= copies(swept, it));
  const fits = (play: string) =>
    play.length === swept.length || (length ? play.length === length && length > 1 : isRun(play));
  const plays = legal.filter((play) => isCards(play) && isWithin(play) && fits(play));
  return best(plays, (play) => play.length + new Set(play).size / 20)[0] ?? swept;
}

/** What all the likely ways to follow a play of `length` cards with `rank` have in common. */
export function tappedPlay(rank: string, legal: string[], length: number): string {
  let plays = legal.filter((play) => length > 0 && isCards(play) && play.includes(rank));
  // A bomb only if nothing else will do, the rank as the body, and a run from the rank upwards.
  plays = best(plays, (play) => Number(play.length === length));
  plays = best(plays, (play) => copies(play, rank));
  plays = best(plays, (play) => Number(isRun(play) && play.startsWith(rank)));
  const [first = rank] = plays;
  const isShared = (it: string, index: number) =>
    plays.every((play) => copies(play, it) > copies(first.slice(0, index), it));
  return [...first].filter(isShared).join("");
}
