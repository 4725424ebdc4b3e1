import type { GameShapes } from "../engine/games.ts";
import { cardStyle } from "../ui/cards.ts";
import type { GameModule } from "../widget/contract.ts";
import { choices } from "./choices.ts";
import { messages } from "./messages.ts";
import style from "./table.css";
import { DoudizhuTable } from "./table.ts";

export const module: GameModule<GameShapes["doudizhu"]> = {
  styles: () => [cardStyle(), style],
  choices,
  switches: [{ key: "counter", label: messages.counter }],
  tools: [],
  hasHiddenHands: true,
  createTable: (host) => new DoudizhuTable(host),
  points: ({ points }) => points,
  verdict: ({ points }, seat) => ((points[seat] ?? 0) > 0 ? "win" : "loss"),
  nextRules: (rules) => ({ ...rules, firstBidder: ((rules.firstBidder + 1) % 3) as 0 | 1 | 2 }),
  coach: () => import("./coach.ts"),
};
