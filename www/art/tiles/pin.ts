/** The pin suit: coins with a plum blossom at the heart. */

import { at, fan, rosette } from "../geometry.ts";
import { GOLD, GREEN, IVORY, NAVY, RED, TINT } from "../palette.ts";
import { reuse } from "../sheet.ts";
import { beadRing, disc, path, ring } from "../svg.ts";

const COIN_RADIUS = 10;
const PETAL = "M0-1.9C-3.6-4-1.6-6 0-6C1.6-6 3.6-4 0-1.9";
const COIN =
  disc([0, 0], COIN_RADIUS, TINT) +
  ring(7.6, IVORY, 1) +
  path(`${rosette(PETAL, 5)}M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0`, IVORY);

const GREAT_COIN = [
  disc([0, 0], 25.5, GREEN),
  beadRing(23.2, 32, IVORY, 2),
  disc([0, 0], 20.8, IVORY),
  fan(path("M0-20.3Q7-15 3-10H-3Q-7-15 0-20.3", NAVY) + disc([0, -14.8], 1.3, IVORY), 12),
  disc([0, 0], 12, GOLD, { stroke: IVORY }),
  reuse(COIN, { color: RED }),
].join("");

type Coin = [x: number, y: number, colour: string];

const row = (xs: number[], y: number, colour: string): Coin[] => xs.map((x) => [x, y, colour]);
const pair = (x: number, y: number, colour: string): Coin[] => row([-x, x], y, colour);
const three = (y: number, colour: string): Coin[] => row([-17, 0, 17], y, colour);

/** Three coins that fall from left to right through the middle one. */
function slant(dx: number, dy: number, y: number, colours: string[]): Coin[] {
  return colours.map((colour, index) => [(index - 1) * dx, y + (index - 1) * dy, colour]);
}

function corners(x: number, y: number): Coin[] {
  return [
    [-x, -y, NAVY],
    [x, -y, GREEN],
    [-x, y, GREEN],
    [x, y, NAVY],
  ];
}

const LAYOUTS: Record<number, [radius: number, ...coins: Coin[]]> = {
  2: [14, [0, -16, GREEN], [0, 16, NAVY]],
  3: [11.5, ...slant(13.5, 20.5, 0, [NAVY, RED, GREEN])],
  4: [11.3, ...corners(12.7, 16)],
  5: [10.4, ...corners(14, 19), [0, 0, RED]],
  6: [9.5, ...pair(10.5, -22, GREEN), ...pair(10.5, 2.5, RED), ...pair(10.5, 22.5, RED)],
  7: [
    8.3,
    ...slant(16.5, 6, -18.5, [GREEN, GREEN, GREEN]),
    ...pair(10, 6.5, RED),
    ...pair(10, 24, RED),
  ],
  8: [8, ...[-25, -8.3, 8.3, 25].flatMap((y) => pair(10, y, NAVY))],
  9: [8.2, ...three(-21, NAVY), ...three(0, RED), ...three(21, GREEN)],
};

/** The face of a pin tile, in its usual colours or all in `only`. */
export function pin(rank: number, only?: string): string {
  const layout = LAYOUTS[rank];
  if (!layout) return GREAT_COIN;
  const [radius, ...coins] = layout;
  return coins
    .map(([x, y, colour]) =>
      reuse(COIN, { color: only ?? colour, ...at([x, y], radius / COIN_RADIUS) }),
    )
    .join("");
}
