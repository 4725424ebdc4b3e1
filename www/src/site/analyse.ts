/** The analysis board: set up any Gomoku position, and see the engine's best moves in it. */

import { hasCode } from "../engine/error.ts";
import type { Level } from "../engine/types.ts";
import boardStyle from "../gomoku/board.css";
import { Board } from "../gomoku/board.ts";
import { choices } from "../gomoku/choices.ts";
import { reasonFor } from "../gomoku/coach.ts";
import { messages as gomoku } from "../gomoku/messages.ts";
import type { ChooseResult, Colour, Point, Rule } from "../gomoku/types.ts";
import { adoptAlso, button, el, fill, select } from "../ui/dom.ts";
import { ruleFields } from "../ui/rule-fields.ts";
import { type Messages, percent, translator } from "../ui/words.ts";
import { functionsOf, holdWorker, think } from "../widget/engines.ts";
import { labelled, textInput } from "./fields.ts";
import { messages as site } from "./messages.ts";
import { Setup } from "./setup.ts";
import { errorLine, language, pageUrl, query, showPage } from "./shell.ts";

const messages = {
  tool: ["A click places", "点击时", "クリックで置く石"],
  alternate: ["Each side in turn", "黑白交替落子", "黒白交互"],
  erase: ["Nothing: it erases", "移除棋子", "石を消す"],
  side: ["Side to move", "轮到", "手番"],
  moves: ["Moves, black first", "棋谱（黑先）", "棋譜（黒から）"],
  takeBack: ["Take back", "撤销", "一手戻す"],
  clear: ["Clear", "清空", "クリア"],
  playOn: ["Play on from here", "从这里继续", "ここから対局"],
  best: ["Best moves for {colour}", "{colour}的最佳着法", "{colour}の最善手"],
  depth: [
    "Depth {depth}, {nodes} positions",
    "深度 {depth}，{nodes} 个局面",
    "深さ {depth}、{nodes} 局面",
  ],
} as const satisfies Messages;

const t = translator({ ...site, ...gomoku, ...messages }, language);
const engine = await functionsOf("gomoku").catch((cause: unknown) => {
  const [line, show] = errorLine();
  show(cause);
  showPage("analyse", t("analyse"), line);
  throw cause;
});
const { levels, weighted } = engine.levels();
const rules = {
  rule: (query.get("rule") ?? "freestyle") as Rule,
  size: Number(query.get("size") ?? 15),
};

const [error, showError] = errorLine();
const board = new Board(t, (point) => change(() => setup.place(point, tool)));
const typed = textInput({
  placeholder: "h8 i9 h9",
  onchange: () => change(() => read(typed.value)),
});
const report = el("div", { class: "column", "aria-live": "polite" });
const side = select(
  [
    ["black", t("black")],
    ["white", t("white")],
  ],
  "black",
  (turn) => change(() => setup.withTurn(turn as Colour)),
);
const playOn = button(t("playOn"), startGame, { class: "primary" });
let setup = new Setup();
let tool: Colour | "alternate" | "erase" = "alternate";
let thinking = new AbortController();

function read(text: string): Setup {
  engine.status({ ...rules, moves: text });
  return Setup.ofMoves(
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[^a-z\d]/g, "")
      .match(/[a-z]\d+/g) ?? [],
  );
}

/** Goes to the next position, unless the engine refuses it. */
function change(next: () => Setup): void {
  try {
    const position = next();
    const { moves, black, white } = position;
    const status = moves === undefined ? undefined : engine.status({ ...rules, moves });
    const { points } = engine.forbidden({ black, white, size: rules.size });
    setup = position;
    draw(status?.line ?? [], rules.rule === "renju" ? points : []);
    showError();
    thinking.abort();
    if (status?.winner)
      fill(
        report,
        el(
          "h2",
          {},
          status.winner === "draw" ? t("draw") : t("colourWins", { colour: t(status.winner) }),
        ),
      );
    else void analyse();
  } catch (cause) {
    showError(cause);
  }
}

function draw(line: Point[], forbidden: Point[]): void {
  const { stones, moves, turn } = setup;
  const toPlace = tool === "alternate" ? turn : tool === "erase" ? undefined : tool;
  board.draw(rules.size, { stones, forbidden, line, numbered: moves !== undefined, toPlace });
  board.aim(undefined);
  typed.value = moves ?? "";
  side.value = turn;
  playOn.disabled = moves === undefined || line.length > 0;
  const address = {
    rule: rules.rule,
    size: `${rules.size}`,
    moves: moves?.replaceAll(" ", "") ?? "",
  };
  history.replaceState(null, "", pageUrl("analyse", address));
}

async function analyse(): Promise<void> {
  thinking = new AbortController();
  const { signal } = thinking;
  const { moves, black, white, turn } = setup;
  const heading = el("h2", {}, t("best", { colour: t(turn) }));
  fill(report, heading, el("p", "muted", t("thinking")));
  try {
    const position = moves === undefined ? { black, white, turn } : { moves };
    const ask = (level: Level | undefined): Promise<ChooseResult> => {
      const needsWeights = weighted.some((name) => name === level);
      return think(
        "gomoku",
        "choose",
        { ...rules, ...position, level, top: 3 },
        { needsWeights, signal },
      );
    };
    // Offline, the best level may be out of reach of its weights.
    const answer = await ask(levels.at(-1)).catch((cause: unknown) => {
      if (!hasCode(cause, "download")) throw cause;
      return ask(levels.findLast((level) => !weighted.includes(level)));
    });
    const rows = answer.candidates.map(({ action, value, reasons }) =>
      el(
        "div",
        "line",
        button(action, () => change(() => setup.place(action, "alternate"))),
        el("b", "good", percent(value)),
        el("span", "muted", reasonFor(reasons, language)),
      ),
    );
    const nodes = answer.nodes.toLocaleString(language);
    fill(report, heading, ...rows, el("p", "muted", t("depth", { depth: answer.depth, nodes })));
    board.aim(answer.move);
  } catch (cause) {
    if (signal.aborted) return;
    fill(report);
    showError(cause);
  }
}

function startGame(): void {
  try {
    let { record } = engine.start({ rules: { ...rules, colour: setup.turn } });
    for (const [action] of setup.stones) ({ record } = engine.play({ record, action }));
    location.assign(`${pageUrl("play", { new: "" })}#${record}`);
  } catch (cause) {
    showError(cause);
  }
}

const tools = (["alternate", "black", "white", "erase"] as const).map(
  (name) => [name, t(name)] as const,
);
const toolField = select(tools, tool, (chosen) => {
  tool = chosen as typeof tool;
  change(() => setup);
});
const ownChoices = choices.filter(({ key }) => key in rules);

adoptAlso(document, boardStyle);
holdWorker("gomoku");
showPage(
  "analyse",
  t("analyse"),
  el("h1", {}, t("analyse")),
  el(
    "div",
    "halves",
    el("div", "study", board.root),
    el(
      "section",
      "box",
      error,
      report,
      el(
        "div",
        "row",
        button(t("takeBack"), () => change(() => setup.takenBack())),
        button(t("clear"), () => change(() => new Setup())),
        playOn,
      ),
      el("label", "field", el("span", {}, t("tool")), toolField),
      el("label", "field", el("span", {}, t("side")), side),
      ...ruleFields(ownChoices, rules, language, () => change(() => setup.within(rules.size))),
      labelled(t("moves"), typed),
    ),
  ),
);
change(() => setup);
change(() => read(query.get("moves") ?? ""));
