export const GAMES = ["doudizhu", "riichi", "gomoku"] as const;
/** Weakest first. */
export const LEVELS = ["novice", "casual", "strong", "master"] as const;

export function checkGame(game: unknown): (typeof GAMES)[number] {
  const found = GAMES.find((name) => name === game);
  if (!found) throw new Error(`"${String(game)}" is not doudizhu, riichi or gomoku`);
  return found;
}
