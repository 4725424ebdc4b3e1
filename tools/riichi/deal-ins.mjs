// Whether the discards of recorded games dealt in as often as the coach forecast.
//
//   qipai review FOLDER --full --work 1 | node tools/riichi/deal-ins.mjs
import { createInterface } from "node:readline";
import { load } from "qipai";

const riichi = await load("riichi", { weights: false });
const DISCARD = /^(riichi-)?\d[mpsz]$/;
const classes = [0, 0.01, 0.04, 0.08].map((from) => ({ from, count: 0, forecast: 0, truth: 0 }));

function dealsIn(steps, step) {
  return steps.slice(step + 1).find(({ action }) => action !== "pass")?.action === "ron";
}

for await (const line of createInterface({ input: process.stdin })) {
  const { record, review } = JSON.parse(line);
  if (!review) continue;
  const { steps } = riichi.steps({ record });
  for (const { step, played, candidates } of review.decisions) {
    if (!DISCARD.test(played)) continue;
    const { dealIn } = candidates.find(({ action }) => action === played).reasons.forecast;
    const sums = classes.findLast(({ from }) => dealIn >= from);
    sums.count += 1;
    sums.forecast += dealIn;
    sums.truth += Number(dealsIn(steps, step));
  }
}

for (const { from, count, forecast, truth } of classes) {
  console.log(
    `from ${from}: ${count} discards, ${truth} dealt in, ${forecast.toFixed(0)} forecast`,
  );
}
