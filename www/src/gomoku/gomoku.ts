import type { GameShapes } from "../engine/games.ts";
import type { GameModule } from "../widget/contract.ts";
import boardStyle from "./board.css";
import { colourOf } from "./colour.ts";
import layoutStyle from "./layout.css";
import { messages } from "./messages.ts";
import tableStyle from "./table.css";
import { GomokuTable } from "./table.ts";

const PEOPLE = { black: [0], white: [1], both: [0, 1] };

export const module: GameModule<GameShapes["gomoku"]> = {
  styles: () => [boardStyle, tableStyle, layoutStyle],
  switches: [
    { key: "numbers", label: messages.numbers },
    { key: "threats", label: messages.threats, isHint: true },
    { key: "ponder", label: messages.ponder, isSolo: true },
  ],
  tools: ["analyse", "undo", "hint"],
  hasHiddenHands: false,
  seats: () => 2,
  people: ({ colour }) => PEOPLE[colour],
  pause: () => 450,
  createTable: (host) => new GomokuTable(host),
  points: ({ winner, black }) => [0, 1].map((seat) => Number(winner === colourOf(seat, black))),
  verdict: ({ winner, black }, seat) =>
    winner === "draw" ? "draw" : winner === colourOf(seat, black) ? "win" : "loss",
  nextRules: (rules, [seat = 0, other]) => ({
    ...rules,
    colour: other === undefined ? colourOf(seat) : "both",
  }),
  coach: () => import("./coach.ts"),
  life: () => import("./life.ts"),
  pondering: () => import("./pondering.ts"),
};
