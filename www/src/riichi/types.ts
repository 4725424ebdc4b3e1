// The JSON of riichi's functions and of its game, as the Rust core writes it.
import type { Level, Seed } from "../engine/types.ts";

type Digit = "1" | "2" | "3" | "4" | "5" | "6" | "7";
/** One tile. 0 is a red five, and 1z to 7z are east, south, west, north, white, green and red. */
export type Tile = `${Digit | "0" | "8" | "9"}${"m" | "p" | "s"}` | `${Digit}z`;
/** Any number of tiles, as in `123m406p789s1122z`. */
export type Mpsz = string;
export type Wind = "E" | "S" | "W" | "N";
export type MeldType = "chi" | "pon" | "daiminkan" | "kakan" | "ankan";
export type Limit = "mangan" | "haneman" | "baiman" | "sanbaiman" | "yakuman";

export type YakuId =
  | "riichi"
  | "double-riichi"
  | "ippatsu"
  | "menzen-tsumo"
  | "chankan"
  | "rinshan-kaihou"
  | "haitei"
  | "houtei"
  | "pinfu"
  | "tanyao"
  | "iipeikou"
  | "jikaze"
  | "bakaze"
  | "haku"
  | "hatsu"
  | "chun"
  | "chiitoitsu"
  | "chanta"
  | "ittsu"
  | "sanshoku-doujun"
  | "sanshoku-doukou"
  | "sankantsu"
  | "toitoi"
  | "sanankou"
  | "shousangen"
  | "honroutou"
  | "ryanpeikou"
  | "junchan"
  | "honitsu"
  | "chinitsu"
  | "tenhou"
  | "chiihou"
  | "daisangen"
  | "suuankou"
  | "tsuuiisou"
  | "ryuuiisou"
  | "chinroutou"
  | "chuuren-poutou"
  | "kokushi-musou"
  | "daisuushii"
  | "shousuushii"
  | "suukantsu"
  | "dora"
  | "aka-dora"
  | "ura-dora";

export interface Deal {
  wall: Tile[];
  /** The first 13 of the wall. */
  hand: Tile[];
  seed: string;
}

export interface Count {
  /** 38 counters: ten to a suit with the red five first, then the honours from 31. */
  raw: number[];
  /** The same with the red fives moved to 5, 15 and 25. */
  merged: number[];
  red: { m: number; p: number; s: number };
  /** The tiles in the order written. */
  tiles: Tile[];
}

/** What discarding a tile leaves. */
export interface Prospect {
  tile: Tile;
  shanten: number;
  /** The kinds that would lower the shanten, whether or not a copy is left. */
  accepts: Mpsz;
  /** How many copies of those are unseen. */
  count: number;
}

export interface ScoreArgument {
  /** The concealed tiles without the winning one. */
  hand: Mpsz;
  win: Mpsz;
  tsumo?: boolean;
  melds?: { type: MeldType; tiles: Mpsz }[];
  /** South unless given. East is the dealer. */
  seat?: Wind;
  /** East unless given. */
  round?: Wind;
  /** The dora indicators. */
  dora?: Mpsz;
  /** The ura indicators, which count only in riichi. */
  ura?: Mpsz;
  /** 2 is a double riichi. */
  riichi?: 0 | 1 | 2;
  ippatsu?: boolean;
  rinshan?: boolean;
  chankan?: boolean;
  /** Haitei or houtei. */
  last?: boolean;
  /** Tenhou or chiihou. */
  first?: boolean;
  /** True unless given. */
  openTanyao?: boolean;
}

export interface Score {
  /** Each yakuman counts 13. */
  han: number;
  fu: number;
  yakuman: number;
  yaku: { id: YakuId; han: number }[];
  /** All that the winner is paid, without honba or sticks. */
  points: number;
  limit: Limit | null;
  /** Who pays what for a self-drawn win. `dealer` is null when the dealer won. */
  shares: { dealer: number | null; other: number } | null;
}

/** One event of the mjai protocol. */
export interface MjaiEvent {
  type: string;
  [field: string]: unknown;
}

export interface ChooseArgument {
  /** What the seat has heard, from a `start_kyoku` on: events, or the lines of a log. */
  events: readonly MjaiEvent[] | string;
  /** Needed unless the deal shows only this seat's tiles. */
  seat?: number;
  level?: Level;
  seed?: Seed;
  ms?: number;
  work?: number;
  /** Above 1, `strong` gives its best judgement, which it holds back in play. */
  top?: number;
  length?: Options["length"];
  redFives?: boolean;
  openTanyao?: boolean;
}

export interface Choice {
  action: string;
  /** The same action as the reply of an mjai bot. */
  mjai: MjaiEvent;
  /** Best first. From `strong` up they are all the legal actions, valued at minus the expected place. */
  candidates: { action: string; value: number; reasons: Reasons }[];
}

export interface RiichiFunctions {
  /** Shuffles the wall and takes the first 13 tiles. */
  deal(argument?: Seed | { seed?: Seed }): Deal;
  count(argument: Mpsz | { tiles: Mpsz }): Count;
  /** −1 when complete, 0 when ready. */
  shanten(argument: Mpsz | { hand: Mpsz }): { shanten: number };
  /** Every different discard, best first. `visible` leaves out the hand. */
  discards(argument: Mpsz | { hand: Mpsz; visible?: Mpsz }): { discards: Prospect[] };
  /** Throws for a hand that is incomplete or has no yaku. */
  score(argument: ScoreArgument): Score;
  /** Chooses for a seat that is to act. */
  choose(argument: string | ChooseArgument): Choice;
  /** A game as an mjai log, one event a line, with all tiles shown. */
  log(argument: string | { record: string }): { log: string };
}

export interface Options {
  length: "south" | "east" | "hand";
  redFives: boolean;
  openTanyao: boolean;
  firstDealer: number;
}

type BySeat<T> = [T, T, T, T];

export interface Standing {
  wind: Wind;
  /** Which of the wind's four hands this is, from 1. */
  number: number;
  dealer: number;
  honba: number;
  sticks: number;
  scores: BySeat<number>;
}

export interface Meld {
  type: MeldType;
  /** Those from the hand, then the one that was called, then the one that was added. */
  tiles: Tile[];
  /** Who discarded the called tile. */
  from: number | null;
}

export interface Discard {
  tile: Tile;
  /** Whether it was discarded as soon as drawn. */
  drawn: boolean;
  riichi: boolean;
  /** Whether another seat took it for a meld. */
  called: boolean;
}

export interface Player {
  /** How many concealed tiles it holds. */
  concealed: number;
  river: Discard[];
  melds: Meld[];
  riichi: { double: boolean; paid: boolean; ippatsu: boolean } | null;
}

/** All that every player can see. */
export interface Board {
  standing: Standing;
  indicators: Tile[];
  /** The kinds that the indicators make dora. */
  dora: Tile[];
  /** How many tiles can still be drawn. */
  left: number;
  /** Who drew, called or discarded last. */
  turn: number;
  players: BySeat<Player>;
}

export interface Wait {
  tile: Tile;
  unseen: number;
  /** Whether the hand would have a yaku on this tile, leaving luck aside. */
  yaku: "always" | "tsumo" | "never";
}

export type Furiten = "furiten" | "temporary-furiten" | "riichi-furiten";
export type Obstacle = Furiten | "no-yaku";

/** One of the different tiles in a hand that is to discard. */
export interface DiscardOption {
  /** The tile, which is also the action that discards it. */
  tile: Tile;
  /** Why it may not be discarded. */
  refusal: Refusal | null;
  /** The action that declares riichi with it, if that is allowed. */
  riichi: string | null;
  shanten: number;
  waits: Wait[];
  furiten: boolean;
}

export interface View {
  seat: number;
  board: Board;
  /** The concealed tiles, sorted, without the one just drawn. */
  hand: Tile[];
  drawn: Tile | null;
  /** The tile that is open to claims: the last discard, or a tile added to a pon. */
  offer: Tile | null;
  waits: Wait[];
  furiten: Furiten | null;
  /** The last tile since the seat's last discard that completed its hand and could not win. */
  denied: { tile: Tile; obstacle: Obstacle } | null;
  /** Empty unless the seat is to discard. */
  discards: DiscardOption[];
  /** The legal actions that make a meld. */
  calls: { action: string; meld: Meld }[];
  /** How the last round ended, once the match is over. */
  settlement: Settlement | null;
}

export type Draw =
  | "exhaustive"
  | "nagashi-mangan"
  | "nine-terminals"
  | "four-winds"
  | "four-riichi"
  | "four-kans"
  | "triple-ron";

export interface Victory {
  seat: number;
  /** Who gave up the tile, unless it was drawn. */
  from: number | null;
  tile: Tile;
  ura: Tile[];
  score: Score;
  /** Who is liable for having fed the last set of dragons or winds. */
  liable: number | null;
  deltas: BySeat<number>;
}

/** How a round ended. */
export interface Settlement {
  /** The table at the end, before any payment. */
  board: Board;
  /** The concealed tiles, without a tile that won. A hidden hand is empty. */
  hands: BySeat<Tile[]>;
  /** The seats that show their hands. */
  shown: number[];
  wins: Victory[];
  draw: Draw | null;
  deltas: BySeat<number>;
  scores: BySeat<number>;
}

export type Event =
  | { type: "deal"; standing: Standing; indicator: Tile; hands: BySeat<Tile[]> }
  | { type: "draw"; seat: number; tile: Tile | null }
  | { type: "discard"; seat: number; tile: Tile; drawn: boolean; riichi: boolean }
  | { type: "stick"; seat: number }
  | { type: "meld"; seat: number; meld: Meld }
  | { type: "dora"; indicator: Tile }
  | { type: "end"; settlement: Settlement };

export interface Outcome {
  scores: BySeat<number>;
  /** From first to last. `result` is the points less 30,000, with uma and oka. */
  placings: BySeat<{ seat: number; result: number }>;
  resigned: number | null;
}

export interface Refusal {
  code:
    | "not-now"
    | "not-held"
    | "in-riichi"
    | "swap-call"
    | "open-hand"
    | "not-ready"
    | "no-stick"
    | "too-late"
    | "no-set"
    | "not-from-left"
    | "fifth-kan"
    | "changes-wait"
    | "incomplete"
    | "no-yaku"
    | "furiten"
    | "no-nine-terminals";
}

/** The figures behind one of a bot's candidates. */
export interface Reasons {
  shanten: number;
  accepts: Mpsz;
  count: number;
  /** Whether the bot has given up the hand, and plays for safety. */
  folding: boolean;
  /** Null for `novice` and `casual`, which estimate nothing. */
  forecast: Forecast | null;
}

/** How the hand is expected to go after an action. */
export interface Forecast {
  /** The chance of winning it. */
  win: number;
  /** The mean points of such a win, without honba or sticks. */
  points: number;
  /** The chance of dealing in with this discard, or with the one that follows this call. */
  dealIn: number;
  /** The points expected from winning, less those expected to be paid for that discard. */
  expected: number;
}
