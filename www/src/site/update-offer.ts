/** Offers a new version of the site, but not in the middle of a game that can go on. */

import type { QipaiGame } from "../elements.ts";
import { button, el } from "../ui/dom.ts";
import type { Translate } from "../ui/words.ts";
import type { messages } from "./messages.ts";
import { ask, registration, watchVersions } from "./registration.ts";

async function update(): Promise<void> {
  const waiting = (await registration)?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  void ask(waiting, "take-over");
}

export function updateOffer(t: Translate<typeof messages>): HTMLElement {
  const offer = el(
    "p",
    { class: "notice update", role: "status", hidden: true },
    t("updateReady"),
    button(t("update"), update, { class: "primary" }),
  );
  let own: ServiceWorker | null = null;
  let [isOutdated, isStuck] = [false, false];
  const draw = (): void => {
    const table = document.querySelector<QipaiGame>(".play qipai-game");
    offer.hidden = !isOutdated || (table !== null && !table.state.over && !isStuck);
  };
  void watchVersions(({ waiting, active }) => {
    own ??= active;
    isOutdated = own !== null && (waiting !== null || active !== own);
    draw();
  });
  for (const name of ["ready", "move", "end", "error"]) {
    document.addEventListener(`qipai-${name}`, () => {
      isStuck = name === "error";
      draw();
    });
  }
  // A browser looks for an update when a page loads, and one page may serve for many games.
  document.addEventListener("qipai-end", async () =>
    (await registration)?.update().catch(() => {}),
  );
  return offer;
}
