/** What a game's folder gives the widget, and what the widget gives its table in return. */

import type { Advice, Candidate, SeatUpdate, Shapes, SharedFunctions } from "../engine/types.ts";
import type { GameTraits, Rules } from "../session/traits.ts";
import type { Child } from "../ui/dom.ts";
import type { Sound } from "../ui/sounds.ts";
import type { Language, Words } from "../ui/words.ts";

/** A setting of the table that is on or off. */
export interface Switch {
  key: string;
  label: Words;
  /** Whether it helps as a hint does, so that a room without hints leaves it out. */
  isHint?: boolean;
  /** Whether it is about a bot on this device, so that a room leaves it out. */
  isSolo?: boolean;
}

export type Memo = Readonly<Record<string, string>>;

export type Tool = "analyse" | "hint" | "undo";

export interface GameModule<G extends Shapes> extends GameTraits<G> {
  styles(): string[];
  /** Those that the menu offers. A table may draw more of its own. */
  switches: readonly Switch[];
  /** Those that are on until the page or the person says otherwise. `skill` is the bots', outside rooms. */
  switchedOn?(language: Language, skill?: number): Record<string, boolean>;
  /** The buttons that the frame's bar has for this game, beside the menu. */
  tools: readonly Tool[];
  /** Whether a seat holds pieces that a replay can reveal. */
  hasHiddenHands: boolean;
  createTable(host: Host<G>): Table<G>;
  /** Words for hints and reviews, loaded when the first is asked for. */
  coach(): Promise<{ coach: Coach<G> }>;
  /** Its motion, speech and moments, loaded once the person's first move has been answered. */
  life(): Promise<{ prepare(): Promise<StartLife<G>> }>;
  /** Loaded for the master, while the switch `ponder` is on. */
  pondering?(): Promise<{ pondering: Pondering<G> }>;
}

/** Calls one of the game's functions on the worker, as the master. */
export type MasterCall = <Result>(name: string, argument: object) => Promise<Result>;

/** How a master thinks on the person's time. */
export interface Pondering<G extends Shapes> {
  /** Thinks about the person's turn, which `signal` ends, for as long as that `isWanted`. */
  think(
    view: G["view"],
    call: MasterCall,
    isWanted: () => boolean,
    signal: AbortSignal,
  ): Promise<void>;
  /** Its action, from what it has thought. With none it is asked as any bot is. */
  choose(view: G["view"], call: MasterCall): Promise<string | undefined>;
}

export interface Scene<G extends Shapes> {
  /**
   * The table is drawn from its `seat`. `events` holds what has just happened, for the table to act
   * out, and is empty when it is only to draw. `legal` is empty unless the person may act now.
   */
  update: SeatUpdate<G>;
  /** Whether this is the first sight of a new game. */
  dealt?: boolean;
  /** Whether a record is being looked through. */
  replaying?: boolean;
  /** Every seat's view, when a replay shows the hidden hands. */
  revealed?: G["view"][];
}

export interface Table<G extends Shapes> {
  readonly root: HTMLElement;
  /** Draws a scene. With no events it must be drawn before the first `await`. */
  show(scene: Scene<G>): Promise<void>;
  /**
   * Points out an action that a hint advises, until the next step is shown. With none, the hint has
   * been closed: its mark may stay, but a tap must again mean what it meant before.
   */
  suggest(action: string | undefined): void;
  /** What the panel says at the end. */
  result(update: SeatUpdate<G>, outcome: G["outcome"]): ResultPanel;
  /** In a game of several rounds, what it says of the one that `update` ends. */
  roundResult?(update: SeatUpdate<G>): ResultPanel | undefined;
}

export interface ResultPanel {
  title: string;
  body: Child[];
  /** Keeps to an edge, off the pieces. */
  compact?: boolean;
}

/** `stage` is to hold the table. */
export type StartLife<G extends Shapes> = (
  module: GameModule<G>,
  host: Host<G>,
  stage: HTMLElement,
) => TableLife<G>;

/** What the widget asks of `life/`. */
export interface TableLife<G extends Shapes> {
  /** The table is about to show a scene. */
  see(scene: Scene<G>): void;
  actOut(event: G["event"]): Promise<void> | undefined;
  character(seat: number): Character | undefined;
  /** A panel that the table has filled has opened. With an `update`, it is the game's result. */
  showPanel(panel: HTMLElement, update?: SeatUpdate<G>): void;
}

/** Who plays a bot's seat. */
export interface Character {
  name: string;
  /** It fills the box that it is put in. */
  face: HTMLElement;
}

export interface Host<G extends Shapes> extends Effects {
  readonly rules: Rules<G>;
  /** For what follows from a view. A table has no record to ask it about. */
  readonly engine?: SharedFunctions<G>;
  /** The seats that people at this screen play or played. A replay may be seen from another. */
  readonly people: readonly number[];
  /** A player's own name, if it is known. */
  name(seat: number): string | undefined;
  /** The rung of the bot in a seat. There is none where a person plays, or may have played. */
  skill(seat: number): number | undefined;
  /** Each seat's total over the games so far, this one included where its end is shown. */
  totals(): number[];
  /** What the table has kept of this game's looks or its `clock`, which the record does not hold. */
  memo(): Memo;
  /** Keeps that with the game, and with its save. */
  remember(memo: Memo): void;
  isOn(key: string): boolean;
  /** Sets a switch, and has the table drawn again. */
  turn(key: string, on: boolean): void;
  /** Takes the person's action, or gives the reason why the rules refuse it. */
  play(action: string): G["refusal"] | null;
  /** Gives the open turn and the game up by an action that is never on offer. Rooms lack it. */
  forfeit?(action: string): void;
  /** Has a bot of the default level take the open turn. */
  delegate(): void;
  /** Missing where hints are not allowed. */
  hint?(): void;
}

export interface Effects {
  readonly language: Language;
  /** The element's factor on every wait. */
  pace(): number;
  /** A bot's name and face, once life has come. A player's own name goes before it. */
  character(seat: number): Character | undefined;
  /** Has the game's actor act out an event. Until life has come it gives nothing, and the table must. */
  actOut(event: Shapes["event"]): Promise<void> | undefined;
  /** Shows a few words for a moment. */
  notify(text: string): void;
  /** Shows a short text and its buttons, off the pieces, until the next. With none it goes. */
  note(text?: Child, ...buttons: Child[]): void;
  /** Says something to a screen reader. */
  announce(text: string): void;
  sound(sound: Sound): void;
  /** Waits, by the element's pace. It rejects if the game is replaced, which ends `show`. */
  wait(ms: number): Promise<void>;
  /** Runs an animation by the element's pace, unless the person prefers reduced motion. */
  animate(node: Element, keyframes: Keyframe[], ms: number, delayMs?: number): void;
  /** Shows a panel until the person goes on, or not at all with no pace. It rejects as `wait` does. */
  panel(title: string, ...body: Child[]): Promise<void>;
}

export interface Coach<G extends Shapes> {
  /** What to do and why, for a beginner: the first thing that a hint says. */
  sentence(advice: Advice<G>, update: SeatUpdate<G>, language: Language): Child[];
  /** An action, in words or pieces. */
  label(action: string, update: SeatUpdate<G>, language: Language): Child;
  /** What a candidate's worth measures, and the values at the foot and the top of a graph. */
  scale: { label: Words; range: readonly [number, number] };
  /** A candidate's place on that scale, higher being better. */
  worth(candidate: Candidate<G>): number | undefined;
  /** A value on that scale, such as "63%". */
  figure(value: number, language: Language): string;
  /** What the candidates are ranked by, where that is not their worth. */
  ranking?: { label: Words; figure(candidate: Candidate<G>): string | undefined };
  /** Why the engine thinks so, in a few words made from its own figures. */
  reason(candidate: Candidate<G>, update: SeatUpdate<G>, language: Language): string;
}
