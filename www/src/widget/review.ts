/** The review of a finished game: a graph of the chances, and the costliest decisions. */

import { fetched } from "../engine/download.ts";
import { hasCode } from "../engine/error.ts";
import type { Level, Shapes } from "../engine/types.ts";
import { button, type Child, el, svg } from "../ui/dom.ts";
import { say } from "../ui/words.ts";
import { ADVISED, type Advisor } from "./advisor.ts";
import type { Coach, GameModule } from "./contract.ts";
import { type Decision, type EvaluateOptions, evaluateDecisions } from "./evaluate.ts";
import { prepare } from "./extras.ts";
import type { Frame } from "./frame.ts";

const MISTAKES_SHOWN = 5;

interface MistakeActions<G extends Shapes> {
  /** Puts a decision on the table, with its advice. */
  show(decision: Decision<G>): Promise<void>;
  playOn(step: number): void;
}

export interface ReviewOptions<G extends Shapes>
  extends Omit<EvaluateOptions<G>, "advise">,
    MistakeActions<G> {
  advisor: Advisor<G>;
  coach: GameModule<G>["coach"];
  /** Aborted when the game leaves the table. */
  signal: AbortSignal;
  onClose(): void;
}

/** Each frame's last review by the coach, so that it opens again at once. */
const latest = new WeakMap<Frame, { key: string; decisions: Decision<Shapes>[] }>();

function cost<G extends Shapes>({ best, value }: Decision<G>): number {
  return best.value - value;
}

function graph<G extends Shapes>(
  decisions: Decision<G>[],
  mistakes: Decision<G>[],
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
    svg("path", { class: "slips", d: mistakes.map((mistake) => `M${point(mistake)}h0`).join("") }),
  );
}

function mistakeRow<G extends Shapes>(
  frame: Frame,
  coach: Coach<G>,
  mistake: Decision<G>,
  { show, playOn }: MistakeActions<G>,
): HTMLElement {
  const [t, { language }] = [prepare(frame), frame];
  const { step, update, best } = mistake;
  const line = (lead: string, action: string, value: number, tone: string): Child =>
    el(
      "p",
      {},
      lead,
      el("span", "action", coach.label(action, update, language)),
      " ",
      el("b", tone, coach.figure(value, language)),
    );
  return el(
    "div",
    "slip",
    el(
      "div",
      {},
      el("p", "muted", t("step", { n: step + 1 })),
      line(t("played"), mistake.action, mistake.value, "bad"),
      line(t("better"), best.action, best.value, "good"),
    ),
    el(
      "div",
      {},
      button(t("show"), () => show(mistake).catch(() => {})),
      button(t("playOn"), () => playOn(step)),
    ),
  );
}

function report<G extends Shapes>(
  frame: Frame,
  coach: Coach<G>,
  decisions: Decision<G>[],
  actions: MistakeActions<G>,
): Child[] {
  const [t, { language }] = [prepare(frame), frame];
  const { label, range } = coach.scale;
  const mistakes = decisions
    .filter((decision) => cost(decision) > coach.leastCost)
    .sort((a, b) => cost(b) - cost(a))
    .slice(0, MISTAKES_SHOWN);
  // Where two people played, the graph follows the first.
  const own = decisions.filter(({ update }) => update.seat === decisions[0]?.update.seat);
  const [first, last] = [own[0], own.at(-1)].map((end) => coach.figure(end?.value ?? 0, language));
  const summary = t("graph", { what: say(label, language), first: first ?? "", last: last ?? "" });
  return [
    own.length > 0 && el("h3", {}, summary),
    own.length > 0 &&
      graph(
        own,
        mistakes.filter((mistake) => own.includes(mistake)),
        range,
        summary,
      ),
    el("h3", {}, t(mistakes.length > 0 ? "costliest" : own.length > 0 ? "noMistakes" : "nothing")),
    ...mistakes.map((mistake) => mistakeRow(frame, coach, mistake, actions)),
    el("p", "muted", t("fairly")),
  ];
}

/** The coach judges all of a game. If it cannot be had, a lesser level does, and `notice` says so. */
async function judge<G extends Shapes>(
  advisor: Advisor<G>,
  evaluateAt: (level: Level) => Promise<Decision<G>[]>,
): Promise<{ decisions: Decision<G>[]; notice?: string }> {
  try {
    return { decisions: await evaluateAt(advisor.coachLevel) };
  } catch (error) {
    if (!hasCode(error, "level-unavailable")) throw error;
    const decisions = await evaluateAt(advisor.levels.default);
    // A level that puts no figure on its actions can judge none.
    if (decisions.length === 0) throw error;
    return { decisions, notice: advisor.lesserNotice() };
  }
}

export async function openReview<G extends Shapes>(
  frame: Frame,
  options: ReviewOptions<G>,
): Promise<void> {
  const t = prepare(frame);
  const title = frame.t("review");
  const cancelled = new AbortController();
  const cancel = (): void => cancelled.abort();
  const onClose = (): void => {
    cancel();
    options.onClose();
  };
  const progress = el("progress", { value: 0, "aria-label": t("reviewing") });
  const stop = (): void => {
    frame.closePanel();
    onClose();
  };
  frame.openPanel({
    title,
    body: [el("p", {}, t("reviewing")), progress],
    buttons: [button(t("cancel"), stop)],
    onClose,
  });

  const { signal, advisor } = options;
  signal.addEventListener("abort", cancel);
  try {
    const { coach } = await fetched(options.coach());
    const onProgress = (share: number): void => {
      progress.value = share;
    };
    const [key, last] = [`${options.seats} ${options.record}`, latest.get(frame)];
    const evaluateAt = (level: Level): Promise<Decision<G>[]> => {
      const advise = (record: string, seat: number, signal: AbortSignal) =>
        advisor.ask({ record, seat, level, top: ADVISED }, signal);
      return evaluateDecisions({ ...options, advise }, coach.worth, cancelled.signal, onProgress);
    };
    const { decisions, notice } =
      last?.key === key
        ? { decisions: last.decisions, notice: undefined }
        : await judge(advisor, evaluateAt);
    cancelled.signal.throwIfAborted();
    if (!notice) latest.set(frame, { key, decisions });
    frame.openPanel({
      title,
      body: [
        notice && el("p", "bad", notice),
        ...report(frame, coach, decisions as Decision<G>[], options),
      ],
      buttons: [],
      onClose,
    });
  } catch (error) {
    if (!cancelled.signal.aborted) stop();
    throw error;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}
