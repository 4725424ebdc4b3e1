/** The engine's errors, which are English, put into the other languages by their wording. */

import { errorMessages } from "./error-messages.ts";
import { type Language, say } from "./words.ts";

function pattern(english: string): RegExp {
  const literal = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  const open = literal.replace("{field}", "(?<field>\\w+)").replace(/\{(\w+)\}/g, "(?<$1>.*?)");
  return new RegExp(`^${open}$`, "s");
}

/** A `{field}` is one word. A `{cause}` is another error, and is translated in turn. Unknown wording stays English. */
export function translateError(message: string, language: Language): string {
  for (const words of errorMessages) {
    const match = pattern(words[0]).exec(message);
    if (!match) continue;
    const { cause, ...values } = match.groups ?? {};
    return say(words, language, { ...values, cause: translateError(cause ?? "", language) });
  }
  return message;
}
