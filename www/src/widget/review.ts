/** The review of a finished game: a graph of the chances, and the costliest decisions. */

import { fetched } from "../engine/download.ts";
import type { Shapes } from "../engine/types.ts";
import { button, type Child, el, svg } from "../ui/dom.ts";
import { say } from "../ui/words.ts";
import type { Coach } from "./contract.ts";
import { prepare } from "./extras.ts";
import { showAdvice } from "./hint.ts";
import { type Decision, judge } from "./judge.ts";
import { open as openReplay } from "./replay.ts";
import type { Room } from "./room.ts";

const SLIPS_SHOWN = 5;

/** A review is kept for as long as its game is on the table. */
const done = new WeakMap<object, Decision<Shapes>[]>();

function cost<G extends Shapes>({ best, value }: Decision<G>): number {
  return best.value - value;
}

function graph<G extends Shapes>(
  decisions: Decision<G>[],
  slips: Decision<G>[],
  [low, high]: readonly [number, number],
  label: string,
): SVGElement {
  const point = (decision: Decision<G>): string => {
    const x = 3 + (94 * decisions.indexOf(decision)) / Math.max(decisions.length - 1, 1);
    const share = Math.min(Math.max((decision.value - low) / (high - low), 0), 1);
    return `${x} ${94 - 88 * share}`;
  };
  return svg(
    "svg",
    {
      class: "graph",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    svg("path", { class: "even", d: "M0 50H100" }),
    svg("path", { d: `M${decisions.map(point).join("L")}h0` }),
    svg("path", { class: "slips", d: slips.map((slip) => `M${point(slip)}h0`).join("") }),
  );
}

function slipRow<G extends Shapes>(room: Room<G>, coach: Coach<G>, slip: Decision<G>): HTMLElement {
  const [t, { language }] = [prepare(room), room.frame];
  const { state, best, advice } = slip;
  const line = (lead: string, action: string, value: number, tone: string): Child =>
    el(
      "p",
      {},
      lead,
      el("span", "action", coach.label(action, state, language)),
      " ",
      el("b", tone, coach.figure(value, language)),
    );
  const show = (): void => {
    openReplay(room)?.goTo(state.steps);
    showAdvice(room, state, advice).catch(() => {});
  };
  return el(
    "div",
    "slip",
    el(
      "div",
      {},
      el("p", "muted", t("step", { n: state.steps + 1 })),
      line(t("played"), slip.action, slip.value, "bad"),
      line(t("better"), best.action, best.value, "good"),
    ),
    el(
      "div",
      {},
      button(t("show"), show),
      button(t("playOn"), () => room.goOnFrom({ state })),
    ),
  );
}

function report<G extends Shapes>(
  room: Room<G>,
  coach: Coach<G>,
  decisions: Decision<G>[],
): Child[] {
  const [t, { language }] = [prepare(room), room.frame];
  const { label, range } = coach.scale;
  const slips = decisions
    .filter((decision) => cost(decision) > coach.leastCost)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, SLIPS_SHOWN);
  // Where two people played, the graph follows the first.
  const own = decisions.filter(({ state }) => state.seat === decisions[0]?.state.seat);
  const [first, last] = [own[0], own.at(-1)].map((end) => coach.figure(end?.value ?? 0, language));
  const summary = t("graph", { what: say(label, language), first: first ?? "", last: last ?? "" });
  return [
    own.length > 0 && el("h3", {}, summary),
    own.length > 0 &&
      graph(
        own,
        slips.filter((slip) => own.includes(slip)),
        range,
        summary,
      ),
    el("h3", {}, t(slips.length > 0 ? "costliest" : own.length > 0 ? "noSlips" : "nothing")),
    ...slips.map((slip) => slipRow(room, coach, slip)),
    el("p", "muted", t("fairly")),
  ];
}

export async function open<G extends Shapes>(room: Room<G>): Promise<void> {
  const t = prepare(room);
  const { frame, match } = room;
  const title = frame.t("review");
  const cancelled = new AbortController();
  const cancel = (): void => cancelled.abort();
  const onClose = (): void => {
    cancel();
    room.afterPanel();
  };
  const progress = el("progress", { value: 0, "aria-label": t("reviewing") });
  const stop = button(t("cancel"), () => {
    frame.closePanel();
    onClose();
  });
  frame.openPanel({
    title,
    body: [el("p", {}, t("reviewing")), progress],
    buttons: [stop],
    onClose,
  });

  const { state, signal } = match;
  signal.addEventListener("abort", cancel);
  try {
    const { coach } = await fetched(room.module.coach());
    const onProgress = (share: number): void => {
      progress.value = share;
    };
    const decisions = done.get(state) ?? (await judge(room, coach, cancelled.signal, onProgress));
    cancelled.signal.throwIfAborted();
    done.set(state, decisions);
    frame.openPanel({
      title,
      body: report(room, coach, decisions as Decision<G>[]),
      buttons: [],
      onClose,
    });
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}
