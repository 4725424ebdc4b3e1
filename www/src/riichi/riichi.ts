import type { GameShapes } from "../engine/games.ts";
import { tileStyle } from "../ui/tiles.ts";
import type { GameModule, Move } from "../widget/contract.ts";
import { choices } from "./choices.ts";
import feltStyle from "./felt.css";
import { messages } from "./messages.ts";
import pieceStyle from "./pieces.css";
import resultStyle from "./result.css";
import tableStyle from "./table.css";
import { RiichiTable } from "./table.ts";
import type { Event } from "./types.ts";

/** A claim that was let go or outranked would tell of concealed tiles. */
function isPublic({ seat, action }: Move, events: Event[]): boolean {
  if (action === "ron") return events.some((event) => event.type === "end");
  if (!/^(pass|chi|pon|kan$)/.test(action)) return true;
  return events.some((event) => event.type === "meld" && event.seat === seat);
}

export const module: GameModule<GameShapes["riichi"]> = {
  styles: () => [tileStyle(), pieceStyle, feltStyle, tableStyle, resultStyle],
  choices,
  switches: [{ key: "labels", label: messages.labels }],
  tools: ["hint"],
  hasHiddenHands: true,
  isPublic,
  createTable: (host) => new RiichiTable(host),
  points: ({ placings }) => placings.toSorted((a, b) => a.seat - b.seat).map((it) => it.result),
  verdict: ({ placings }, seat) => (placings[0].seat === seat ? "win" : "loss"),
  nextRules: (rules) => ({ ...rules, firstDealer: (rules.firstDealer + 1) % 4 }),
  coach: () => import("./coach.ts"),
};
