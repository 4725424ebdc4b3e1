import type { Choice } from "../ui/choice.ts";

const YES_OR_NO: Choice["values"] = [
  [true, ["Yes", "有", "あり"]],
  [false, ["No", "无", "なし"]],
];

export const choices: readonly Choice[] = [
  {
    key: "length",
    label: ["Length", "局数", "対局の長さ"],
    values: [
      ["south", ["East and south", "半庄战", "半荘戦"]],
      ["east", ["East only", "东风战", "東風戦"]],
      ["hand", ["One hand", "一局战", "一局戦"]],
    ],
  },
  { key: "redFives", label: ["Red fives", "赤宝牌", "赤ドラ"], values: YES_OR_NO },
  { key: "openTanyao", label: ["Open tanyao", "食断", "喰いタン"], values: YES_OR_NO },
  {
    key: "firstDealer",
    label: ["First dealer", "起家", "起家"],
    values: [
      [0, ["You", "你", "あなた"]],
      [1, ["Right", "下家", "下家"]],
      [2, ["Across", "对家", "対面"]],
      [3, ["Left", "上家", "上家"]],
    ],
  },
];
