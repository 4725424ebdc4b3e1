/** `<qipai-hand>`: a diagram of tiles or cards. */

import { fetched } from "../engine/download.ts";
import { codedError, describeError } from "../engine/error.ts";
import { el, fill } from "../ui/dom.ts";
import {
  adoptEarlyProperties,
  BaseElement,
  emit,
  isSupported,
  reflectAttributes,
} from "../ui/element.ts";
import { explain } from "../ui/explain.ts";
import { checkSheet } from "../ui/sprites.ts";
import { languageAt } from "../ui/words.ts";

export class QipaiHand extends BaseElement {
  static readonly observedAttributes = [
    "tiles",
    "cards",
    "win",
    "melds",
    "counts",
    "inline",
    "lang",
  ];

  declare tiles: string | null;
  declare cards: string | null;
  declare win: string | null;
  declare melds: string | null;

  readonly #root = this.attachShadow({ mode: "open" });
  #draws = 0;

  get counts(): boolean {
    return this.hasAttribute("counts");
  }

  set counts(on: boolean) {
    this.toggleAttribute("counts", isOn(on));
  }

  get inline(): boolean {
    return this.hasAttribute("inline");
  }

  set inline(on: boolean) {
    this.toggleAttribute("inline", isOn(on));
  }

  connectedCallback(): void {
    adoptEarlyProperties(this, QipaiHand.observedAttributes);
    void this.#draw();
  }

  attributeChangedCallback(): void {
    if (this.isConnected) void this.#draw();
  }

  async #draw(): Promise<void> {
    const draw = ++this.#draws;
    const language = languageAt(this);
    const show = (...nodes: Node[]): boolean => {
      if (draw === this.#draws)
        fill(this.#root, el("div", { class: "hand", lang: language }, ...nodes));
      return draw === this.#draws;
    };
    try {
      if (!isSupported()) throw codedError("old-browser", {}, "this browser is too old");
      const { adoptHandStyles, drawDiagram } = await fetched(import("./diagram.ts"));
      if (draw !== this.#draws) return;
      adoptHandStyles(this.#root);
      const { node, kind, pieces } = drawDiagram(this, language);
      await checkSheet(kind);
      if (this.counts) {
        const { drawCounts } = await fetched(import("./counts.ts"));
        if (show(node, await drawCounts(this.#root, kind, pieces, language))) emit(this, "draw");
      } else if (show(node)) {
        emit(this, "draw");
      }
    } catch (error) {
      const message = await explain(error, language);
      if (show(el("span", { class: "error", part: "error", role: "alert" }, message)))
        emit(this, "error", { ...describeError(error), message });
    }
  }
}

/** A framework may hand a bare attribute to the property as an empty string. */
function isOn(value: unknown): boolean {
  return value === "" || Boolean(value);
}

reflectAttributes(QipaiHand.prototype, QipaiHand.observedAttributes);
