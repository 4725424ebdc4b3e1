/** The hint: the best few actions, each with its figure and its reason. */

import { fetched } from "../engine/download.ts";
import type { Advice, Shapes, State } from "../engine/types.ts";
import { button, el, fill, set } from "../ui/dom.ts";
import { iconButton } from "../ui/icons.ts";
import { say } from "../ui/words.ts";
import { ADVISED } from "./advisor.ts";
import { prepare } from "./extras.ts";
import type { Room } from "./room.ts";

export async function showAdvice<G extends Shapes>(
  room: Room<G>,
  state: State<G>,
  advice: Advice<G>,
): Promise<void> {
  const { frame, signal } = room;
  const { coach } = await fetched(room.module.coach());
  signal.throwIfAborted();
  const { language } = frame;
  const label = (action: string) => el("span", "action", coach.label(action, state, language));
  const rows = advice.candidates.slice(0, ADVISED).map((candidate) => {
    const choose = (): void => {
      for (const other of rows) set(other, { "aria-pressed": other === row });
      room.table.suggest(candidate.action);
    };
    const row = button(label(candidate.action), choose, {
      class: "candidate",
      "aria-pressed": candidate.action === advice.action,
    });
    const worth = coach.worth(candidate);
    const figure = worth === undefined ? "" : el("b", "good", coach.figure(worth, language));
    row.append(" ", figure, " ", el("span", "muted", coach.reason(candidate, state, language)));
    return row;
  });
  const list = el("div", { class: "advice", part: "hint" }, ...rows);
  if (rows.length === 0) list.append(el("p", {}, label(advice.action)));
  const best = list.firstElementChild?.textContent;
  // A percentage speaks for itself, and any other figure needs its name.
  if (coach.scale.range[1] !== 1)
    list.prepend(el("small", "muted", say(coach.scale.label, language)));
  const close = (): void => {
    fill(frame.aside);
    frame.keepFocus();
  };
  fill(frame.aside, list, iconButton("close", frame.t("close"), close));
  frame.announce(`${frame.t("hint")}: ${best}`);
  room.table.suggest(advice.action);
}

export async function open<G extends Shapes>(room: Room<G>): Promise<void> {
  const t = prepare(room);
  const { state, legal, signal } = room.match;
  if (legal.length === 0) return;
  const waiting = el("div", "advice", el("p", "muted", t("thinking")));
  fill(room.frame.aside, waiting);
  try {
    await showAdvice(room, state, await room.advisor.coach(state, signal));
  } finally {
    waiting.remove();
  }
}
