/** How far the lab's mahjong hand is from ready, and which tiles would help it. */

import type { RiichiFunctions, Tile, Ukeire } from "../../riichi/types.ts";
import { type Child, el } from "../../ui/dom.ts";
import { explain } from "../../ui/explain.ts";
import { language } from "../shell.ts";
import { t } from "./messages.ts";

function kinds(accepts: string): HTMLElement {
  const suits = accepts.match(/\d+[mpsz]/g) ?? [];
  return el("div", "accepts", ...suits.map((tiles) => el("qipai-hand", { tiles })));
}

function discardTable(discards: Ukeire[]): HTMLElement {
  const heads = (["discard", "shanten", "unseen", "accepts"] as const).map((key) =>
    el("th", { scope: "col" }, t(key)),
  );
  const rows = discards.map(({ tile, shanten, accepts, count }) => {
    const cells = [el("qipai-hand", { tiles: tile }), shanten, count, kinds(accepts)];
    return el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
  });
  return el(
    "table",
    "discards",
    el("caption", {}, t("discards")),
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, ...rows),
  );
}

/** The tiles of the texts that can be read beside `hand`. The calculator explains the others. */
function readable(engine: RiichiFunctions, hand: string, texts: string[]): string {
  return texts.reduce((visible, text) => {
    try {
      const more = visible + engine.count({ tiles: text }).tiles.join("");
      engine.count({ tiles: hand + more });
      return more;
    } catch {
      return visible;
    }
  }, "");
}

/** The kinds that bring a hand between turns nearer, and how many of them are unseen. */
function helpers(engine: RiichiFunctions, hand: string, visible: string, shanten: number): Child {
  const [held = [], seen = []] = [hand, hand + visible].map(
    (tiles) => engine.count({ tiles }).merged,
  );
  let [accepts, count] = ["", 0];
  for (const [slot, copies] of held.entries()) {
    const tile = `${slot % 10}${"mpsz"[Math.floor(slot / 10)]}`;
    if (slot % 10 === 0 || copies === 4) continue;
    if (engine.shanten({ hand: hand + tile }).shanten >= shanten) continue;
    accepts = accepts.replace(new RegExp(`${tile[1]}$`), "") + tile;
    count += 4 - (seen[slot] ?? 0);
  }
  const label = t(shanten === 0 ? "waits" : "accepts");
  return el(
    "div",
    { class: "helpers", role: "group", "aria-label": label },
    el("b", {}, label),
    kinds(accepts),
    el("span", "muted", t("copies", { n: count })),
  );
}

/** `faceUp` is what has been typed of the melds and indicators, whose tiles cannot be drawn. */
export function analysis(engine: RiichiFunctions, tiles: Tile[], faceUp: string[]): Child[] {
  if (tiles.length === 0) return [];
  const hand = tiles.join("");
  const visible = readable(engine, hand, faceUp);
  try {
    const { shanten } = engine.shanten({ hand });
    const words = shanten > 0 ? t("away", { n: shanten }) : t(shanten ? "complete" : "ready");
    return [
      el("h3", {}, words),
      tiles.length % 3 === 2
        ? discardTable(engine.discards({ hand, visible }).discards)
        : helpers(engine, hand, visible, shanten),
    ];
  } catch (error) {
    // A hand that is still being put together is no mistake.
    const note = el("p", "muted");
    void explain(error, language).then((text) => note.append(text));
    return [note];
  }
}
