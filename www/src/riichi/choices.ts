import { RIICHI_OPTIONS } from "../generated/options.ts";
import { labelled } from "../ui/choice.ts";

const YES_OR_NO = { true: ["Yes", "有", "あり"], false: ["No", "无", "なし"] } as const;

export const choices = labelled(RIICHI_OPTIONS, {
  length: [
    ["Length", "局数", "対局の長さ"],
    {
      south: ["East and south", "半庄战", "半荘戦"],
      east: ["East only", "东风战", "東風戦"],
      hand: ["One hand", "一局战", "一局戦"],
    },
  ],
  redFives: [["Red fives", "赤宝牌", "赤ドラ"], YES_OR_NO],
  openTanyao: [["Open tanyao", "食断", "喰いタン"], YES_OR_NO],
  firstDealer: [
    ["First dealer", "起家", "起家"],
    {
      0: ["You", "你", "あなた"],
      1: ["Right", "下家", "下家"],
      2: ["Across", "对家", "対面"],
      3: ["Left", "上家", "上家"],
    },
  ],
});
