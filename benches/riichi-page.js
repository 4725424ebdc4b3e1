// How long a page waits for riichi's master at its default budget, over one east match.
// Run `./build.sh` first, and name the browser in CHROMIUM.

import { chromium } from "playwright-core";
import { serveDist, serveHost } from "../tests/browser/pages.js";

async function timeDecisions(site) {
  const riichi = await (await import(`${site}/library.js`)).spawn("riichi");
  const times = [];
  let state = await riichi.start({ seed: 1, rules: { length: "east" } });
  while (!state.outcome) {
    const { record, toAct } = state;
    const level = toAct[0] === 0 ? "master" : "casual";
    const start = performance.now();
    const { action } = await riichi.advise({ record, level, seed: 1 });
    if (level === "master") times.push(performance.now() - start);
    state = await riichi.play({ record, action });
  }
  return times.sort((one, other) => one - other);
}

const site = await serveDist();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await page.goto(await serveHost("", site));
const times = await page.evaluate(timeDecisions, site);
await browser.close();

const [median, most] = [times[times.length >> 1], times.at(-1)].map(Math.round);
console.log(`${times.length} decisions: median ${median} ms, at most ${most} ms`);
