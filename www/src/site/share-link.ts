/** Reads a pasted share link. */

import type { GameName } from "../engine/types.ts";
import { GAMES } from "../generated/names.ts";

export interface ShareLink {
  game: GameName | undefined;
  record: string;
  /** The seat and the step in the link's query, which its record does not hold. */
  place: Record<string, string>;
}

/** Text that is not a link is taken as the record. */
export function readShareLink(typed: string): ShareLink {
  const record = typed.slice(typed.indexOf("#") + 1).trim();
  const query = new URLSearchParams(/\?([^#]*)#/.exec(typed)?.[1]);
  return {
    game: GAMES.find((name) => name === record.split(".")[1]),
    record,
    place: Object.fromEntries([...query].filter(([name]) => name === "seat" || name === "step")),
  };
}
