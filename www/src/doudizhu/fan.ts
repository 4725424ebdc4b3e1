/** The person's hand, fanned out, from which cards are selected by tapping or sweeping. */

import { cardClass, cardName, RANKS, ranksOf, SUITS } from "../ui/cards.ts";
import { el, set } from "../ui/dom.ts";
import { rove, setStop } from "../ui/roving.ts";
import type { Language } from "../ui/words.ts";
import { watchGestures } from "./gestures.ts";
import { cardsFor } from "./selection.ts";

/** On a narrow table, a hand of more cards than this stands in two rows. */
const ROW = 11;

export function highToLow(cards: string[]): string[] {
  const order = ([rank = "", suit = ""]: string) => SUITS.indexOf(suit) - 4 * RANKS.indexOf(rank);
  return cards.toSorted((a, b) => order(a) - order(b));
}

/** What a first tap or sweep is taken to mean, as ranks, and what a swipe up does. */
export interface Intents {
  tapped(rank: string): string;
  swept(ranks: string): string;
  swiped(): void;
}

export class Fan {
  readonly root = el("div", { class: "fan", part: "hand", role: "group", "data-focus": true });
  readonly #language: Language;
  /** Kept by card, so that each slides to its new place. */
  readonly #nodes = new Map<string, HTMLButtonElement>();
  #cards: string[] = [];
  #selected = new Set<string>();
  /** The selection before the gesture under way. */
  #before = this.#selected;

  constructor(
    label: string,
    language: Language,
    private readonly intents?: Intents,
  ) {
    this.#language = language;
    rove(set(this.root, { "aria-label": label }));
    watchGestures(this.root, {
      indexAt: (event) => this.#indexAt(event),
      begin: () => {
        this.#before = this.#selected;
      },
      sweep: (from, to) => {
        const swept = this.#cards.slice(Math.min(from, to), Math.max(from, to) + 1);
        this.select(toggled(this.#before, swept));
      },
      pull: (from, pixels) => {
        if (!intents) return;
        if (this.#selected.size === 0) this.#tap(this.#cards[from] as string);
        set(this.root, { "--pull": `${pixels}px` });
      },
      end: (how) => {
        set(this.root, { "--pull": undefined });
        if (how === "cancelled") this.select(this.#before);
        else if (how === "swiped") intents?.swiped();
        else if (intents && this.#before.size === 0)
          this.select(cardsFor(intents.swept(ranksOf(this.selected)), this.selected));
      },
    });
  }

  get cards(): string[] {
    return this.#cards;
  }

  get selected(): string[] {
    return this.#cards.filter((card) => this.#selected.has(card));
  }

  node(card: string): HTMLButtonElement | undefined {
    return this.#nodes.get(card);
  }

  select(cards: Iterable<string>): void {
    this.#selected = new Set(cards);
    for (const [card, node] of this.#nodes) set(node, { "aria-pressed": this.#selected.has(card) });
  }

  draw(cards: string[]): void {
    this.#cards = highToLow(cards);
    for (const [card, node] of this.#nodes) {
      if (cards.includes(card)) continue;
      node.remove();
      this.#nodes.delete(card);
    }
    const count = cards.length;
    const upper = count > ROW ? Math.floor(count / 2) : 0;
    for (const [index, card] of this.#cards.entries()) {
      const node = this.#nodes.get(card) ?? this.#create(card);
      const isUpper = index < upper;
      set(node, {
        "--from-middle": index - (count - 1) / 2,
        "--row": Number(isUpper),
        "--from-row-middle": isUpper ? index - (upper - 1) / 2 : index - (upper + count - 1) / 2,
      });
      if (this.root.children[index] !== node)
        this.root.insertBefore(node, this.root.children[index] ?? null);
    }
    set(this.root, {
      "--gaps": Math.max(count - 1, 1),
      "--row-gaps": Math.max(count - upper - 1, 1),
    });
    setStop(this.root);
    this.select(this.selected);
  }

  #create(card: string): HTMLButtonElement {
    const node = el("button", {
      type: "button",
      class: cardClass(card),
      part: "card",
      "aria-label": cardName(card, this.#language),
      onclick: () => this.#tap(card),
    });
    this.#nodes.set(card, node);
    return node;
  }

  /** A touch keeps its first target, so the card is found by where the pointer is now. */
  #indexAt({ clientX, clientY }: PointerEvent): number {
    const node = (this.root.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    return this.#cards.findIndex((card) => this.#nodes.get(card) === node);
  }

  #tap(card: string): void {
    const ranks = this.#selected.size === 0 && this.intents?.tapped(ranksOf([card]));
    const others = this.#cards.filter((other) => other !== card).reverse();
    this.select(ranks ? cardsFor(ranks, [card, ...others]) : toggled(this.#selected, [card]));
  }
}

function toggled(selected: Set<string>, cards: string[]): Set<string> {
  const next = new Set(selected);
  for (const card of cards) if (!next.delete(card)) next.add(card);
  return next;
}
