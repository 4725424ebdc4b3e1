/** The types of what every game's engine has. */

export type GameName = "doudizhu" | "riichi" | "gomoku";
export type Level = "novice" | "casual" | "strong" | "master";

/** A whole number below 2^128. Results always give it as a decimal string. */
export type Seed = string | number | bigint;

/** The JSON shapes of one game. */
export interface Shapes {
  options: object;
  view: object;
  event: { type: string };
  outcome: object;
  refusal: { code: string };
  reasons: unknown;
}

/** A game as one seat sees it. */
export interface State<G extends Shapes> {
  /** The whole game so far. It holds the seed, so it gives away every hidden piece. */
  record: string;
  seed: string;
  rules: Required<G["options"]>;
  /** How many steps the record holds. */
  steps: number;
  canUndo: boolean;
  /** The seats that the rules give to people. */
  people: number[];
  toAct: number[];
  /** The seat whose `view`, `legal` and `events` these are. */
  seat: number;
  view: G["view"];
  legal: string[];
  /** What the last step made happen. */
  events: G["event"][];
  outcome: G["outcome"] | null;
}

/** What one seat is told of a game. It has no seed and no record. */
export interface SeatUpdate<G extends Shapes> {
  seat: number;
  view: G["view"];
  legal: string[];
  events: G["event"][];
  outcome: G["outcome"] | null;
}

export interface Candidate<G extends Shapes> {
  action: string;
  /** Higher is better. */
  value: number;
  reasons: G["reasons"];
}

export interface Advice<G extends Shapes> {
  action: string;
  /** Best first. A bot that goes by fixed rules has none. */
  candidates: Candidate<G>[];
}

export interface Levels {
  levels: Level[];
  default: Level;
  /** The levels that need the game's weights file. */
  weighted: Level[];
}

interface AtSeat {
  record: string;
  seat?: number;
}

/** The functions that every game has. With them a program can run a whole game. */
export interface SharedFunctions<G extends Shapes> {
  shuffle(argument: { size: number; seed?: Seed }): { order: number[]; seed: string };
  levels(argument?: Record<string, never>): Levels;
  start(argument?: string | { seed?: Seed; rules?: Partial<G["options"]>; position?: object }): State<G>;
  view(argument: string | (AtSeat & { steps?: number })): State<G>;
  /** The present view, or with `since` the updates that the later steps gave. */
  updates(argument: { record: string; seat: number; since?: number }): { updates: SeatUpdate<G>[] };
  /** Every step of a record. Giving up is the action `"resign"`. */
  steps(argument: string | { record: string }): { steps: { seat: number; action: string }[] };
  check(argument: AtSeat & { action: string }): {
    refusal: G["refusal"] | null;
    message: string | null;
  };
  play(argument: AtSeat & { action: string }): State<G>;
  resign(argument: string | AtSeat): State<G>;
  undo(argument: string | { record: string }): State<G>;
  advise(
    argument:
      | string
      | (AtSeat & { level?: Level; seed?: Seed; ms?: number; work?: number; top?: number }),
  ): Advice<G>;
}

export interface CallOptions {
  /** Aborting it stops the work, and rejects the call with its reason. */
  signal?: AbortSignal;
}

/** Functions as they are on a worker. */
export type Spawned<Functions> = {
  [Name in keyof Functions]: Functions[Name] extends (...argument: infer A) => infer Result
    ? A extends [unknown]
      ? (argument: A[0], options?: CallOptions) => Promise<Result>
      : (argument?: A[0], options?: CallOptions) => Promise<Result>
    : never;
} & {
  /** Stops the worker. Calls under way, and later ones, are rejected. */
  close(): void;
};

/** A file's address, or its bytes. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView;

export interface LoadOptions {
  /** In place of the package's own wasm file. */
  wasm?: Source;
  /** In place of its own weights file. `false` leaves out the levels that need one. */
  weights?: Source | false;
}
