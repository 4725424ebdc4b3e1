// The arguments and results of Gomoku's functions, and the JSON of a whole game.

import type { Level, Seed } from "../engine/types.ts";

/** A column letter and a row number from the bottom left, such as `"h8"`. */
export type Point = string;
/** Points in one string, such as `"h8i9h9"`: any letter case, spaces and commas allowed. */
export type Points = string;
export type Rule = "freestyle" | "standard" | "renju";
export type Colour = "black" | "white";
export type Winner = Colour | "draw";
/** 0 plays black and 1 white. */
export type Seat = 0 | 1;

export interface Options {
  rule: Rule;
  /** 9 to 20. */
  size: number;
  /** The stones that people play. */
  colour: Colour | "both";
}

export type Action = Point;

export interface View {
  rule: Rule;
  size: number;
  /** The game so far, black first. */
  moves: Point[];
  /** Null once the game is over. */
  turn: Seat | null;
  /** The empty points that renju forbids to black, whoever is to move. */
  forbidden: Point[];
  /** What a written position gave: stones in no order, the first to move, and the first moves. */
  given?: { black: Point[]; white: Point[]; turn: Colour; moves: number };
}

export interface Outcome {
  winner: Winner;
  /** The winning row from end to end, or empty if no row won. */
  line: Point[];
  resigned: Seat | null;
}

export type Event = { type: "stone"; seat: Seat; point: Point } | { type: "end"; outcome: Outcome };

export interface Refusal {
  code: "taken" | "off-board" | "overline" | "double-four" | "double-three" | "not-your-turn";
}

/** What one stone makes, strongest first. A `three` is an open one. */
export type Threat =
  "five" | "open-four" | "double-four" | "four-three" | "double-three" | "four" | "three";

/** The figures behind a move that a bot weighed. */
export interface Reasons {
  /** The play that it expects, starting with the move. */
  line: Point[];
  /** What the stone makes. */
  makes: Threat | null;
  /** What the opponent would have made on the same point. */
  blocks: Threat | null;
  /** If a win is proved: the mover's stones up to the five, this one included. */
  winIn: number | null;
  /** If a loss is proved: the opponent's stones up to the five. */
  lossIn: number | null;
}

export interface PositionArgument {
  /** The game so far, black first. By default there is no stone. */
  moves?: Points;
  /** By default `freestyle`. */
  rule?: Rule;
  /** 9 to 20, by default 15. */
  size?: number;
}

/** A game so far, or in place of `moves` any stones at all, as long as they hold no five. */
export interface SetUpArgument extends PositionArgument {
  black?: Points;
  white?: Points;
  /** By default white if black has more stones, and else black. */
  turn?: Colour;
}

export interface StatusResult {
  winner: Winner | null;
  /** The winning row from end to end, or empty if no row won. */
  line: Point[];
}

export interface ForbiddenArgument {
  black?: Points;
  white?: Points;
  size?: number;
}

export interface ForbiddenResult {
  points: Point[];
}

export interface ChooseArgument extends SetUpArgument {
  level?: Level;
  seed?: Seed;
  /** Wall time. Give this or `work`, not both. */
  ms?: number;
  /** Nodes. With a `seed`, the answer is the same on every machine. */
  work?: number;
  /** How many of the best moves get a score in `candidates`: 1 to 16, by default 1. */
  top?: number;
}

export interface ChooseResult {
  move: Point;
  /** The mover's expected result, 0 to 1. */
  score: number;
  depth: number;
  nodes: number;
  line: Point[];
  /** Best first. Moves that lose at once to a threat on the board are left out. */
  candidates: { action: Point; value: number; reasons: Reasons }[];
}

export interface SolveArgument extends SetUpArgument {
  /** Wall time, by default 10,000. Give this or `work`, not both. */
  ms?: number;
  work?: number;
}

export interface SolveResult {
  /** Whether a forced win for the side to move was proved. */
  win: boolean;
  /** Its main line up to the five, or empty. */
  line: Point[];
  /** Whether every sequence of threats was tried in vain, so that more time would not help. */
  refuted: boolean;
  nodes: number;
}

/** A bare string stands for `moves`, or in `forbidden` for `black`. */
export interface GomokuFunctions {
  status(argument: Points | PositionArgument): StatusResult;
  forbidden(argument: Points | ForbiddenArgument): ForbiddenResult;
  solve(argument: Points | SolveArgument): SolveResult;
  choose(argument: Points | ChooseArgument): ChooseResult;
}
