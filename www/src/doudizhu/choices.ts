import { DOUDIZHU_OPTIONS } from "../generated/options.ts";
import { labelled } from "../ui/choice.ts";

export const choices = labelled(DOUDIZHU_OPTIONS, {
  firstBidder: [
    ["First to bid", "先叫分", "最初の宣言"],
    { 0: ["You", "你", "あなた"], 1: ["Right", "下家", "下家"], 2: ["Left", "上家", "上家"] },
  ],
  allPass: [
    ["If all pass", "无人叫分时", "全員パスのとき"],
    {
      first: ["First is landlord", "先叫者当地主", "最初の人が地主"],
      redeal: ["Deal again", "重新发牌", "配り直す"],
    },
  ],
});
