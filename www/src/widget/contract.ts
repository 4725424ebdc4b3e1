/** What a game's folder gives the widget, and what the widget gives its table in return. */

import type { Candidate, Shapes, State } from "../engine/types.ts";
import type { Child } from "../ui/dom.ts";
import type { Sound } from "../ui/sounds.ts";
import type { Language, Words } from "../ui/words.ts";

/** One of a game's rule options, as a menu offers it. */
export interface Choice {
  key: string;
  label: Words;
  /** The default comes first, unless `initial` names another. */
  values: readonly (readonly [value: string | number | boolean, label: Words])[];
  initial?: string | number | boolean;
}

/** A setting of the table that is on or off. It starts off. */
export interface Switch {
  key: string;
  label: Words;
}

export interface Move {
  seat: number;
  action: string;
}

export type Verdict = "win" | "loss" | "draw";

export interface GameModule<G extends Shapes> {
  styles(): string[];
  choices: readonly Choice[];
  /** Those that the menu offers. A table may draw more of its own. */
  switches: readonly Switch[];
  /** The buttons that the frame's bar has for this game, beside the menu. */
  tools: readonly ("hint" | "undo")[];
  /** Whether a seat holds pieces that a replay can reveal. */
  hasHiddenHands: boolean;
  /** Whether a bot's move shows in the `events` that followed. If not, it is never announced. */
  isPublic?(move: Move, events: G["event"][]): boolean;
  createTable(host: Host<G>): Table<G>;
  /** What each seat adds to its total. */
  points(outcome: G["outcome"]): number[];
  /** How the game went for the person in `seat`. */
  verdict(outcome: G["outcome"], seat: number): Verdict;
  /** The rules for the game after one with these. */
  nextRules?(rules: State<G>["rules"]): State<G>["rules"];
  /** Words for hints and reviews, loaded when the first is asked for. */
  coach(): Promise<{ coach: Coach<G> }>;
}

export interface Scene<G extends Shapes> {
  /**
   * `events` holds what has just happened, for the table to act out, and is empty when it is only
   * to draw. `legal` is empty unless the person may act now.
   */
  state: State<G>;
  /** Whether this is the first sight of a new game. */
  dealt: boolean;
  /** Whether a finished game is being looked through. */
  replaying: boolean;
  /** Every seat's view, when a replay shows the hidden hands. */
  revealed?: G["view"][];
}

export interface Table<G extends Shapes> {
  readonly root: HTMLElement;
  /** Draws a scene. With no events it must be drawn before the first `await`. */
  show(scene: Scene<G>): Promise<void>;
  /** How long a bot should seem to think before the step that led to `state`, in milliseconds. */
  pause(state: State<G>): number;
  /** Points out an action that a hint advises, until the next step is shown. */
  suggest(action: string): void;
  /** What the panel says at the end. A compact one keeps to an edge, off the pieces. */
  result(
    state: State<G>,
    outcome: G["outcome"],
  ): { title: string; body: Child[]; compact?: boolean };
}

export interface Host<G extends Shapes> {
  readonly language: Language;
  /** Each seat's total over the games so far, this one included once it is over. */
  totals(): number[];
  isOn(key: string): boolean;
  /** Sets a switch, and has the table drawn again. */
  turn(key: string, on: boolean): void;
  /** Takes the person's action, or gives the reason why the rules refuse it. */
  play(action: string): G["refusal"] | null;
  hint(): void;
  /** Shows a few words for a moment. */
  notify(text: string): void;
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
  /** An action, in words or pieces. */
  label(action: string, state: State<G>, language: Language): Child;
  /** What a candidate's worth measures, and the values at the foot and the top of a graph. */
  scale: { label: Words; range: readonly [number, number] };
  /** A review takes a smaller loss of worth than this for the engine's own error. */
  leastCost: number;
  /** A candidate's place on that scale, higher being better. A review leaves out decisions that have none. */
  worth(candidate: Candidate<G>): number | undefined;
  /** A value on that scale, such as "63%". */
  figure(value: number, language: Language): string;
  /** Why the engine thinks so, in a few words made from its own figures. */
  reason(candidate: Candidate<G>, state: State<G>, language: Language): string;
  /** Other file formats that a game can be saved in. */
  exports?: { label: string; extension: string; write(record: string): Promise<string> }[];
}
