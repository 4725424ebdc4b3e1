import type { Level, Seed } from "../engine/types.ts";

/** Cards without suits, such as `"33344"`. Results are sorted, in the letters `3456789TJQKA2BR`. */
export type Cards = string;

export type Rank =
  "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "A" | "2" | "B" | "R";

export type Suit = "s" | "h" | "c" | "d";

/** One card with its suit, such as `"3s"` or `"Th"`. The jokers `"B"` and `"R"` have none. */
export type Card = `${Exclude<Rank, "B" | "R">}${Suit}` | "B" | "R";

/** At a table, 0 is the person. In `solve` and `choose`, 0 is the landlord. */
export type Seat = 0 | 1 | 2;

/** 0 is a pass. */
export type Bid = 0 | 1 | 2 | 3;

/** `"pass"`, `"bid1"` to `"bid3"`, or the cards of a play. */
export type Action = string;

export type Side = "landlord" | "peasants";

export type Phase = "bidding" | "playing" | "over";

export type Kind =
  | "single"
  | "pair"
  | "triple"
  | "triple_single"
  | "triple_pair"
  | "straight"
  | "pair_straight"
  | "plane"
  | "plane_singles"
  | "plane_pairs"
  | "quad_singles"
  | "quad_pairs"
  | "bomb"
  | "rocket";

/** What a play counts as. */
export interface Reading {
  kind: Kind;
  /** The lowest rank of its body. */
  rank: Rank;
  /** How many ranks its body has. */
  length: number;
}

export interface Options {
  firstBidder: Seat;
  /** When nobody bids: the first bidder is landlord at stake 1, or the cards are dealt again. */
  allPass: "first" | "redeal";
}

/** A play, or a pass with no cards and no kind. */
export interface Turn {
  seat: Seat;
  cards: Card[];
  kind: Kind | null;
}

/** All that one seat may know. */
export interface View {
  seat: Seat;
  phase: Phase;
  /** Null once the game is over. */
  turn: Seat | null;
  /** Lowest first. */
  hand: Card[];
  counts: [number, number, number];
  firstBidder: Seat;
  allPass: Options["allPass"];
  /** The bids on these cards: a redeal clears them. */
  bids: { seat: Seat; bid: Bid }[];
  redeals: number;
  landlord: Seat | null;
  bottom: Card[] | null;
  /** The highest bid, or 1, with its doublings. */
  stake: number;
  history: Turn[];
  toBeat: (Reading & { seat: Seat }) | null;
  /** What a written position gave: its seats, the cards out of play, and the first turns. */
  given?: { seats: 2 | 3; out: Card[]; turns: number };
}

export interface Outcome {
  /** Null if a seat gave up during the bidding, when no points change hands. */
  winner: Side | null;
  landlord: Seat | null;
  /** The highest bid, or 1 if there was none. */
  bid: number;
  /** How many were played, the rocket included. */
  bombs: number;
  spring: "spring" | "anti-spring" | null;
  stake: number;
  points: [number, number, number];
  /** The cards that each seat was left with. */
  hands: [Card[], Card[], Card[]];
  resigned: Seat | null;
}

/** A pass in the bidding is a `bid` of 0. */
export type Event =
  | { type: "bid"; seat: Seat; bid: Bid }
  | { type: "redeal" }
  | { type: "landlord"; seat: Seat; bottom: Card[]; stake: number }
  | { type: "play"; seat: Seat; cards: Card[]; kind: Kind; stake: number }
  | { type: "pass"; seat: Seat }
  | ({ type: "end" } & Outcome);

/** `not-your-turn` is also the answer to cards during the bidding, and to a bid after it. */
export type Refusal =
  | { code: "not-a-play"; cards: Cards }
  | { code: "not-held"; missing: Cards }
  | { code: "wrong-shape"; played: Reading; toBeat: Reading }
  | { code: "too-low"; played: Reading; toBeat: Reading }
  | { code: "must-lead" }
  | { code: "bid-too-low"; bid: Bid; highest: Bid }
  | { code: "not-your-turn"; turn: Seat | null; phase: Phase };

/** Behind a bid, whose `value` is the points that it expects. */
export interface BidReasons {
  type: "bid";
  /** The hand's chance of winning as the landlord, 0 to 1. */
  chance: number;
}

/** Behind a play or a pass, whose `value` is its side's chance of winning, 0 to 1. */
export interface PlayReasons {
  type: "play";
  /** The fewest plays that the cards left need. */
  playsLeft: number;
  /** What the other side might hold against the play, by the unseen cards. Null for a pass. */
  beatenBy: "nothing" | "bombs" | "higher" | null;
  /** Whether the play on the table is the partner's. */
  onPartner: boolean;
  /** The points that the seat expects. A table ranks by these; `choose` has no stake, so none. */
  points: number | null;
  /** On how many guesses at the hidden cards it was played out. */
  rollouts: number;
}

export type Reasons = BidReasons | PlayReasons;

/** An action that a bot weighed. They come best first, and `novice` weighs none. */
export interface Weighed<R extends Reasons> {
  action: Action;
  value: number;
  reasons: R;
}

/** At most one of the two. */
interface Budget {
  ms?: number;
  work?: number;
}

interface Thinking extends Budget {
  level?: Level;
  seed?: Seed;
}

export interface DoudizhuFunctions {
  deal(argument?: string | { seed?: Seed }): {
    hands: [Cards, Cards, Cards];
    bottom: Cards;
    seed: string;
    /** The hands and the bottom again, with their suits. */
    suited: [Card[], Card[], Card[], Card[]];
  };
  count(argument: Cards | { cards: Cards }): {
    /** Fourteen counters: the three up to the two, then both jokers as one. */
    counts: number[];
    /** The counters that hold one card, numbered from 1; and so on. */
    singles: number[];
    pairs: number[];
    triples: number[];
    quads: number[];
    /** The cards as results write them. */
    cards: Cards;
  };
  classify(argument: Cards | { cards: Cards }): { readings: Reading[] };
  moves(argument: Cards | { hand: Cards; beat?: Cards }): { moves: Cards[] };
  split(argument: Cards | { cards: Cards }): { plays: Cards[] };
  solve(argument: { hands: readonly Cards[]; turn: Seat; beat?: Cards; beatBy?: Seat } & Budget): {
    winner: Side | null;
    play: Action;
    nodes: number;
  };
  bid(
    argument:
      | Cards
      | ({ hand: Cards; bids?: readonly Bid[]; allPass?: Options["allPass"] } & Thinking),
  ): {
    bid: Bid;
    candidates: Weighed<BidReasons>[];
  };
  choose(argument: { hand: Cards; bottom: Cards; history?: readonly Action[] } & Thinking): {
    play: Action;
    candidates: Weighed<PlayReasons>[];
  };
}
