/** A page's side of the service worker. */

import type { WorkerTask } from "./offline.ts";

/** None where the browser has no service workers or bars them. The site then only needs the network. */
export const registration: Promise<ServiceWorkerRegistration | undefined> = (async () =>
  navigator.serviceWorker.register("offline.js"))().catch(() => undefined);

/** Has a worker do a task, and says whether it could. */
export function ask(worker: ServiceWorker, task: WorkerTask): Promise<boolean> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(task, [port2]);
  });
}

/** Calls `listener` now, and whenever a version has got further or has failed. */
export async function watchVersions(
  listener: (registration: ServiceWorkerRegistration) => void,
): Promise<void> {
  const watched = await registration;
  if (!watched) return;
  const follow = (): void => {
    const { installing, waiting, active } = watched;
    for (const worker of [installing, waiting, active])
      worker?.addEventListener("statechange", follow);
    listener(watched);
  };
  watched.addEventListener("updatefound", follow);
  follow();
}
