import type { GameShapes } from "../engine/games.ts";
import { tileStyle } from "../ui/tiles.ts";
import type { GameModule } from "../widget/contract.ts";
import { choices } from "./choices.ts";
import feltStyle from "./felt.css";
import { messages } from "./messages.ts";
import pieceStyle from "./pieces.css";
import resultStyle from "./result.css";
import tableStyle from "./table.css";
import { RiichiTable } from "./table.ts";

export const module: GameModule<GameShapes["riichi"]> = {
  styles: () => [tileStyle(), pieceStyle, feltStyle, tableStyle, resultStyle],
  choices,
  switches: [{ key: "labels", label: messages.labels }],
  tools: ["hint"],
  hasHiddenHands: true,
  secretAction: "pass",
  createTable: (host) => new RiichiTable(host),
  points: ({ placings }) => placings.toSorted((a, b) => a.seat - b.seat).map((it) => it.result),
  verdict: ({ placings }, seat) => (placings[0].seat === seat ? "win" : "loss"),
  nextRules: (rules) => ({ ...rules, firstDealer: (rules.firstDealer + 1) % 4 }),
  coach: () => import("./coach.ts"),
};
