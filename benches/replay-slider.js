// The processor time of one move of the replay's slider on the page's thread: script, style, layout
// and paint. Run `./build.sh` first, and name the browser in CHROMIUM. An argument names another site.

import { chromium } from "playwright-core";
import { load } from "qipai";
import { gameTag, serveDist, serveHost } from "../tests/browser/pages.js";
import { GAMES, playThrough } from "../tests/node/helpers.js";

const MOVES = 60;
const PARTS = ["Task", "Script", "RecalcStyle", "Layout"];

/** Runs in the page: drags the slider from its end to its start, drawing a frame at each stop. */
async function drag(slider, moves) {
  for (let move = moves - 1; move >= 0; move--) {
    slider.value = Math.round((slider.max * move) / moves);
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  }
}

const site = await serveDist(undefined, process.argv[2]);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const game of GAMES) {
  const { record, steps } = [...playThrough(await load(game), { seed: 1 }, "casual")].at(-1);
  const page = await browser.newPage({ viewport: { width: 960, height: 700 } });
  await page.goto(await serveHost(gameTag({ game, record, pace: 1 }), site));
  await page.getByRole("slider").waitFor();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const moves = Math.min(MOVES, steps);
  await page.getByRole("slider").evaluate(drag, moves);
  const { metrics } = await tools.send("Performance.getMetrics");
  const ms = (part) =>
    (1000 * metrics.find(({ name }) => name === `${part}Duration`).value) / moves;
  const figures = PARTS.map((part) => `${part} ${ms(part).toFixed(1)}`).join(", ");
  console.log(`${game}, mean ms of ${moves} moves over ${steps} steps: ${figures}`);
  await page.close();
}
await browser.close();
