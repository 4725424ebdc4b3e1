/** The worker's script in Node. */

import { parentPort } from "node:worker_threads";
import { createQueue } from "./queue.ts";

parentPort?.on(
  "message",
  createQueue((reply) => parentPort?.postMessage(reply), 10),
);
