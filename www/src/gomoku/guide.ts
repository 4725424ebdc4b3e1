/** Gomoku in the study screen: moves by number and colour, reasons, and the candidates on the board. */

import type { GameShapes } from "../engine/games.ts";
import type { Alternative, Guide, GuideOptions, Pins } from "../study/guide.ts";
import { markPin, pin } from "../study/marks.ts";
import { common, finePercent, sentences } from "../study/wording.ts";
import { el } from "../ui/dom.ts";
import { type Messages, percent, translator } from "../ui/words.ts";
import { messages as coach } from "./coach.ts";
import { colourAfter, colourOf } from "./colour.ts";
import style from "./guide.css";
import { messages as table } from "./messages.ts";
import { actionLabel, openingReason } from "./opening-coach.ts";
import { openingName } from "./opening-names.ts";

type Gomoku = GameShapes["gomoku"];

/** How many moves of an expected line are shown. */
const LINE = 9;

const messages = {
  ...common,
  numbered: ["Move {n}, {colour}", "第 {n} 手，{colour}", "{n} 手目、{colour}"],
  opening: ["Opening", "开局", "開局"],
  choose: ["Choice after move {n}", "第 {n} 手之后的选择", "{n} 手目の後の選択"],
  offer: ["Offer {n} of 10", "第 {n} 个打点", "{n} 題目"],
  inOpening: ["In this opening, {why}.", "按开局规则，{why}。", "この開局規定では、{why}。"],
  makesFive: ["It makes five, and wins.", "连成五子，获胜。", "五連ができて勝ちです。"],
  makes: ["It makes {made}.", "形成{made}。", "{made}ができます。"],
  blocks: [
    "It takes the point where the opponent would make {stopped}.",
    "阻止对方形成{stopped}。",
    "相手の{stopped}を防ぎます。",
  ],
  both: [
    "It makes {made}, where the opponent would have made {stopped}.",
    "形成{made}，同时阻止对方形成{stopped}。",
    "{made}を作りながら、相手の{stopped}を防ぎます。",
  ],
  quiet: ["It makes no threat yet.", "暂时不构成威胁。", "すぐには追い手になりません。"],
  winIn: [
    "That forces a win within {n} moves.",
    "此后 {n} 手之内必胜。",
    "ここから {n} 手以内の必勝です。",
  ],
  losesAtOnce: [
    "The opponent then makes five at {reply}.",
    "对方随即在 {reply} 连成五子。",
    "相手に {reply} で五連を作られます。",
  ],
  lossIn: [
    "The opponent then forces a win within {n} moves, starting at {reply}.",
    "对方从 {reply} 起 {n} 手之内必胜。",
    "相手に {reply} から {n} 手以内で勝たれます。",
  ],
  missesWin: [
    "It lets go the forced win that starts at {rival}.",
    "错过了从 {rival} 开始的必胜。",
    "{rival} からの必勝手順を逃します。",
  ],
  holds: [
    "It leaves the opponent no forced win that the coach can find.",
    "教练没有找到对方的必胜手段。",
    "相手の必勝手順は見つかりません。",
  ],
  lower: [
    "The chance of winning is then {own}, against {other} after {rival}.",
    "此后胜率为 {own}，而选 {rival} 是 {other}。",
    "勝率は {own} で、{rival} なら {other} です。",
  ],
  expects: ["The chance of winning is then {own}.", "此后胜率为 {own}。", "勝率は {own} です。"],
  value: ["Chance of winning", "胜率", "勝率"],
  line: ["Expected line", "预计后续", "読み筋"],
  method: [
    "The coach is qipai's own engine. A review searches as the Master bot does, for less time, and has not been measured by itself. “Look deeper” asks the Master.",
    "教练是 qipai 自己的引擎。复盘采用“大师”的搜索方法，但用时更短，其棋力未单独测量。“深入分析”则由“大师”完成。",
    "コーチは qipai 独自のエンジンです。検討は「達人」と同じ探索を、短い時間で行い、その強さ自体は測っていません。「深く読む」は「達人」が担当します。",
  ],
  measured: [
    "At 100 ms a move each, the Master scored 95% (89 to 98) in 100 freestyle games against Rapfi 0.43 without its network.",
    "双方每步 100 毫秒时，“大师”对不带神经网络的 Rapfi 0.43，无禁手 100 局得分率 95%（89 至 98）。",
    "一手 100 ミリ秒どうしで、「達人」はネットワークなしの Rapfi 0.43 に対し、禁手なし 100 局で得点率 95%（89〜98）でした。",
  ],
  limits: [
    "It learned from its own games alone. Rapfi with its network has not been played.",
    "它只从自己的对局中学习。尚未与带神经网络的 Rapfi 对局。",
    "自己対局だけから学習しています。ネットワーク付きの Rapfi とは対局していません。",
  ],
} as const satisfies Messages;

function pinPoints(table: HTMLElement, { candidates, opened, update }: Pins<Gomoku>): void {
  const at = (point: string) => table.querySelector(`[data-point="${point}"]`);
  const stone = (turn: number, text?: string) =>
    pin(`ghost ${colourAfter(update.view, update.view.moves.length + turn)}`, text);
  if (opened) {
    for (const [turn, point] of opened.reasons.line.slice(0, LINE).entries()) {
      at(point)?.append(stone(turn, String(turn + 1)));
    }
    at(opened.action)?.append(markPin(opened.mark));
    return;
  }
  for (const { action, mark, value, isPlayed } of candidates) {
    const chance = String(Math.round(value * 100));
    if (isPlayed) at(action)?.append(stone(0, chance), markPin(mark));
    else at(action)?.append(pin("spot", chance, { "data-mark": mark }));
    if (mark === "best" && !isPlayed) at(action)?.append(markPin(mark));
  }
}

export function createGuide({ language }: GuideOptions): Guide<Gomoku> {
  const t = translator(messages, language);
  const [threat, colour] = [translator(coach, language), translator(table, language)];

  function shape({ makes, blocks }: Alternative<Gomoku>["reasons"]): string {
    const names = { made: makes ? threat(makes) : "", stopped: blocks ? threat(blocks) : "" };
    return t(makes && blocks ? "both" : makes ? "makes" : blocks ? "blocks" : "quiet", names);
  }

  function outlook({ value, loss, reasons }: Alternative<Gomoku>, rival?: Alternative<Gomoku>) {
    const { winIn, lossIn, line } = reasons;
    const [own, other] = [percent(value), percent(rival?.value ?? value)];
    if (winIn) return t("winIn", { n: winIn });
    if (lossIn && line[1])
      return t(lossIn > 1 ? "lossIn" : "losesAtOnce", { n: lossIn, reply: line[1] });
    if (rival?.reasons.winIn) return t("missesWin", { rival: rival.action });
    if (rival?.reasons.lossIn && !lossIn) return t("holds");
    if (!rival || loss === 0) return t("expects", { own });
    return own === other
      ? t("nearTie")
      : t("lower", { own, other, rival: actionLabel(rival.action, language) });
  }

  return {
    style,
    strength: [t("method"), t("measured"), t("limits")],
    lossUnit: t("chance"),
    loss: finePercent,
    role: (seat, _, last) => colour(colourOf(seat, last.opening?.black)),
    nameMove({ seat, action }, { view, legal }) {
      const [{ opening, moves }, isPlayed] = [view, legal.includes(action)];
      const name = openingName(
        { ...view, moves: isPlayed && opening?.stage !== "choose" ? [...moves, action] : moves },
        language,
      );
      const section = opening?.stage ? t("opening") : name;
      if (isPlayed && opening?.stage === "choose")
        return { section, full: t("choose", { n: moves.length }), short: "⇄" };
      if (isPlayed && opening?.stage === "offer") {
        const n = opening.offers.length + 1;
        return { section, full: t("offer", { n }), short: el("span", "ply offered", n) };
      }
      const [n, own] = [
        moves.length + 1,
        isPlayed ? colourAfter(view) : colourOf(seat, opening?.black),
      ];
      const move = t("numbered", { n, colour: colour(own) });
      const full = name && n >= 3 ? `${move} · ${name}` : move;
      return { section, full, short: el("span", `ply ${own}`, n) };
    },
    explain(candidate, rival, { view }) {
      const why = openingReason(candidate.action, view, language);
      if (why) return sentences(language, t("inOpening", { why }), outlook(candidate, rival));
      if (candidate.reasons.makes === "five") return [t("makesFive")];
      return sentences(language, shape(candidate.reasons), outlook(candidate, rival));
    },
    figures: ({ value, reasons }) => [
      [t("value"), finePercent(value)],
      [t("line"), reasons.line.slice(0, LINE).join(" ") || "–"],
    ],
    pin: pinPoints,
  };
}
