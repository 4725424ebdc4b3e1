/** The lab's score calculator, for the hand above it. */

import type {
  MeldType,
  RiichiFunctions,
  Score,
  ScoreArgument,
  Tile,
  Wind,
} from "../../riichi/types.ts";
import { limitNames, yakuNames } from "../../riichi/yaku.ts";
import { button, type Child, checkbox, el, fill, select, set } from "../../ui/dom.ts";
import { tileName } from "../../ui/tiles.ts";
import { say } from "../../ui/words.ts";
import { labelled, textInput } from "../fields.ts";
import { errorLine, language } from "../shell.ts";
import { t } from "./messages.ts";

const MELDS = ["chi", "pon", "daiminkan", "kakan", "ankan"] as const;
const FLAGS = ["tsumo", "ippatsu", "rinshan", "chankan", "last", "first"] as const;
const WINDS = [..."ESWN"].map(
  (wind, index) => [wind, tileName(`${index + 1}z`, language)] as const,
);

function report({ han, fu, points, limit, shares, yaku }: Score): Child[] {
  const facts = [
    t("hanFu", { han, fu }),
    limit && say(limitNames[limit], language),
    shares &&
      t(shares.dealer === null ? "fromEach" : "fromDealer", {
        ...shares,
        dealer: shares.dealer ?? 0,
      }),
  ];
  const rows = yaku.map(({ id, han }) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, say(yakuNames[id], language)),
      el("td", {}, t("han", { han })),
    ),
  );
  return [
    el("p", "points", t("points", { points: points.toLocaleString(language) })),
    el("p", "muted", facts.filter(Boolean).join(" · ")),
    el("table", "results", el("tbody", {}, ...rows)),
  ];
}

/** `onChange` is told when the melds or the indicators may have changed. */
export function scoreCalculator(onChange: () => void) {
  const [error, showError] = errorLine();
  const result = el("div", { class: "column", role: "status" });
  const melds = new Set<{ type: MeldType; tiles: string }>();
  const conditions: Partial<ScoreArgument> = { seat: "S", round: "E" };
  let current: { engine: RiichiFunctions; tiles: Tile[] } | undefined;

  function calculate(): void {
    if (!current) return;
    const { engine, tiles } = current;
    const holdsWin = tiles.length % 3 === 2 && !conditions.win?.trim();
    const hand = (holdsWin ? tiles.slice(0, -1) : tiles).join("");
    const win = holdsWin ? tiles.at(-1) : conditions.win?.trim();
    try {
      const isAsked = win && (!holdsWin || engine.shanten({ hand: hand + win }).shanten < 0);
      const given = [...melds].filter((meld) => meld.tiles.trim());
      fill(
        result,
        ...(isAsked
          ? report(engine.score({ ...conditions, hand, win, melds: given }))
          : [el("p", "muted", t("needsHand"))]),
      );
      showError();
    } catch (cause) {
      fill(result);
      showError(cause);
    }
  }

  const change = (changes: Partial<ScoreArgument>): void => {
    Object.assign(conditions, changes);
    calculate();
    onChange();
  };
  const text = (key: "win" | "dora" | "ura", placeholder?: string): HTMLElement => {
    const input = textInput({ placeholder, oninput: () => change({ [key]: input.value }) });
    return labelled(t(key), input);
  };
  const wind = (key: "seat" | "round"): HTMLElement =>
    labelled(
      t(key),
      select(WINDS, conditions[key] ?? "", (chosen) => change({ [key]: chosen as Wind })),
    );
  const riichi = select(
    (["noRiichi", "riichi", "doubleRiichi"] as const).map((key, index) => [`${index}`, t(key)]),
    "0",
    (chosen) => change({ riichi: Number(chosen) as 0 | 1 | 2 }),
  );

  const meldRows = el("div", "column");
  function addMeld(): void {
    const meld = { type: "chi" as MeldType, tiles: "" };
    const edit = (changes: Partial<typeof meld>): void => {
      Object.assign(meld, changes);
      change({});
    };
    const type = select(
      MELDS.map((key) => [key, t(key)]),
      meld.type,
      (chosen) => edit({ type: chosen as MeldType }),
    );
    const tiles = textInput({
      "aria-label": t("meldTiles"),
      placeholder: "123m",
      oninput: () => edit({ tiles: tiles.value }),
    });
    const remove = button(t("remove"), () => {
      melds.delete(meld);
      row.remove();
      change({});
    });
    const row = el("div", "row", set(type, { "aria-label": t("meld") }), tiles, remove);
    melds.add(meld);
    meldRows.append(row);
    tiles.focus();
  }

  const root = el(
    "div",
    "column",
    el("h3", {}, t("score")),
    el(
      "div",
      "fields",
      text("win", t("lastTile")),
      labelled(t("riichi"), riichi),
      wind("seat"),
      wind("round"),
      text("dora"),
      text("ura"),
    ),
    el(
      "div",
      "switches",
      ...FLAGS.map((flag) => checkbox(t(flag), false, (on) => change({ [flag]: on }))),
    ),
    meldRows,
    el("div", "row", button(t("addMeld"), addMeld)),
    error,
    result,
  );
  const update = (engine: RiichiFunctions, tiles: Tile[]): void => {
    current = { engine, tiles };
    calculate();
  };
  /** What has been typed of the tiles that lie face up. */
  const faceUp = (): string[] => [...[...melds].map(({ tiles }) => tiles), conditions.dora ?? ""];
  return { root, update, faceUp };
}
