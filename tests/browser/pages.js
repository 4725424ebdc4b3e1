// Servers and pages for any browser.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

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

export function leastPolicy(cdn, workers = "blob:") {
  return `default-src 'none'; script-src ${cdn} 'wasm-unsafe-eval'; connect-src ${cdn}; img-src ${cdn} data:; worker-src ${workers}`;
}

/** Serves somebody else's page, under the least CSP unless `policy` gives another. */
export function serveHost(body, cdn, policy = leastPolicy(cdn)) {
  return serve((_, response) => {
    if (policy) response.setHeader("content-security-policy", policy);
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<!doctype html><html lang="en"><title>Host</title>
      <link rel="icon" href="data:,">
      <meta name="viewport" content="width=device-width">
      <script type="module" src="${cdn}/qipai.js"></script><body>${body}`);
  });
}

export function gameTag(attributes) {
  const all = Object.entries({ pace: 0, ...attributes }).map(([name, value]) => {
    const text = typeof value === "object" ? JSON.stringify(value) : String(value);
    return `${name}="${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
  });
  return `<qipai-game ${all.join(" ")}></qipai-game>`;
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
