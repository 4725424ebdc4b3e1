/** The engine's errors, which are English, put into the other languages by their wording. */

import { errorMessages, errorTerms } from "./error-messages.ts";
import { type Language, say } from "./words.ts";

function pattern(english: string): RegExp {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  const open = literal.replace("{field}", "(?<field>\\w+)").replace(/\{(\w+)\}/g, "(?<$1>.*?)");
  return new RegExp(`^${open}$`, "s");
}

/** Quoted text is the person's own, and stays as it is. */
function translateTerms(value: string, language: Language): string {
  const translate = (text: string) =>
    errorTerms.reduce((all, words) => all.replaceAll(words[0], say(words, language)), text);
  return value.replace(/^[^"]+/, translate);
}

/** A `{field}` is one word. A `{cause}` is another error, and is translated in turn. Unknown wording stays English. */
export function translateError(message: string, language: Language): string {
  for (const words of errorMessages) {
    const match = pattern(words[0]).exec(message);
    if (!match) continue;
    const values = Object.entries(match.groups ?? {}).map(([name, value]) => [
      name,
      (name === "cause" ? translateError : translateTerms)(value, language),
    ]);
    return say(words, language, Object.fromEntries(values));
  }
  return message;
}
