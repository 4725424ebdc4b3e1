/** Redrawing without rebuilding: a piece that stays is not styled or painted again. */

import type { Child } from "./dom.ts";

/** Makes `old` the equal of `wanted`, an element of the same kind. */
function update(old: Element, wanted: Element): void {
  for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  patch(old, ...wanted.childNodes);
}

/** Like `fill`, but keeps each node whose place is still taken. For nodes with no listener or style. */
export function patch(parent: Element, ...children: Child[]): void {
  const wanted = children.flatMap((child) => {
    if (child === false || child == null) return [];
    return child instanceof Node ? child : new Text(String(child));
  });
  const present = [...parent.childNodes];
  for (const [index, node] of wanted.entries()) {
    const old = present[index];
    if (old?.isEqualNode(node)) continue;
    if (!old) parent.append(node);
    else if (old instanceof Element && old.nodeName === node.nodeName) update(old, node as Element);
    else old.replaceWith(node);
  }
  for (const old of present.slice(wanted.length)) old.remove();
}
