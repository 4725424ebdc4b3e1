import { GOMOKU_OPTIONS } from "../generated/options.ts";
import { labelled } from "../ui/choice.ts";

export const choices = labelled(GOMOKU_OPTIONS, {
  rule: [
    ["Rule", "规则", "ルール"],
    {
      freestyle: ["Freestyle", "无禁手", "禁手なし"],
      standard: ["Exactly five", "恰好五连", "五連のみ"],
      renju: ["Renju", "有禁手（连珠）", "連珠"],
    },
  ],
  size: [
    ["Board", "棋盘", "盤の大きさ"],
    (size) => [`${size} × ${size}`, `${size} 路`, `${size} 路`],
  ],
  colour: [
    ["You play", "执子", "手番"],
    {
      black: ["Black (first)", "执黑（先手）", "黒（先手）"],
      white: ["White", "执白（后手）", "白（後手）"],
      both: ["Two people", "双人对弈", "二人で対局"],
    },
  ],
});
