import type { Choice } from "../ui/choice.ts";

export const choices: readonly Choice[] = [
  {
    key: "firstBidder",
    label: ["First to bid", "先叫分", "最初の宣言"],
    values: [
      [0, ["You", "你", "あなた"]],
      [1, ["Right", "下家", "下家"]],
      [2, ["Left", "上家", "上家"]],
    ],
  },
  {
    key: "allPass",
    label: ["If all pass", "无人叫分时", "全員パスのとき"],
    values: [
      ["first", ["First is landlord", "先叫者当地主", "最初の人が地主"]],
      ["redeal", ["Deal again", "重新发牌", "配り直す"]],
    ],
  },
];
