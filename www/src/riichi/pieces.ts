/** Tiles, melds and rivers, as the table and its panels draw them. */

import { type Child, el, fill, set } from "../ui/dom.ts";
import { TILE_BACK, tile, tileName } from "../ui/tiles.ts";
import type { Language } from "../ui/words.ts";
import { seatName, type Viewer } from "./seats.ts";
import type { Discard, Meld, Tile } from "./types.ts";

/** How tiles are drawn and named at the moment. */
export interface DrawContext extends Viewer {
  language: Language;
  /** The kinds that are dora. */
  dora: Tile[];
  /** Whether tiles bear an index, for those who cannot read the characters. */
  labels: boolean;
}

const HONOUR_INDICES = ["E", "S", "W", "N", "Wh", "G", "R"];

/** A red five's kind is the plain five. */
export function kindOf(code: Tile): Tile {
  return code.replace("0", "5") as Tile;
}

/** A tile, face up. `notes` go into its name. */
export function piece(code: Tile, context: DrawContext, ...notes: (string | false)[]): HTMLElement {
  const kind = kindOf(code);
  const isDora = context.dora.includes(kind) || code !== kind;
  const name = [tileName(code, context.language), isDora && context.t("dora"), ...notes];
  return set(tile(code, context.language), {
    "aria-label": name.filter(Boolean).join(", "),
    "data-kind": kind,
    "data-dora": isDora,
    "data-index":
      context.labels && (kind[1] === "z" ? HONOUR_INDICES[Number(kind[0]) - 1] : kind[0]),
  });
}

export function back(context: DrawContext): HTMLElement {
  return tile(TILE_BACK, context.language);
}

export function row(...children: Child[]): HTMLElement {
  return el("span", "tiles", ...children);
}

/** Indicators are not dora themselves, so they go without the glow. */
export function indicators(tiles: Tile[], context: DrawContext): HTMLElement[] {
  return tiles.map((code) => set(piece(code, { ...context, dora: [] }), { "data-dora": false }));
}

export function callOf({ type }: Meld): "chi" | "pon" | "kan" {
  return type === "chi" || type === "pon" ? type : "kan";
}

/** The called tile lies sideways, on the side of its discarder, or the left if none is known. */
export function meld(laid: Meld, seat: number, context: DrawContext): HTMLElement {
  const { type, from } = laid;
  const tiles = laid.tiles.map((code) => piece(code, context));
  if (type === "ankan") {
    // The two that stay face up are the last, where a red five is.
    tiles.splice(0, 2, back(context));
    tiles.push(back(context));
  } else {
    const turned = tiles.splice(type === "daiminkan" ? 3 : 2).reverse();
    const place = from === null ? 0 : ([0, tiles.length, 1, 0][(from - seat + 4) % 4] ?? 0);
    tiles.splice(place, 0, el("span", "turned", ...turned));
  }
  const source = from === null ? "" : ` ${context.t("from", { seat: seatName(from, context) })}`;
  return set(row(...tiles), { role: "group", "aria-label": context.t(callOf(laid)) + source });
}

/** The newest meld is on the left, as at a table. */
export function melds(all: Meld[], seat: number, context: DrawContext): HTMLElement {
  return el("span", "melds", ...all.map((laid) => meld(laid, seat, context)).reverse());
}

/** Rows of six, the third as long as it needs to be. */
export function river(discards: Discard[], offered: boolean, context: DrawContext): HTMLElement[] {
  const { t } = context;
  const slots = discards.map(({ tile, drawn, riichi, called }, index) => {
    const notes = [riichi && t("riichi"), drawn && t("tsumogiri"), called && t("called")];
    const marks = {
      turned: riichi,
      drawn,
      called,
      offer: offered && index + 1 === discards.length,
    };
    const classes = Object.entries(marks).flatMap(([name, holds]) => (holds ? name : []));
    return el("span", classes.join(" "), piece(tile, context, ...notes));
  });
  return [slots.slice(0, 6), slots.slice(6, 12), slots.slice(12)].map((line) => row(...line));
}

const drawnFrom = new WeakMap<Element, string>();

/** Fills a node anew only if `source` has changed, which spares its focus and its animations. */
export function refill(node: Element, source: unknown, draw: () => Child[]): void {
  const text = JSON.stringify(source);
  if (drawnFrom.get(node) === text) return;
  drawnFrom.set(node, text);
  fill(node, ...draw());
}
