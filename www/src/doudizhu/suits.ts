/**
 * Suits mean nothing to the rules, which take a rank's copies in their own order. This swaps suits
 * among the person's cards, so that the very cards that were selected are the ones seen to leave.
 */
export class Suits {
  readonly #shownAs = new Map<string, string>();

  shown(cards: string[]): string[] {
    return cards.map((card) => this.#shownAs.get(card) ?? card);
  }

  /** Makes the cards that the rules took look like those that were `selected`. */
  align(taken: string[], kept: string[], selected: string[]): void {
    const look = (card: string): string => this.#shownAs.get(card) ?? card;
    for (const card of taken.filter((card) => !selected.includes(look(card)))) {
      const twin = kept.find((other) => other[0] === card[0] && selected.includes(look(other)));
      if (!twin) continue;
      const [first, second] = [look(card), look(twin)];
      this.#shownAs.set(card, second).set(twin, first);
    }
  }
}
