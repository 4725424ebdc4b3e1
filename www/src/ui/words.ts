/** Message tables. Each module keeps its own, so a page downloads only the words that it shows. */

export const LANGUAGES = ["en", "zh-CN", "ja"] as const;
export type Language = (typeof LANGUAGES)[number];

/** One message in every language. `{name}` stands for a value. */
export type Words = readonly [en: string, zh: string, ja: string];
export type Values = Record<string, string | number>;
export type Messages = Record<string, Words>;
export type Translate<Table> = (key: keyof Table, values?: Values) => string;

export function say(words: Words, language: Language, values: Values = {}): string {
  const text = words[LANGUAGES.indexOf(language)] ?? words[0];
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name] ?? ""));
}

export function translator<Table extends Messages>(
  table: Table,
  language: Language,
): Translate<Table> {
  return (key, values) => say(table[key] as Words, language, values);
}

/** The language that a tag such as `zh-Hans` or `ja-JP` belongs to. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const primary = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language.slice(0, 2) === primary);
}

/** The element's own language, then the page's, then the browser's, then English. */
export function languageAt(element: Element): Language {
  for (let node: Element | undefined = element; node; ) {
    const found = languageOf(node.getAttribute("lang"));
    if (found) return found;
    // `instanceof` would not know the nodes of another window.
    node = node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host;
  }
  return navigator.languages.map(languageOf).find(Boolean) ?? "en";
}

/** A number with its sign, as a change of score. */
export function signed(points: number): string {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
