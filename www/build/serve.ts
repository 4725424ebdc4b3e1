/** Serves `www/dist` on loopback. */

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { DIST } from "./files.ts";

const [wanted] = process.argv.slice(2);
if (wanted !== undefined && !(/^\d+$/.test(wanted) && Number(wanted) < 2 ** 16)) {
  console.error(`build.sh: "${wanted}" is not a port number`);
  process.exit(1);
}

const files = sirv(DIST, {
  dev: true,
  // As a CDN would, so that a page on another port can try the widget.
  setHeaders: (response) => response.setHeader("Access-Control-Allow-Origin", "*"),
});
const server = createServer(files);
server.on("listening", () => {
  console.log(`qipai is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
server.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EADDRINUSE" && wanted === undefined) {
    server.listen(0, "127.0.0.1");
    return;
  }
  console.error(`build.sh: cannot serve: ${error.message}`);
  process.exitCode = 1;
});
server.listen(Number(wanted ?? 8000), "127.0.0.1");
