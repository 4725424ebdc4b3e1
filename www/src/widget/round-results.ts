/** The results of a game's rounds, to leaf through from its replay. */

import type { SeatUpdate, Shapes, SharedFunctions } from "../engine/types.ts";
import { button, el } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import type { ResultPanel } from "./contract.ts";
import { prepare } from "./extras.ts";
import type { Frame } from "./frame.ts";

type Direction = "back" | "forward";

export interface RoundResultOptions<G extends Shapes> {
  engine: SharedFunctions<G>;
  record: string;
  seat: number;
  /** The replay's step. The round that is under way there comes first. */
  step: number;
  endsRound(events: G["event"][]): boolean;
  draw(update: SeatUpdate<G>): ResultPanel | undefined;
  /** Opens the whole game's result, if it has one. */
  openResult: (() => void) | undefined;
}

export function openRoundResults<G extends Shapes>(
  frame: Frame,
  { engine, record, seat, step, endsRound, draw, openResult }: RoundResultOptions<G>,
): void {
  const t = prepare(frame);
  const endingsSince = (since: number): SeatUpdate<G>[] =>
    engine.updates({ record, seat, since }).updates.filter(({ events }) => endsRound(events));
  const endings = endingsSince(0);
  const open = (index: number, by?: Direction): void => {
    const panel = endings[index] && draw(endings[index]);
    if (!panel) {
      if (openResult) openResult();
      else frame.notify(t("noResult"));
      return;
    }
    const turn = (direction: Direction, label: string, to: number) =>
      iconButton(direction, label, () => open(to, direction), { disabled: !endings[to] });
    const turns = {
      back: turn("back", t("previousRound"), index - 1),
      forward: turn("forward", t("nextRound"), index + 1),
    };
    const pager = el("div", "pager", turns.back, `${index + 1} / ${endings.length}`, turns.forward);
    const final = openResult && button(t("finalResult"), openResult, { class: "primary" });
    frame.openPanel({ ...panel, buttons: [pager, final] });
    if (by) turns[by].focus({ preventScroll: true });
  };
  open(Math.min(endings.length - endingsSince(step).length, endings.length - 1));
}
