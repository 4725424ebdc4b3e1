/** The person's hand, fanned out, from which cards are selected by tapping or dragging. */

import { cardClass, cardName, RANKS, SUITS } from "../ui/cards.ts";
import { el, set } from "../ui/dom.ts";
import { rove, setStop } from "../ui/roving.ts";
import type { Language } from "../ui/words.ts";

/** On a narrow table, a hand of more cards than this stands in two rows. */
const ROW = 11;

export function highToLow(cards: string[]): string[] {
  const order = ([rank = "", suit = ""]: string) => SUITS.indexOf(suit) - 4 * RANKS.indexOf(rank);
  return cards.toSorted((a, b) => order(a) - order(b));
}

export class Fan {
  readonly root = el("div", { class: "fan", part: "hand", role: "group", "data-focus": true });
  readonly #language: Language;
  /** Kept by card, so that each slides to its new place. */
  readonly #nodes = new Map<string, HTMLButtonElement>();
  #cards: string[] = [];
  #selected = new Set<string>();
  #drag: { from: number; before: Set<string> } | undefined;

  constructor(label: string, language: Language) {
    this.#language = language;
    rove(this.root);
    const release = (): void => {
      this.#drag = undefined;
    };
    set(this.root, {
      "aria-label": label,
      onpointerdown: (event: PointerEvent) => {
        const from = this.#indexAt(event);
        this.#drag = from < 0 ? undefined : { from, before: this.#selected };
      },
      onpointermove: (event: PointerEvent) => (event.buttons ? this.#dragTo(event) : release()),
      onpointerup: release,
      onpointercancel: () => {
        if (this.#drag) this.select(this.#drag.before);
        release();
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
      onclick: () => this.select(toggled(this.#selected, [card])),
    });
    this.#nodes.set(card, node);
    return node;
  }

  /** A touch keeps its first target, so the card is found by where the pointer is now. */
  #indexAt({ clientX, clientY }: PointerEvent): number {
    const node = (this.root.getRootNode() as ShadowRoot).elementFromPoint(clientX, clientY);
    return this.#cards.findIndex((card) => this.#nodes.get(card) === node);
  }

  #dragTo(event: PointerEvent): void {
    const to = this.#drag ? this.#indexAt(event) : -1;
    if (!this.#drag || to < 0) return;
    const { from, before } = this.#drag;
    // One card alone is left to the click that follows.
    const swept = to === from ? [] : this.#cards.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.select(toggled(before, swept));
  }
}

function toggled(selected: Set<string>, cards: string[]): Set<string> {
  const next = new Set(selected);
  for (const card of cards) if (!next.delete(card)) next.add(card);
  return next;
}
