/** Keeps one gesture from acting twice, when its first half puts something else under the finger. */

import { el, set } from "../ui/dom.ts";

const DOUBLE_TAP_MS = 400;

export class TapGuard {
  /** Lies over the place of the last tap, and takes the second. The rest of the table stays in use. */
  readonly #cover = el("div", {
    class: "tap-guard",
    onmousedown: (event: Event) => event.preventDefault(),
  });
  readonly #root: HTMLElement;
  #tap: MouseEvent | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(root: HTMLElement) {
    this.#root = root;
    root.addEventListener("click", (event) => this.#tapped(event), { capture: true });
    // A key that is held down would press one focused button after another.
    root.addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  /** What is on the table has changed, perhaps in the middle of a double tap. */
  raise(): void {
    if (!this.#tap || this.#cover.isConnected) return;
    const [{ clientX, clientY }, { x, y }] = [this.#tap, this.#root.getBoundingClientRect()];
    this.#root.append(set(this.#cover, { "--x": `${clientX - x}px`, "--y": `${clientY - y}px` }));
  }

  #tapped(event: MouseEvent): void {
    // A click that a key or a script made has no count.
    if (event.detail === 0 || event.target === this.#cover) return;
    const pressed = (event.target as Element).closest("button");
    this.#lower();
    this.#tap = event;
    // The time runs from when the tap's effect is drawn, which on a slow device may be late.
    requestAnimationFrame(() => {
      if (this.#tap !== event) return;
      if (pressed?.isConnected === false) this.raise();
      this.#timer = setTimeout(() => this.#lower(), DOUBLE_TAP_MS);
    });
  }

  #lower(): void {
    clearTimeout(this.#timer);
    this.#tap = undefined;
    this.#cover.remove();
  }
}
