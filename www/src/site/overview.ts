/** What the home page shows of the saved games, read once for all its parts. */

import type { GameName } from "../engine/types.ts";
import type { Entry } from "../widget/saved-game.ts";
import type { Saves } from "../widget/saves.ts";
import { shared } from "../widget/shared.ts";
import type { Tally } from "../widget/tallies.ts";

/** How many saves are searched for what was last played. */
const LOOK_BACK = 20;

export interface Overview {
  tallies: Promise<Tally[]>;
  latest(game: GameName): Promise<Entry[]>;
}

export function overviewOf(saves: Saves): Overview {
  return { tallies: saves.tallies(), latest: shared((game) => saves.latest(LOOK_BACK, game)) };
}
