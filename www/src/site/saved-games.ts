/** The home page's list of saved games, and its results per level. */

import { GAMES, LEVELS } from "../generated/names.ts";
import { button, type Child, checkbox, el, fill, set } from "../ui/dom.ts";
import { names, strengthName } from "../ui/names.ts";
import { playerName } from "../ui/player-name.ts";
import { saveFile } from "../ui/save-file.ts";
import { say, translator } from "../ui/words.ts";
import { writeLink } from "../widget/link.ts";
import { type Entry, VERDICTS } from "../widget/saved-game.ts";
import type { Saves } from "../widget/saves.ts";
import type { Tally } from "../widget/tallies.ts";
import { exportAll, importAll } from "./backup.ts";
import { filePicker } from "./file-picker.ts";
import { messages } from "./home-messages.ts";
import { type Overview, overviewOf } from "./overview.ts";
import { askToPersist } from "./persist.ts";
import { language, pageUrl } from "./shell.ts";

const t = translator(messages, language);
const FIRST_SHOWN = 8;
const TIME = new Intl.DateTimeFormat(language, { dateStyle: "short", timeStyle: "short" });

/** It names the save, not a position, so it stays right however long the page is open. */
export function savedUrl({ game, id }: Entry): string {
  return pageUrl("play", { game, saved: id });
}

function resultsTable(tallies: Tally[]): Child {
  const rows = GAMES.flatMap((game) =>
    LEVELS.map((level) => {
      const own = tallies.filter((tally) => tally.game === game && tally.level === level);
      const counts = VERDICTS.map((it) => own.find(({ verdict }) => verdict === it)?.count ?? 0);
      const name = `${say(names[game], language)} · ${say(names[level], language)}`;
      return (
        own.length > 0 &&
        el("tr", {}, el("th", { scope: "row" }, name), el("td", {}, counts.join(" – ")))
      );
    }),
  );
  return (
    tallies.length > 0 &&
    el("table", "results", el("caption", {}, t("results")), el("tbody", {}, ...rows))
  );
}

export class SavedGames {
  readonly root: HTMLElement;
  overview: Overview;
  readonly #saves: Saves;
  readonly #list = el("div", "column");
  readonly #status = el("p", { class: "error", role: "status" });
  readonly #export = button(t("export"), () => this.#exportAll());
  readonly #deleteSelected = button(t("removeSelected"), () => this.#delete(this.#chosen));
  readonly #watchers: ((overview: Overview) => Promise<void>)[] = [];
  readonly #selected = new Set<string>();
  #shown: Entry[] = [];
  #most = FIRST_SHOWN;

  constructor(saves: Saves) {
    this.#saves = saves;
    this.overview = overviewOf(saves);
    const picker = filePicker(t("import"), (file) => this.import(file));
    this.root = el(
      "section",
      "box",
      el("h2", {}, t("yourGames")),
      this.#list,
      el("div", "row saved-tools", el("p", "muted", t("keptHere")), this.#export, ...picker),
      this.#status,
    );
    this.watch(() => this.#draw());
    // Another tab may have played or deleted.
    addEventListener("storage", () => document.hidden || this.#refresh());
    document.addEventListener("visibilitychange", () => document.hidden || this.#refresh());
  }

  /** Runs `draw` now, and whenever the saved games may have changed. */
  watch(draw: (overview: Overview) => Promise<void>): void {
    this.#watchers.push(draw);
    void draw(this.overview);
  }

  async import(file: Blob): Promise<void> {
    fill(set(this.#status, { class: "error" }), t("importing"));
    const imported = await importAll(this.#saves, file);
    askToPersist();
    await this.#refresh();
    if ("problem" in imported) {
      this.#showProblem(t(imported.problem));
      return;
    }
    const { added, damaged } = imported;
    fill(
      this.#status,
      t("imported", { n: added }),
      damaged > 0 && ` ${t("skipped", { n: damaged })}`,
    );
  }

  get #chosen(): Entry[] {
    return this.#shown.filter(({ id }) => this.#selected.has(id));
  }

  async #refresh(): Promise<void> {
    this.overview = overviewOf(this.#saves);
    await Promise.all(this.#watchers.map((draw) => draw(this.overview)));
  }

  async #exportAll(): Promise<void> {
    const day = new Date().toISOString().slice(0, 10);
    const backup = await exportAll(this.#saves);
    if (backup) saveFile(`qipai-${day}.json`, backup);
    else this.#showProblem(t("unreadableGames"));
  }

  #showProblem(text: string): void {
    fill(set(this.#status, { class: "error bad" }), text);
  }

  /** Deletes these games, or all, once the person has confirmed it. */
  async #delete(entries?: Entry[]): Promise<void> {
    const n = entries?.length ?? 0;
    if (!confirm(t(!entries ? "sureOfAll" : n > 1 ? "sureOfMany" : "sure", { n }))) return;
    await this.#saves.delete(entries);
    await this.#refresh();
  }

  async #draw(): Promise<void> {
    const most = this.#most;
    const [tallies, entries, isUnreadable] = await Promise.all([
      this.overview.tallies,
      this.#saves.latest(most + 1),
      this.#saves.isUnreadable(),
    ]);
    if (isUnreadable) this.#showProblem(t("unreadableGames"));
    this.#shown = entries.slice(0, most);
    const more = (): void => {
      this.#most = most * 4;
      void this.#draw();
    };
    const selectShown = checkbox(t("selectShown"), false, (on) => {
      for (const box of this.#list.querySelectorAll("input")) box.checked = on;
      this.#select(this.#shown, on);
    });
    this.#export.disabled = entries.length + tallies.length === 0;
    this.#deleteSelected.disabled = this.#chosen.length === 0;
    fill(
      this.#list,
      resultsTable(tallies),
      entries.length > 0 && el("ul", "saved", ...this.#shown.map((entry) => this.#item(entry))),
      entries.length > most && el("div", "row", button(t("more"), more)),
      entries.length > 1 &&
        el(
          "div",
          "row saved-tools",
          selectShown,
          this.#deleteSelected,
          button(t("removeAll"), () => this.#delete()),
        ),
    );
  }

  #select(entries: Entry[], on: boolean): void {
    for (const { id } of entries) this.#selected[on ? "add" : "delete"](id);
    this.#deleteSelected.disabled = this.#chosen.length === 0;
  }

  #item(entry: Entry): HTMLElement {
    const { game, id, level, result, practice, savedAt, step } = entry;
    const players = (entry.names ?? []).flatMap((name) => playerName(name) ?? []).join(", ");
    // Nobody here has played in a record that is still as it was opened.
    const isOpened = entry.setup === entry.record && (result || step !== undefined);
    const tag = entry.withFriends ? "friends" : isOpened ? "opened" : "practice";
    const facts = [
      players || (!isOpened && strengthName(entry.skill ?? level, language)),
      TIME.format(savedAt),
    ];
    const title = `${say(names[game], language)} · ${t(result ?? "unfinished")}`;
    const box = checkbox("", this.#selected.has(id), (on) => this.#select([entry], on));
    box.append(el("span", "unseen", `${t("select")}: ${title}`));
    return el(
      "li",
      {},
      box,
      el(
        "div",
        {},
        el("b", {}, title),
        " ",
        practice && el("span", "practice", t(tag)),
        el("p", "muted", facts.filter(Boolean).join(" · ")),
      ),
      el(
        "a",
        { class: "button", href: savedUrl(entry) },
        t(result || step !== undefined ? "replay" : "resume"),
      ),
      game === "gomoku" &&
        el(
          "a",
          {
            class: "button",
            href: writeLink(pageUrl("analyse"), { record: entry.record, names: entry.names }),
          },
          t("toBoard"),
        ),
      button(t("remove"), () => this.#delete([entry])),
    );
  }
}
