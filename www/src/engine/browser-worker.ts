/** The worker's script in a browser. */

import { createQueue } from "./queue.ts";

const take = createQueue((reply) => postMessage(reply), 10);
addEventListener("message", (event) => take(event.data));
addEventListener("messageerror", () => {
  throw new Error("a message could not be read");
});
