/** The home page's list of saved games, and its results per level. */

import type { GameName } from "../engine/types.ts";
import { GAMES, LEVELS } from "../generated/names.ts";
import { button, type Child, el, fill } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { say, translator } from "../ui/words.ts";
import type { SavedGame } from "../widget/store.ts";
import { messages } from "./home-messages.ts";
import { language, pageUrl, store } from "./shell.ts";

const t = translator(messages, language);
const PAGE = 8;
interface Entry extends SavedGame {
  game: GameName;
  id: string;
}

function results(entries: Entry[]): Child {
  const rows = GAMES.flatMap((game) =>
    LEVELS.map((level) => {
      const own = entries.filter((entry) => entry.game === game && entry.lowest === level);
      const counts = ["win", "loss", "draw"].map(
        (verdict) => own.filter(({ result }) => result === verdict).length,
      );
      const name = `${say(names[game], language)} · ${say(names[level], language)}`;
      return (
        counts.some(Boolean) &&
        el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, counts.join(" – ")))
      );
    }),
  );
  return (
    rows.some(Boolean) &&
    el("table", "results", el("caption", {}, t("results")), el("tbody", {}, ...rows))
  );
}

function listItem(
  { game, id, record, level, result, savedAt }: Entry,
  onChange: () => void,
): HTMLElement {
  const when = new Date(savedAt).toLocaleString(language, {
    dateStyle: "short",
    timeStyle: "short",
  });
  const remove = (): void => {
    if (!confirm(t("sure"))) return;
    store.forgetGame(game, id);
    onChange();
  };
  return el(
    "li",
    {},
    el(
      "div",
      {},
      el("b", {}, `${say(names[game], language)} · ${t(result ?? "unfinished")}`),
      el("p", "muted", `${say(names[level], language)} · ${when}`),
    ),
    el(
      "a",
      { class: "button", href: `${pageUrl("play")}#${record}` },
      t(result ? "replay" : "resume"),
    ),
    button(t("remove"), remove),
  );
}

export function savedSection(): HTMLElement {
  const section = el("section", "box");
  const draw = (shown: number): void => {
    const entries = GAMES.flatMap((game) =>
      store.games(game).map(([id, saved]) => ({ ...saved, game, id })),
    ).filter(({ begun }) => begun);
    entries.sort((a, b) => b.savedAt - a.savedAt);
    section.hidden = entries.length === 0;
    fill(
      section,
      el("h2", {}, t("yourGames")),
      results(entries),
      el(
        "ul",
        "saved",
        ...entries.slice(0, shown).map((entry) => listItem(entry, () => draw(shown))),
      ),
      entries.length > shown &&
        el(
          "div",
          "row",
          button(t("more"), () => draw(shown * 4)),
        ),
    );
  };
  draw(PAGE);
  return section;
}
