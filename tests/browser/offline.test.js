import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { button, newPage, onTable, playFirst, serveDist, settled, site } from "./harness.js";

const PATH = "/some/folder/";

/** The site under a sub-path of a host that can go down, or serve other files. */
async function staticHost() {
  const server = { down: false, replaced: {} };
  const origin = await serveDist((request, response) => {
    if (server.down || !request.url.startsWith(PATH)) return request.socket.destroy();
    request.url = request.url.slice(PATH.length - 1);
    const name = request.url.slice(1).split("?")[0];
    if (!server.replaced[name]) return false;
    return response
      .setHeader("content-type", name.endsWith(".js") ? "text/javascript" : "text/html")
      .end(server.replaced[name]);
  });
  const page = await newPage({ serviceWorkers: "allow" });
  await page.goto(origin + PATH);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { server, page, home: origin + PATH };
}

test("after one visit every game is played offline, from a sub-path", async () => {
  const { server, page, home } = await staticHost();
  server.down = true;
  for (const game of ["doudizhu", "riichi", "gomoku"]) {
    await page.goto(`${home}play.html?game=${game}&pace=0&seed=5`);
    await settled(page);
    await onTable(page, playFirst, 2);
    await button(page, "Hint").click();
    await page.locator(".candidate").first().waitFor();
  }
  await page.goto(`${home}lab.html`);
  await page.getByRole("table", { name: "Counters" }).waitFor();
});

test("an update waits until the old version's pages are closed, and is taken only whole", async () => {
  const { server, page, home } = await staticHost();
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const [oldPage, oldWorker] = ["play.html", "offline.js"].map((name) =>
    readFileSync(`www/dist/${name}`, "utf8"),
  );
  const nextPage = oldPage.replace("<title>", '<meta name="next"><title>');
  const nextWorker = oldWorker
    .replace(hash(oldPage), hash(nextPage))
    .replace(/"[0-9a-f]{10}"/, '"next"');
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((done) => installing.addEventListener("statechange", done));
      return installing.state;
    });
  const isNext = (page) => page.evaluate(() => document.querySelector("meta[name=next]") !== null);

  await page.goto(`${home}play.html?game=gomoku&pace=0`);
  await settled(page);
  server.replaced = { "offline.js": nextWorker };
  assert.equal(await update(), "redundant", "a half-deployed version is not taken");
  server.replaced["play.html"] = nextPage;
  assert.equal(await update(), "installed");
  await onTable(page, playFirst, 1);
  await page.reload();
  assert.equal(await isNext(page), false);

  const workers = page.context().serviceWorkers();
  await page.goto("about:blank");
  await workers.at(-1).evaluate(async () => {
    while (registration.waiting) await new Promise((done) => setTimeout(done, 50));
  });
  await page.goto(`${home}play.html?game=gomoku&pace=0`);
  assert.equal(await isNext(page), true);
  assert.equal((await settled(page)).moves.length, 2);
});

test("Chromium finds the site installable", async (t) => {
  // A private window never is, so this needs a profile on disk.
  const profile = mkdtempSync(join(tmpdir(), "qipai-profile-"));
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
  });
  t.after(() => context.close().then(() => rmSync(profile, { recursive: true })));
  const [page] = context.pages();
  await page.goto(site);
  const tools = await context.newCDPSession(page);
  assert.deepEqual((await tools.send("Page.getAppManifest")).errors, []);
  assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});
