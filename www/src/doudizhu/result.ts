/** The panel at the end of a deal, which reveals the hands. */

import { el } from "../ui/dom.ts";
import { type Language, signed, translator } from "../ui/words.ts";
import { messages } from "./messages.ts";
import { allPassed, spread } from "./pieces.ts";
import { seatKey, seatsByPlace } from "./seats.ts";
import type { Outcome, View } from "./types.ts";

export function resultPanel(view: View, outcome: Outcome, totals: number[], language: Language) {
  const t = translator(messages, language);
  const { points, landlord, spring, bombs } = outcome;
  const facts = [
    outcome.resigned !== null && t("resigned"),
    outcome.winner &&
      !view.given &&
      (allPassed(view) ? t("allPassed") : t("bid", { n: outcome.bid })),
    bombs > 0 && t("bombs", { n: bombs }),
    spring && t(spring),
    outcome.winner && t("stake", { n: outcome.stake }),
  ];
  const rows = seatsByPlace(view).map((seat) => {
    const won = points[seat] ?? 0;
    const role =
      landlord !== null && el("small", "muted", t(seat === landlord ? "landlord" : "peasant"));
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, t(seatKey(seat, view)), role),
      el("td", {}, spread(outcome.hands[seat] ?? [], language)),
      el("td", won > 0 ? "good" : won < 0 ? "bad" : "muted", el("b", {}, signed(won))),
      el("td", {}, signed(totals[seat] ?? 0)),
    );
  });
  const heads = [t("thisDeal"), t("total")].map((text) =>
    el("th", { scope: "col", class: "muted" }, text),
  );
  return {
    title: t(!outcome.winner ? "noWinner" : points[view.seat] > 0 ? "youWin" : "youLose"),
    body: [
      el("p", "muted", facts.filter(Boolean).join(" · ")),
      el(
        "table",
        "reckoning",
        el("thead", {}, el("tr", {}, el("td", { colspan: 2 }), ...heads)),
        el("tbody", {}, ...rows),
      ),
    ],
  };
}
