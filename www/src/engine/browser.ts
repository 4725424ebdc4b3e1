/** Starts a queue in the best place that the page allows. */

import { worker as workerUrl } from "build:assets";
import { download, useFile } from "./download.ts";
import { createQueue, type Request } from "./queue.ts";
import { type Connect, type Opened, openRemote } from "./remote.ts";
import type { GameName } from "./types.ts";

/** A worker that the browser ends fires no event, so a busy one is asked whether it is still there. */
const PING_MS = 2000;
/** Counted, not timed, so that a page that was asleep does not blame its worker. */
const MOST_UNANSWERED = 6;

function inWorker(url: string | URL): Connect {
  return (onReply, onDeath) => {
    const worker = new Worker(url);
    let unanswered = 0;
    let pings: ReturnType<typeof setInterval> | undefined;
    const ping = (): void => {
      if (++unanswered > MOST_UNANSWERED) onDeath("it does not answer");
      else worker.postMessage({ id: 0, type: "ping" } satisfies Request);
    };
    worker.onmessage = (event) => {
      unanswered = 0;
      onReply(event.data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message ?? "it was refused");
    };
    return {
      post: (request) => worker.postMessage(request),
      setBusy(busy) {
        clearInterval(pings);
        if (busy) pings = setInterval(ping, PING_MS);
      },
      close: () => worker.terminate(),
    };
  };
}

/** Slices short enough for the page to keep drawing. */
const onThisThread: Connect = (onReply) => ({ post: createQueue(onReply, 6), close: () => {} });

/** A worker cannot come from another origin, but it can come from a copy of its text. */
let copyUrl: string | undefined;

export async function openInBrowser(game: GameName, module: WebAssembly.Module): Promise<Opened> {
  const task = { type: "open", game, module } as const;
  const url = workerUrl();
  const direct = async (): Promise<Opened> => {
    if (url.origin !== globalThis.origin) throw new Error("the worker is on another origin");
    return openRemote(inWorker(url), task);
  };
  const copied = async (): Promise<Opened> => {
    if (copyUrl) return openRemote(inWorker(copyUrl), task);
    return useFile(
      (cache) => download(url, { cache }),
      async (text) => {
        const copy = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
        const opened = await openRemote(inWorker(copy), task);
        copyUrl = copy;
        return opened;
      },
    );
  };
  return direct()
    .catch(copied)
    .catch(() => openRemote(onThisThread, task));
}
