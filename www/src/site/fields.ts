/** Labelled fields for the site's forms. */

import { type Attributes, type Child, el } from "../ui/dom.ts";

export function textInput(attributes: Attributes = {}): HTMLInputElement {
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  return el("input", { type: "text", ...plain, ...attributes });
}

export function labelled(label: string, control: Child): HTMLLabelElement {
  return el("label", "stack", el("span", "muted", label), control);
}
