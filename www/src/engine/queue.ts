/**
 * Runs calls one after another, in slices, so that they can be cancelled. It is the whole of a
 * worker, and runs on the page's own thread where workers are barred.
 */

import { describeError } from "./error.ts";
import { Instance } from "./instance.ts";
import type { GameName } from "./types.ts";

/** A second `open` puts another module in place of the first. */
export type Task =
  | { type: "open"; game: GameName; module: WebAssembly.Module }
  | { type: "weights"; bytes: Uint8Array }
  | { type: "call"; name: string; argument: string };
export type Request = { id: number } & (Task | { type: "cancel" } | { type: "ping" });
export type Reply = { id: number } & (
  | { result: unknown }
  | { error: ReturnType<typeof describeError> }
);

/** Lets waiting events in. A timer would add four milliseconds, and far more in a hidden tab. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Gives the function that takes requests. */
export function createQueue(
  reply: (message: Reply) => void,
  sliceMs: number,
): (request: Request) => void {
  const wanted = new Set<number>();
  let instance: Instance | undefined;
  let last = Promise.resolve();

  async function perform(task: Task, id: number): Promise<unknown> {
    if (task.type === "open") {
      instance = await Instance.create(task.game, task.module);
      return instance.functions();
    }
    if (!instance) throw new Error("the engine did not start");
    if (task.type === "weights") return instance.loadWeights(task.bytes);
    const job = instance.start(task.name, task.argument);
    try {
      while (wanted.has(id)) {
        const result = job.advance(sliceMs);
        if (result !== undefined) return result;
        await breathe();
      }
    } finally {
      job.free();
    }
  }

  async function answer(task: Task, id: number): Promise<void> {
    await breathe();
    if (!wanted.has(id)) return;
    const outcome = await perform(task, id).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: describeError(error) }),
    );
    if (wanted.delete(id)) reply({ id, ...outcome });
  }

  return (request) => {
    if (request.type === "ping") {
      reply({ id: request.id, result: null });
    } else if (request.type === "cancel") {
      wanted.delete(request.id);
    } else {
      wanted.add(request.id);
      last = last.then(() => answer(request, request.id));
    }
  };
}
