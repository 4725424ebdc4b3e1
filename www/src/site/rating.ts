/** A person's rating against the bots, and the rung that suits them. `docs/ladders.md` has the method. */

import type { GameName } from "../engine/types.ts";
import { latestRated, type Rated, type Tally } from "../widget/tallies.ts";

/** Each rung's rating: 500 for the first, and then by its score against the one below. */
export const RATINGS: Record<GameName, readonly number[]> = {
  doudizhu: [500, 535, 595, 680, 775, 865, 905],
  riichi: [500, 555, 610, 690, 725, 775],
  gomoku: [500, 650, 760, 910, 1075, 1280, 1510, 1785, 2010, 2320, 2650, 2880, 3050],
};

/** The most that one game moves a settled rating. Luck decides more in the games with hidden pieces. */
const SETTLED_STEP: Record<GameName, number> = { doudizhu: 16, riichi: 24, gomoku: 40 };
/** A rating is provisional, and moves faster, for so many games. */
export const PROVISIONAL_GAMES = 10;

export function ratedGames(tallies: Tally[], game: GameName): Rated[] {
  return latestRated(tallies.flatMap((tally) => (tally.game === game && tally.rated) || []));
}

/** Elo's, from that of the first opponent. */
export function ratingAfter(game: GameName, rated: Rated[]): number {
  const ratingOf = (skill = 1): number => RATINGS[game].slice(0, skill).at(-1) ?? 0;
  const afterGame = (rating: number, { skill, score }: Rated, index: number): number => {
    const expected = 1 / (1 + 10 ** ((ratingOf(skill) - rating) / 400));
    const haste = 1 + (3 * Math.max(PROVISIONAL_GAMES - index, 0)) / PROVISIONAL_GAMES;
    return rating + haste * SETTLED_STEP[game] * (score - expected);
  };
  return Math.round(rated.reduce(afterGame, ratingOf(rated[0]?.skill)));
}

/** The next rung after two good results in the last three at one, or the one below after three bad ones. */
export function rungToOffer(game: GameName, rated: Rated[]): number | undefined {
  const last = rated.at(-1);
  if (!last) return undefined;
  const since = rated.findLastIndex(({ skill }) => skill !== last.skill) + 1;
  const latest = rated.slice(since).slice(-3);
  const good = latest.filter(({ score }) => score > 0.5).length;
  const isBeaten = latest.length === 3 && latest.every(({ score }) => score < 0.5);
  const rung = last.skill + (last.score > 0.5 && good >= 2 ? 1 : isBeaten ? -1 : 0);
  return rung !== last.skill && RATINGS[game][rung - 1] ? rung : undefined;
}
