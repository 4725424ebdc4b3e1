import type { Choice } from "./choice.ts";
import { el, select } from "./dom.ts";
import { type Language, say } from "./words.ts";

/** A field for each choice, which writes what is chosen into `rules`. */
export function ruleFields(
  choices: readonly Choice[],
  rules: Record<string, unknown>,
  language: Language,
  onChange?: () => void,
): HTMLElement[] {
  return choices.map(({ key, label, values, initial }) => {
    const options = values.map(
      ([value, words]) => [JSON.stringify(value), say(words, language)] as const,
    );
    const field = select(options, JSON.stringify(rules[key] ?? initial), (value) => {
      rules[key] = JSON.parse(value);
      onChange?.();
    });
    return el("label", "field", el("span", {}, say(label, language)), field);
  });
}
