/** Gomoku on two boards, an empty one and a set position. The tips follow the threats that the engine finds. */

import type { GameShapes } from "../engine/games.ts";
import { place, pointAt } from "../gomoku/lines.ts";
import type { Threat } from "../gomoku/types.ts";
import type { Course, Turn } from "./course.ts";

type Gomoku = GameShapes["gomoku"];

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

function does(what: "makes" | "blocks", ...threats: Threat[]) {
  return ({ reasons }: Turn<Gomoku>) => threats.some((threat) => threat === reasons?.[what]);
}

/** A side's stones that line up with the advised point, `least` or more to a line. */
function linedUp(side: "own" | "other", least: number) {
  return ({ view: { moves, given, size }, action }: Turn<Gomoku>, table: Element) => {
    const [x, y] = place(action, size);
    // The person is Black, and moves first.
    const black = [...(given?.black ?? []), ...moves.filter((_, index) => index % 2 === 0)];
    const white = [...(given?.white ?? []), ...moves.filter((_, index) => index % 2 === 1)];
    const [friends, foes] = side === "own" ? [black, white] : [white, black];
    const ray = (dx: number, dy: number): string[] => {
      const points = [1, 2, 3, 4].map((step) => pointAt(x + dx * step, y + dy * step, size));
      const gaps = points.filter((point) => !friends.includes(point));
      const end = points.findIndex((point) => foes.includes(point) || point === gaps[1]);
      return points.slice(0, end < 0 ? undefined : end).filter((point) => friends.includes(point));
    };
    const lines = DIRECTIONS.map(([dx, dy]) => [...ray(dx, dy), ...ray(-dx, -dy)]);
    const stones = lines.filter((line) => line.length >= least).flat();
    return stones.map((point) => table.querySelector(`[data-point="${point}"]`));
  };
}

export const course: Course<Gomoku> = {
  rules: {},
  parts: [
    {
      seed: 74,
      rules: {},
      intro: [
        "You are Black, against the weakest bot. It is a chosen game, and is not rated.",
        "你执黑先行。对手是最弱的电脑。这是挑选过的一局，不计等级分。",
        "あなたは黒。相手は最弱です。練習用に選んだ一局で、レートには数えません。",
      ],
      closing: [
        "A single threat can be blocked. Next, see how to make two at once.",
        "单个威胁是挡得住的。接下来看看怎样一手做出两个。",
        "狙いが一つなら止められます。次は、一手で二つ作る方法です。",
      ],
    },
    {
      seed: 6,
      rules: {},
      // The weakest bot hardly ever gets this far by itself.
      position: { black: "d4f8g8h8i9i10", white: "e4e8f4g4g9h4", turn: "black" },
      intro: [
        "This position is set up for you. Defend first, and then strike.",
        "这是特意摆好的局面。先防守，再反击。",
        "今度は用意した局面です。まず守り、それから攻めましょう。",
      ],
      closing: [
        "Each move, ask: can I make five? Must I block? Can I make two threats?",
        "每一手都先问：能成五吗？必须挡吗？能同时做出两个威胁吗？",
        "毎手、五を作れるか、止める必要があるか、二つ狙えるかを考えましょう。",
      ],
    },
  ],
  tips: {
    five: {
      text: [
        "Take turns to place a stone. Five in a row wins: across, down or slanting.",
        "双方轮流落子，横、竖、斜先连成五子的一方获胜。",
        "交互に石を置き、縦・横・斜めに五つ並べたら勝ちです。",
      ],
      isDue: () => true,
      points: "[part=board]",
    },
    placing: {
      text: [
        "The advised point is marked. Choose it, or any other empty point.",
        "建议的落点已经标出。可以下在那里，也可以下在别的空点。",
        "おすすめの点に印が付いています。ほかの空いた点に打ってもかまいません。",
      ],
      isDue: () => true,
      points: ({ action }, table) => [table.querySelector(`[data-point="${action}"]`)],
      isPassing: true,
    },
    winning: {
      text: [
        "You have four in a line, and room for the fifth.",
        "你已经有四子，再下一子就连成五子。",
        "四つ並んでいて、五つ目を置く場所があります。",
      ],
      isDue: does("makes", "five"),
      points: linedUp("own", 4),
      isPassing: true,
    },
    blockFour: {
      text: [
        "When your opponent has four in a line, block the fifth point at once, or lose.",
        "对方冲四时必须马上挡住，否则就输了。",
        "相手に四ができたら、すぐに止めないと負けます。",
      ],
      isDue: does("blocks", "five"),
      points: linedUp("other", 4),
    },
    blockThree: {
      text: [
        "Block an opponent's three that is open at both ends, before it becomes a four.",
        "对方的三子两头都空（活三）时要挡住，别等它变成活四。",
        "両端の空いた相手の三は、四になる前に止めましょう。",
      ],
      isDue: does("blocks", "open-four"),
      points: linedUp("other", 3),
    },
    double: {
      text: [
        "Make two threats with one stone, and only one of them can be blocked.",
        "一手棋同时形成两个威胁，对方只能挡住一个。",
        "一手で二つの狙いを作れば、相手は片方しか止められません。",
      ],
      isDue: does("makes", "double-three", "four-three", "double-four"),
      points: linedUp("own", 2),
    },
    openFour: {
      text: [
        "Four in a row with both ends open cannot be stopped: either end makes five.",
        "两头都空的四子叫活四，挡住一头还有另一头，必胜。",
        "両端の空いた四（棒四）は止められません。どちらの端でも五になります。",
      ],
      isDue: does("makes", "open-four"),
      points: linedUp("own", 3),
    },
    four: {
      text: [
        "A four is one stone short of five. It forces your opponent to block.",
        "差一子就成五叫冲四，对方必须来挡。",
        "あと一つで五になる形を「四」といいます。相手は止めるしかありません。",
      ],
      isDue: does("makes", "four", "four-three"),
      points: linedUp("own", 3),
    },
    three: {
      text: [
        "Three in a line with room at both ends is an open three: a threat to win.",
        "两头都有空位的三子叫活三，对方不挡就能赢。",
        "両端の空いた三つの並びを「三」といいます。相手が止めなければ勝てます。",
      ],
      isDue: does("makes", "three"),
      points: linedUp("own", 2),
    },
    building: {
      text: [
        "Keep your stones close together, so that each lies on several of your lines.",
        "棋子要下得紧凑，让每一子都同时连着几条线。",
        "石は近くに集め、一つの石が何本もの筋に利くようにします。",
      ],
      isDue: ({ view, reasons }) => view.moves.length > 0 && !reasons?.makes,
      points: linedUp("own", 1),
    },
  },
};
