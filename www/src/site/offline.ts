/**
 * The service worker. It keeps one whole version of the site, and never calls `skipWaiting`: an
 * update takes over only when no page of the old version is open, so versions never mix.
 */

import { files, version } from "build:site";

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const registration: ServiceWorkerRegistration;
declare const clients: { claim(): Promise<void> };
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;

/** Copies of the site under other paths of one host keep apart. */
const PREFIX = `qipai ${registration.scope} `;
const CACHE = PREFIX + version;

const address = (name: string): string => new URL(name, registration.scope).href;

async function fetchWhole(name: string, mustKeep: boolean): Promise<Response> {
  // The hash makes it fail, rather than keep a file of another version that is being deployed.
  const response = await fetch(address(name), { cache: "no-cache", integrity: files[name] });
  if (!response.ok) return response;
  // A page cannot be given a redirected response, and some hosts redirect to drop ".html".
  const copy = new Response(response.body, response);
  try {
    await (await caches.open(CACHE)).put(address(name), copy.clone());
  } catch (error) {
    if (mustKeep) throw error;
  }
  return copy;
}

async function keepAll(): Promise<void> {
  // Weights are kept when a level first asks for them.
  const wanted = Object.keys(files).filter((name) => !name.endsWith(".bin"));
  const responses = await Promise.all(wanted.map((name) => fetchWhole(name, true)));
  if (!responses.every(({ ok }) => ok)) throw new Error("the site is not whole");
}

async function dropOthers(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(keepAll()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener("fetch", (event) => {
  const [url = ""] = event.request.url.split(/[?#]/);
  const path = url.startsWith(registration.scope)
    ? url.slice(registration.scope.length) || "index"
    : "";
  const name = [path, `${path}.html`].find((name) => Object.hasOwn(files, name));
  if (!name || event.request.method !== "GET") return;
  const kept = caches.match(address(name), { cacheName: CACHE });
  event.respondWith(kept.then((response) => response ?? fetchWhole(name, false)));
});
