/** The arguments of Gomoku's functions. The types of results and of a game come from the Rust. */

import type { AttemptArgument, BotArgument, Budget, PuzzleArgument } from "../engine/types.ts";
import type * as Rust from "../generated/gomoku.ts";
import type { Colour, Point, Rule } from "../generated/gomoku.ts";
import type { Puzzle as AnyPuzzle, Attempt, WriteResult } from "../generated/table.ts";

export type * from "../generated/gomoku.ts";

export type Puzzle = AnyPuzzle<
  Rust.PuzzleKind,
  Rust.Options,
  Rust.PuzzlePosition,
  Rust.PuzzleFacts
>;
/** Points in one string, such as `"h8i9h9"`: any letter case, separators and move numbers allowed. */
export type Points = string;
/** Under an opening rule an action may also be an `OpeningChoice`. */
export type Action = Point;

/** A game so far, or in place of `moves` any stones at all, as long as they hold no five. */
export interface Position {
  /** Black first. By default there is no stone. */
  moves?: Points;
  black?: Points;
  white?: Points;
  /** By default white if black has more stones, and else black. */
  turn?: Colour;
}

export interface PositionArgument extends Pick<Position, "moves"> {
  /** By default `freestyle`. */
  rule?: Rule;
  /** 9 to 20, by default 15. */
  size?: number;
}

export interface SetUpArgument extends PositionArgument, Position {}

export type ForbiddenArgument = Pick<SetUpArgument, "black" | "white" | "size">;

/** `ms` is by default 10,000. */
export interface SolveArgument extends SetUpArgument, Budget {}

export interface ChooseArgument extends SetUpArgument, BotArgument {
  /** How many of the best moves get a score in `candidates`: 1 to 16, by default 1. */
  top?: number;
  /** Whether to start from what `analyse` has found, so that the answer depends on earlier calls. */
  memory?: boolean;
}

/** `level` only chooses the network, and is by default `master`. `ms` is by default 1,000. */
export type AnalyseArgument = Omit<ChooseArgument, "seed" | "memory">;

/** Give a `record`, a `tree` or both. */
export interface WriteArgument {
  /** By default the main line of `tree`. */
  record?: string;
  format: Rust.Format;
  /** By seat, which without an opening rule is black's and white's. */
  names?: readonly string[];
  /** What SGF holds in place of the record's moves. */
  tree?: Rust.Tree;
}

/** A bare string stands for `moves`, or in `forbidden` for `black`. */
export interface GomokuFunctions {
  points(argument: Points | Pick<Position, "moves">): Rust.PointsResult;
  status(argument: Points | SetUpArgument): Rust.StatusResult;
  forbidden(argument: Points | ForbiddenArgument): Rust.ForbiddenResult;
  /** What the side to move must answer. */
  threats(argument: Points | SetUpArgument): Rust.ThreatsResult;
  solve(argument: Points | SolveArgument): Rust.SolveResult;
  choose(argument: Points | ChooseArgument): Rust.ChooseResult;
  /** Goes on with the last call's search, if that was of the same position. */
  analyse(argument: Points | AnalyseArgument): Rust.AnalyseResult;
  puzzle(
    argument: Rust.PuzzleKind | PuzzleArgument<Rust.PuzzleKind, Rust.Options, Position>,
  ): Puzzle;
  /** Judges a move in a puzzle, and gives the play that follows. */
  attempt(argument: AttemptArgument<Rust.PuzzleKind>): Attempt;
  write(argument: WriteArgument): WriteResult;
}
