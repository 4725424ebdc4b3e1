/** Starts a queue in the best place that the page allows. */

import { worker as workerUrl } from "build:assets";
import { download } from "./download.ts";
import { createQueue } from "./queue.ts";
import { type Connect, type Opened, openRemote } from "./remote.ts";
import type { GameName } from "./types.ts";

function inWorker(url: string | URL): Connect {
  return (onReply, onDeath) => {
    const worker = new Worker(url);
    worker.onmessage = (event) => onReply(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      onDeath(event.message ?? "it was refused");
    };
    return { post: (request) => worker.postMessage(request), close: () => worker.terminate() };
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
    copyUrl ??= URL.createObjectURL(new Blob([await download(url)], { type: "text/javascript" }));
    return openRemote(inWorker(copyUrl), task);
  };
  return direct()
    .catch(copied)
    .catch(() => openRemote(onThisThread, task));
}
