import type { Choice } from "../ui/choice.ts";

const SIZES = Array.from({ length: 12 }, (_, index) => 9 + index);

export const choices: readonly Choice[] = [
  {
    key: "rule",
    label: ["Rule", "规则", "ルール"],
    values: [
      ["freestyle", ["Freestyle", "无禁手", "禁手なし"]],
      ["standard", ["Exactly five", "恰好五连", "五連のみ"]],
      ["renju", ["Renju", "有禁手（连珠）", "連珠"]],
    ],
  },
  {
    key: "size",
    label: ["Board", "棋盘", "盤の大きさ"],
    values: SIZES.map((size) => [size, [`${size} × ${size}`, `${size} 路`, `${size} 路`]]),
    initial: 15,
  },
  {
    key: "colour",
    label: ["You play", "执子", "手番"],
    values: [
      ["black", ["Black (first)", "执黑（先手）", "黒（先手）"]],
      ["white", ["White", "执白（后手）", "白（後手）"]],
      ["both", ["Two people", "双人对弈", "二人で対局"]],
    ],
  },
];
