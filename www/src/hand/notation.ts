/**
 * Reading the pieces of a diagram, in the order written. It is apart from the engine's notation so
 * that a diagram needs no wasm, and can hold face-down (`_`) and turned (`'`) pieces.
 */

import { codedError, excerpt } from "../engine/error.ts";
import { CARD_BACK, RANKS, SUITS } from "../ui/cards.ts";
import { TILE_BACK } from "../ui/tiles.ts";

export interface Tile {
  code: string;
  turned: boolean;
}

const LONGEST = 1000;
const SUIT_SIGNS: Record<string, string> = { "♠": "s", "♥": "h", "♣": "c", "♦": "d" };
const RANK_SPELLINGS: Record<string, string> = { "10": "T", X: "B", D: "R", 小王: "B", 大王: "R" };

function plain(text: string): string {
  if (text.length > LONGEST) {
    const most = LONGEST;
    throw codedError("diagram-too-long", { most }, `a diagram has at most ${most} characters`);
  }
  return text.normalize("NFKC").replace(/[\s,、\p{Cf}]|\p{Variation_Selector}/gu, "");
}

function checkCopies(kinds: string[], most: (kind: string) => number): void {
  const piece = kinds.find((kind) => kinds.filter((other) => other === kind).length > most(kind));
  if (piece)
    throw codedError("too-many-copies", { piece }, `there are too many copies of "${piece}"`);
}

function notATile(text: string): Error {
  return codedError("unknown-tile", { text }, `"${text}" is not a tile`);
}

export function readTiles(text: string): Tile[] {
  const tiles: Tile[] = [];
  let waiting: Tile[] = [];
  for (const sign of plain(text).toLowerCase().replaceAll("’", "'")) {
    const last = tiles.at(-1);
    if (sign === "_" || /\d/.test(sign)) {
      const tile = { code: sign === "_" ? TILE_BACK : sign, turned: false };
      tiles.push(tile);
      if (sign !== "_") waiting.push(tile);
    } else if (sign === "'" && last) {
      last.turned = true;
    } else if ("mpsz".includes(sign) && waiting.length > 0) {
      for (const tile of waiting) {
        tile.code += sign;
        if (/[089]z/.test(tile.code)) throw notATile(tile.code);
      }
      waiting = [];
    } else {
      throw notATile(sign);
    }
  }
  const digits = waiting.map(({ code }) => code).join("");
  if (digits) throw codedError("no-suit", { text: digits }, `"${digits}" has no suit`);
  return tiles;
}

export function checkTiles(tiles: Tile[]): void {
  const shown = tiles.map(({ code }) => code).filter((code) => code !== TILE_BACK);
  checkCopies(
    shown.filter((code) => code[0] === "0"),
    () => 1,
  );
  checkCopies(
    shown.map((code) => code.replace("0", "5")),
    () => 4,
  );
}

/** A suit may stand before or after its rank. Cards without one take those that are left. */
export function readCards(text: string): string[] {
  const signs =
    plain(text)
      .toUpperCase()
      .match(/10|[小大]王|./gu) ?? [];
  const suitFirst =
    (signs.find((sign) => sign in SUIT_SIGNS || /[2-9TJQKA]|10/.test(sign)) ?? "") in SUIT_SIGNS;
  const cards = signs.flatMap((sign, index) => {
    if (sign in SUIT_SIGNS) return [];
    if (sign === "_") return [CARD_BACK];
    const rank = RANK_SPELLINGS[sign] ?? sign;
    if (!RANKS.includes(rank)) {
      throw codedError(
        "not-a-card",
        { found: sign, text: excerpt(text) },
        `"${sign}" is not a card`,
      );
    }
    const suit = SUIT_SIGNS[signs[index + (suitFirst ? -1 : 1)] ?? ""] ?? "";
    return ["BR".includes(rank) ? rank : rank + suit];
  });
  const shown = cards.filter((card) => card !== CARD_BACK);
  checkCopies(
    shown.map((card) => card.charAt(0)),
    (rank) => ("BR".includes(rank) ? 1 : 4),
  );
  checkCopies(
    shown.filter((card) => card.length > 1),
    () => 1,
  );
  for (const [index, card] of cards.entries()) {
    if (!/^[2-9TJQKA]$/.test(card)) continue;
    cards[index] = card + [...SUITS].find((suit) => !cards.includes(card + suit));
  }
  return cards;
}
