/** The home page's list of saved games, its results per level, and opening a record. */

import { GAMES } from "../engine/download.ts";
import type { GameName } from "../engine/types.ts";
import { button, type Child, el, fill } from "../ui/dom.ts";
import { names } from "../ui/names.ts";
import { say, translator } from "../ui/words.ts";
import { rulesOf } from "../widget/engines.ts";
import type { SavedGame } from "../widget/store.ts";
import { messages } from "./home-messages.ts";
import { errorLine, language, pageUrl, store } from "./shell.ts";

const t = translator(messages, language);
const LEVELS = ["novice", "casual", "strong", "master"] as const;
const PAGE = 8;
/** A record's own limit, with room for the rest of a link. */
const LARGEST_FILE = 110_000;

interface Entry extends SavedGame {
  game: GameName;
  id: string;
}

function results(entries: Entry[]): Child {
  const rows = GAMES.flatMap((game) =>
    LEVELS.map((level) => {
      const own = entries.filter((entry) => entry.game === game && entry.level === level);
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
    );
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

/** The page for a link, a record or a list of moves, once the engine has accepted it. */
async function addressOf(typed: string): Promise<string> {
  const text = typed.slice(typed.indexOf("#") + 1).trim();
  if (!/^q\d+\./.test(text)) {
    (await rulesOf("gomoku")).status({ moves: text, size: 20 });
    const isLarge = /[p-t]|1[6-9]|20/i.test(text.normalize("NFKC"));
    return pageUrl("analyse", { moves: text, size: isLarge ? "20" : "15" });
  }
  const game = GAMES.find((name) => name === text.split(".")[1]) ?? GAMES[0];
  return `${pageUrl("play")}#${(await rulesOf(game)).view({ record: text }).record}`;
}

export function openSection(): HTMLElement {
  const [error, showError] = errorLine();
  const open = (read: () => Promise<string>): Promise<void> =>
    read()
      .then(addressOf)
      .then((address) => location.assign(address), showError);
  const text = el("input", {
    type: "text",
    required: true,
    placeholder: t("paste"),
    "aria-label": t("paste"),
  });
  const readFile = async (): Promise<string> => {
    const [file] = picker.files ?? [];
    if (file && file.size > LARGEST_FILE)
      throw new Error(`a file has at most ${LARGEST_FILE} bytes`);
    return file?.text() ?? "";
  };
  const picker = el("input", {
    type: "file",
    hidden: true,
    onchange: () => picker.files?.length && open(readFile),
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void open(async () => text.value);
  };
  return el(
    "section",
    "box",
    el("h2", {}, t("openTitle")),
    el(
      "form",
      { class: "row", onsubmit },
      text,
      el("button", {}, t("open")),
      button(t("file"), () => picker.click()),
      picker,
    ),
    error,
  );
}
