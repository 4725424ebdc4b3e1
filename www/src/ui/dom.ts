/** Building nodes. Text only ever becomes text nodes, and no style is inline, which suits any CSP. */

export type Child = Node | string | number | false | null | undefined;
type Listener = (event: never) => void;
export type Attributes = Record<string, string | number | boolean | Listener | undefined>;

/** Sets attributes. `onNAME` adds a listener, `--NAME` sets a custom property, `false` removes. */
export function set<Target extends HTMLElement | SVGElement>(
  node: Target,
  attributes: Attributes,
): Target {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value as EventListener);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value ?? ""));
    else if (name.startsWith("aria-") && value !== undefined) node.setAttribute(name, `${value}`);
    else if (value === false || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/** Replaces a node's children, leaving out those that are false or missing. */
export function fill<Target extends ParentNode>(node: Target, ...children: Child[]): Target {
  const present = children.filter((child) => child !== false && child != null);
  node.replaceChildren(
    ...present.map((child) => (typeof child === "object" ? child : String(child))),
  );
  return node;
}

/** An element with attributes, or with just a class. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const all = typeof attributes === "string" ? { class: attributes } : attributes;
  return fill(set(document.createElement(tag), all), ...children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(node, attributes), ...children);
}

export function button(
  label: Child,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const kind = /\bprimary\b/.test(`${attributes.class}`) ? "button primary" : "button";
  return el("button", { type: "button", part: kind, onclick, ...attributes }, label);
}

export function select(
  options: readonly (readonly [value: string, label: string])[],
  chosen: string,
  onChange: (value: string) => void,
): HTMLSelectElement {
  const items = options.map(([value, label]) =>
    el("option", { value, selected: value === chosen }, label),
  );
  const node = el("select", { onchange: () => onChange(node.value) }, ...items);
  return node;
}

export function checkbox(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLLabelElement {
  const input = el("input", { type: "checkbox", checked, onchange: () => onChange(input.checked) });
  return el("label", "switch", input, label);
}

/** A sheet serves only the document that it was made for. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();
const adopted = new WeakMap<Node, string[]>();

/** Gives a root these styles, and no others. Each is parsed once, however many roots share it. */
export function adopt(root: Document | ShadowRoot, ...styles: string[]): void {
  adopted.set(root, styles);
  const owner = root.ownerDocument ?? (root as Document);
  const view = owner.defaultView;
  if (!view) return;
  const parsed = sheets.get(owner) ?? new Map<string, CSSStyleSheet>();
  sheets.set(owner, parsed);
  root.adoptedStyleSheets = styles.map((text) => {
    let sheet = parsed.get(text);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(text);
      parsed.set(text, sheet);
    }
    return sheet;
  });
}

/** Adds to a root's styles. With none, it gives back those that a move to another document dropped. */
export function adoptAlso(root: Document | ShadowRoot, ...styles: string[]): void {
  adopt(root, ...new Set([...(adopted.get(root) ?? []), ...styles]));
}
