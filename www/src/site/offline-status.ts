/** Has the weights kept when the page is idle, and says in the footer what works offline. */

import { weights } from "build:assets";
import { button, el, fill } from "../ui/dom.ts";
import type { Translate } from "../ui/words.ts";
import type { messages } from "./messages.ts";
import { ask, watchVersions } from "./registration.ts";

/** Safari has no `requestIdleCallback`, and a table's first files should have the line to themselves. */
const IDLE_MS = 1000;

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}

async function hasAllWeights(): Promise<boolean> {
  const copies = await Promise.all(Object.values(weights).map((url) => caches.match(url())));
  return copies.every(Boolean);
}

export function offlineStatus(t: Translate<typeof messages>): HTMLElement {
  const line = el("p", "offline");

  async function settle(worker: ServiceWorker, mayFetch: boolean): Promise<void> {
    let isWhole = await hasAllWeights();
    if (!isWhole && mayFetch) {
      fill(line, t("keepingWeights"));
      isWhole = await ask(worker, "keep-weights");
    }
    if (isWhole) fill(line, t("offlineReady"));
    else
      fill(
        line,
        t("offlinePartly"),
        button(t("keepWeights"), () => settle(worker, true)),
      );
  }

  let first: ServiceWorker | undefined;
  void watchVersions(({ installing, waiting, active }) => {
    if (!(installing || waiting || active)) fill(line, t("offlineFailed"));
    if (first || active?.state !== "activated") return;
    first = active;
    // Only a page that has just come from this version can say that it needs no older one.
    if (navigator.serviceWorker.controller === active) void ask(active, "drop-older");
    const settleUnasked = () => settle(active, !savesData());
    setTimeout(settleUnasked, IDLE_MS);
    addEventListener("online", settleUnasked);
  });
  return line;
}
