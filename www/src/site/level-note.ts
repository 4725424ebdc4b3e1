/** Says under a choice of level that it cannot be had, before a game is dealt, and offers one that can. */

import { weights } from "build:assets";
import { inTime } from "../engine/download.ts";
import type { GameName, Levels } from "../engine/types.ts";
import { button, el, fill } from "../ui/dom.ts";
import { loading } from "../ui/errors/loading.ts";
import { names } from "../ui/names.ts";
import { say, type Words } from "../ui/words.ts";
import { messages } from "../widget/messages.ts";
import { language } from "./shell.ts";

async function canHaveWeights(game: GameName): Promise<boolean> {
  const url = weights[game]();
  if (await globalThis.caches?.match(url).catch(() => undefined)) return true;
  return inTime(fetch(url, { method: "HEAD" })).then(
    ({ ok }) => ok,
    () => false,
  );
}

export function levelNote(
  game: GameName,
  { levels, weighted }: Levels,
  field: HTMLSelectElement,
): HTMLElement {
  const note = el("div", { class: "level-note", role: "status" });
  const other = levels.findLast((level) => !weighted.includes(level));
  const check = async (): Promise<void> => {
    fill(note);
    const level = weighted.find((level) => level === field.value);
    if (!level || !other || (await canHaveWeights(game)) || field.value !== level) return;
    const about = (words: Words, name: Words) =>
      say(words, language, { level: say(name, language) });
    const choose = (): void => {
      field.value = other;
      field.dispatchEvent(new Event("change"));
      field.focus();
    };
    fill(
      note,
      el("p", "bad", about(loading["level-unavailable"], names[level])),
      button(about(messages.playLevel, names[other]), choose),
    );
  };
  field.addEventListener("change", check);
  for (const type of ["online", "offline"]) addEventListener(type, check);
  void check();
  return note;
}
