import type { Shapes } from "../engine/types.ts";
import type { Host } from "../widget/contract.ts";

/**
 * Suits mean nothing to the rules, which take a rank's copies in their own order. This swaps suits
 * among the person's cards, so that the very cards that were selected are the ones seen to leave.
 * The host's memo says how each swapped card looks.
 */
export class Suits {
  constructor(private readonly host: Pick<Host<Shapes>, "memo" | "remember">) {}

  shown(cards: string[]): string[] {
    return cards.map((card) => this.#look(card));
  }

  /** Makes the cards that the rules took look like those that were `selected`. */
  align(taken: string[], kept: string[], selected: string[]): void {
    const isSelected = (card: string): boolean => selected.includes(this.#look(card));
    for (const card of taken.filter((card) => !isSelected(card))) {
      const twin = kept.find((other) => other[0] === card[0] && isSelected(other));
      if (!twin) continue;
      this.host.remember({
        ...this.host.memo(),
        [card]: this.#look(twin),
        [twin]: this.#look(card),
      });
    }
  }

  #look(card: string): string {
    return this.host.memo()[card] ?? card;
  }
}
