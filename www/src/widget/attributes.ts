/** Reading `<qipai-game>`'s attributes, with errors that name the attribute and the offending text. */

import { messageOf } from "../engine/download.ts";
import { checkGame } from "../engine/names.ts";
import type { GameName, Level } from "../engine/types.ts";
import { languageOf } from "../ui/words.ts";

/** Changing one of these starts the game over. */
export const STARTING = ["game", "seed", "rules", "position", "record"] as const;
/** These apply in place. */
export const IN_PLACE = [
  "level",
  "seat",
  "step",
  "lang",
  "storage",
  "pace",
  "sound",
  "theme",
  "share",
] as const;

const SLOWEST = 100;

function named<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Error(`${name}: ${messageOf(error)}`);
  }
}

function quoted(text: string): string {
  return `"${text.length > 48 ? `${text.slice(0, 48)}…` : text}"`;
}

/** An attribute as a plain keyboard would have typed it. An empty one counts as left out. */
export function tidy(element: Element, name: string): string | undefined {
  return element.getAttribute(name)?.normalize("NFKC").trim() || undefined;
}

function word<Word extends string>(element: Element, name: string, words: readonly Word[]) {
  const text = tidy(element, name);
  const found = words.find((word) => word === text?.toLowerCase());
  if (text && !found) throw new Error(`${name}: ${quoted(text)} is not one of ${words.join(", ")}`);
  return found;
}

export function readGame(element: Element): GameName {
  const text = tidy(element, "game");
  if (!text) throw new Error("game: it is missing, and must be doudizhu, riichi or gomoku");
  return named("game", () => checkGame(text.toLowerCase()));
}

export function readJson(element: Element, name: "rules" | "position"): object | undefined {
  const text = tidy(element, name);
  try {
    return text && JSON.parse(text);
  } catch {
    throw new Error(`${name}: ${quoted(text ?? "")} is not JSON`);
  }
}

export function readIndex(
  element: Element,
  name: "seat" | "step",
  last: number,
): number | undefined {
  const text = tidy(element, name);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= last) return Number(text);
  throw new Error(`${name}: ${quoted(text)} is not a whole number from 0 to ${last}`);
}

export function readLevel(element: Element, levels: readonly Level[]): Level | undefined {
  return word(element, "level", levels);
}

export function readPace(element: Element): number {
  const text = tidy(element, "pace") ?? "1";
  const pace = Number(text);
  if (pace >= 0 && pace <= SLOWEST) return pace;
  throw new Error(`pace: ${quoted(text)} is not a number from 0 to ${SLOWEST}`);
}

export function readSound(element: Element): boolean {
  return word(element, "sound", ["on", "off"]) === "on";
}

export function readTheme(element: Element): string {
  return word(element, "theme", ["auto", "light", "dark"]) ?? "auto";
}

export function checkLanguage(element: Element): void {
  const text = tidy(element, "lang");
  if (text && !languageOf(text)) throw new Error(`lang: ${quoted(text)} is not en, zh-CN or ja`);
}
