import type { Messages } from "../ui/words.ts";

export const messages = {
  board: ["Board", "棋盘", "盤"],
  black: ["Black", "黑棋", "黒"],
  white: ["White", "白棋", "白"],
  you: ["You", "你", "あなた"],
  computer: ["Computer", "电脑", "コンピュータ"],
  wins: ["Wins: {n}", "胜 {n}", "{n} 勝"],
  forbidden: ["forbidden", "禁手", "禁手"],
  numbers: ["Move numbers", "显示手数", "手数を表示"],
  yourMove: ["Your move", "该你落子", "あなたの番です"],
  toMove: ["{colour} to move", "{colour}落子", "{colour}の番です"],
  thinking: ["Thinking…", "思考中…", "考え中…"],
  place: ["Place at {point}", "落子 {point}", "{point} に打つ"],
  stone: ["{colour} plays {point}.", "{colour}落在 {point}。", "{colour}が {point} に打ちました。"],
  youWin: ["You win", "你赢了", "あなたの勝ち"],
  youLose: ["You lose", "你输了", "あなたの負け"],
  colourWins: ["{colour} wins", "{colour}获胜", "{colour}の勝ち"],
  draw: ["A draw", "和棋", "引き分け"],
  taken: ["That point is taken.", "这里已经有棋子了。", "そこには石があります。"],
  "off-board": ["That point is off the board.", "这个点在棋盘之外。", "そこは盤の外です。"],
  overline: [
    "Renju forbids black six in a row.",
    "长连禁手：黑棋不能下这里。",
    "長連は黒の禁手です。",
  ],
  "double-four": [
    "Renju forbids black a double four.",
    "四四禁手：黑棋不能下这里。",
    "四四は黒の禁手です。",
  ],
  "double-three": [
    "Renju forbids black a double three.",
    "三三禁手：黑棋不能下这里。",
    "三三は黒の禁手です。",
  ],
  "not-your-turn": ["It is not your turn.", "还没轮到你。", "あなたの番ではありません。"],
} as const satisfies Messages;
