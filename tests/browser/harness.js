// A Chromium, the built site on one loopback origin, and host pages on another.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

const QUIET = ["background-networking", "component-update", "sync", "gpu"];
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: QUIET.map((name) => `--disable-${name}`),
});
after(() => browser.close());

const opened = [];
afterEach(async () => {
  const all = opened.splice(0);
  await Promise.all(all.map(({ context }) => context.close()));
  assert.deepEqual(
    all.flatMap(({ uncaught }) => uncaught),
    [],
    "uncaught errors in a page",
  );
});

export async function serve(handler) {
  const server = createServer(handler).unref().listen(0, "127.0.0.1");
  await once(server, "listening");
  server.on("connection", (socket) => socket.unref());
  return `http://127.0.0.1:${server.address().port}`;
}

/** Serves a folder as a CDN would. `meddle` may answer a request first, and then returns true. */
export function serveDist(meddle = () => false, folder = "www/dist") {
  const files = sirv(folder, { dev: true });
  return serve((request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    if (!meddle(request, response)) files(request, response);
  });
}

export const site = await serveDist();

export function leastPolicy(cdn, workers = "blob:") {
  return `default-src 'none'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn}; img-src ${cdn}; worker-src ${workers}`;
}

/** Runs in the page: notes the elements' events in `seen`. */
function listen() {
  Object.defineProperty(window, "seen", { value: [] });
  for (const name of ["ready", "turn", "move", "end", "error", "draw"]) {
    document.addEventListener(`qipai-${name}`, ({ detail }) => seen.push({ name, ...detail }));
  }
}

/** A page in a fresh profile, which is closed after the test. */
export async function newPage(options = {}) {
  const context = await browser.newContext({
    viewport: { width: 960, height: 700 },
    locale: "en",
    serviceWorkers: "block",
    ...options,
  });
  const uncaught = [];
  opened.push({ context, uncaught });
  context.setDefaultTimeout(60_000);
  context.on("weberror", (error) => uncaught.push(error.error().stack));
  await context.addInitScript(listen);
  return context.newPage();
}

export async function visit(path, options) {
  const page = await newPage(options);
  await page.goto(`${site}/${path}`);
  return page;
}

/** Opens `body` in somebody else's page, under the least CSP unless `policy` gives another. */
export async function host(body, { cdn = site, policy = leastPolicy(cdn), page, ...options } = {}) {
  const origin = await serve((_, response) => {
    if (policy) response.setHeader("content-security-policy", policy);
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<!doctype html><html lang="en"><title>Host</title>
      <meta name="viewport" content="width=device-width">
      <script type="module" src="${cdn}/qipai.js"></script><body>${body}`);
  });
  page ??= await newPage(options);
  await page.goto(origin);
  return page;
}

export function gameTag(attributes) {
  const all = Object.entries({ pace: 0, ...attributes }).map(([name, value]) => {
    const text = typeof value === "object" ? JSON.stringify(value) : String(value);
    return `${name}="${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
  });
  return `<qipai-game ${all.join(" ")}></qipai-game>`;
}

/** Embeds one table, and waits until it is ready. */
export async function embed(attributes, options) {
  const page = await host(gameTag(attributes), options);
  await event(page, "ready");
  return page;
}

/** The details of the `count`th event of that name, once it has come. */
export async function event(page, name, count = 1) {
  const find = ([name, count]) => seen.filter((event) => event.name === name)[count - 1];
  return (await page.waitForFunction(find, [name, count])).jsonValue();
}

/** The table's state, once the person is to act or the game is over. */
export async function settled(page) {
  const state = () => {
    const state = document.querySelector("qipai-game")?.state;
    return (state?.over || state?.legal.length > 0) && state;
  };
  return (await page.waitForFunction(state)).jsonValue();
}

/** Runs a function on the table, in the page. */
export function onTable(page, run, argument) {
  return page.locator("qipai-game").evaluate(run, argument);
}

export function recordOf(page) {
  return onTable(page, (table) => table.record);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Runs in the page: takes the first action on offer, `limit` times or to the end. */
export async function playFirst(table, limit = 5000) {
  const next = (name) => new Promise((done) => table.addEventListener(name, done, { once: true }));
  for (let taken = 0; ; taken++) {
    if (!table.state.over && table.state.legal.length === 0) {
      const { detail } = await Promise.race(
        ["turn", "end", "error"].map((name) => next(`qipai-${name}`)),
      );
      if (detail?.message) throw new Error(detail.message);
    }
    if (table.state.over || taken === limit) return table.record;
    await table.play(table.state.legal[0]);
  }
}
