/**
 * The service worker. It keeps one whole version of the site. An update waits until it is asked for
 * or no page is open, and the files of older versions stay for as long as their pages may need them.
 */

import { files, version } from "build:site";

/** What a page, or the worker that is in charge, asks. The answer on its port is whether it is done. */
export type WorkerTask = "take-over" | "keep-weights" | "drop-older";

interface WorkerEvent extends MessageEvent<WorkerTask> {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** Copies of the site under other paths of one host keep apart. */
const PREFIX = `qipai ${registration.scope} `;
const CACHE = PREFIX + version;
const NAMES = Object.keys(files);

class MissingFile extends Error {}

const address = (name: string): string => new URL(name, registration.scope).href;
const isWeights = (name: string): boolean => name.endsWith(".bin");
const kept = (name: string, cacheName = CACHE) => caches.match(address(name), { cacheName });

async function otherCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function keptByOthers(name: string): Promise<Response | undefined> {
  const copies = await Promise.all((await otherCaches()).map((cache) => kept(name, cache)));
  return copies.findLast(Boolean);
}

/** Whether a file is this version's and not cut, as it may not be while a host is being deployed to. */
async function isWhole(name: string, content: Blob): Promise<boolean> {
  const check = files[name] ?? "";
  if (typeof check !== "string") {
    const text = await content.text();
    return check.every((mention) => text.includes(mention));
  }
  const hash = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(hash))) === check;
}

/** Keeps a response if it is whole, and says whether it was. */
async function keep(name: string, response: Response | undefined): Promise<boolean> {
  if (!response?.ok) return false;
  const content = await response.blob();
  if (!(await isWhole(name, content))) return false;
  // A page cannot be given a redirected response, and some hosts redirect to drop ".html".
  await (await caches.open(CACHE)).put(address(name), new Response(content, response));
  return true;
}

/** Takes a file from the nearest place that has it whole. The HTTP cache may hold it cut. */
async function obtain(name: string): Promise<void> {
  const isKept =
    (await kept(name)) ||
    // A page is known only by what it mentions, so an older one may pass for it.
    (typeof files[name] === "string" && (await keep(name, await keptByOthers(name)))) ||
    (await keep(name, await fetch(address(name), { cache: "no-cache" }))) ||
    (await keep(name, await fetch(address(name), { cache: "reload" })));
  if (!isKept) throw new MissingFile(name);
}

/** The weights that take the place of some that are kept, so that an update loses no level. */
async function weightsInUse(): Promise<string[]> {
  const lists = (await otherCaches()).map(async (name) => (await caches.open(name)).keys());
  const urls = (await Promise.all(lists)).flat().map(({ url }) => url);
  const unhashed = (url: string): string => url.replace(/-\w+\.bin$/, "");
  const inUse = urls.filter(isWeights).map(unhashed);
  return NAMES.filter((name) => isWeights(name) && inUse.includes(unhashed(address(name))));
}

async function install(): Promise<void> {
  const wanted = [...NAMES.filter((name) => !isWeights(name)), ...(await weightsInUse())];
  await Promise.all(wanted.map(obtain));
}

/** A file of this version has gone from the host, so the next version need wait no longer. */
async function giveWay(): Promise<void> {
  await registration.update().catch(() => {});
  (registration.installing ?? registration.waiting)?.postMessage("take-over" satisfies WorkerTask);
}

const TASKS: Record<WorkerTask, () => Promise<unknown>> = {
  "take-over": () => skipWaiting(),

  "keep-weights": () =>
    Promise.all(NAMES.filter(isWeights).map(obtain)).catch(async (error: unknown) => {
      if (error instanceof MissingFile) await giveWay();
      throw error;
    }),

  async "drop-older"() {
    const older = await otherCaches();
    const isAlone = (await clients.matchAll()).length === 1;
    if (!isAlone || registration.installing || registration.waiting) return;
    // The older version may have fetched weights while this one waited.
    for (const name of NAMES.filter(isWeights)) await keep(name, await keptByOthers(name));
    await Promise.all(older.map((name) => caches.delete(name)));
  },
};

/** Passes a file on as it comes, so that the page can show its progress, and then keeps it. */
async function relay(name: string): Promise<Response> {
  const response = await fetch(address(name), { cache: "no-store" });
  if (!response.ok) {
    await giveWay();
    return response;
  }
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const copy = new TransformStream({
    transform(part, page) {
      parts.push(part);
      page.enqueue(part);
    },
    async flush() {
      const content = new Blob(parts);
      if (!(await isWhole(name, content))) return giveWay();
      // With no room to keep it, the page can still have it.
      await keep(name, new Response(content, response)).catch(() => {});
    },
  });
  return new Response(response.body?.pipeThrough(copy), response);
}

async function respond(path: string, request: Request): Promise<Response> {
  const name = [path, `${path}.html`].find((name) => Object.hasOwn(files, name));
  if (!name) return (await keptByOthers(path)) ?? fetch(request);
  const carried = isWeights(name) ? await keptByOthers(name) : undefined;
  return (await kept(name)) ?? carried ?? relay(name);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  const answer = (isDone: boolean) => () => event.ports[0]?.postMessage(isDone);
  event.waitUntil(TASKS[event.data]().then(answer(true), answer(false)));
});
addEventListener("fetch", (event) => {
  const [url = ""] = event.request.url.split(/[?#]/);
  if (event.request.method !== "GET" || !url.startsWith(registration.scope)) return;
  event.respondWith(respond(url.slice(registration.scope.length) || "index", event.request));
});
