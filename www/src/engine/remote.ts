/** The caller's end of a queue: requests as promises. */

import { codedError } from "./error.ts";
import type { Reply, Request, Task } from "./queue.ts";

/** A way to reach a queue. */
export interface Port {
  post(request: Request): void;
  /** Told whether any call is under way, so that an idle worker need not keep a program alive. */
  setBusy?(busy: boolean): void;
  close(): void;
}

export type Connect = (onReply: (reply: Reply) => void, onDeath: (cause: string) => void) => Port;

interface Waiter {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class Remote {
  readonly #port: Port;
  readonly #waiting = new Map<number, Waiter>();
  #lastId = 0;
  #end: Error | undefined;

  constructor(connect: Connect) {
    this.#port = connect(
      (reply) => {
        const waiter = this.#waiting.get(reply.id);
        if ("result" in reply) return waiter?.resolve(reply.result);
        const { code, params, message } = reply.error;
        waiter?.reject(codedError(code, params, message));
      },
      (cause) => this.close(codedError("worker-stopped", {}, `the worker stopped: ${cause}`)),
    );
  }

  get closed(): boolean {
    return this.#end !== undefined;
  }

  async send(task: Task, signal?: AbortSignal): Promise<unknown> {
    if (this.#end) throw this.#end;
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = (): void => {
      this.#port.post({ id, type: "cancel" });
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        signal?.addEventListener("abort", cancel);
        this.#port.setBusy?.(true);
        this.#port.post({ id, ...task });
      });
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.#waiting.delete(id);
      this.#port.setBusy?.(this.#waiting.size > 0);
    }
  }

  close(reason: Error = codedError("worker-closed", {}, "the worker has been closed")): void {
    this.#end ??= reason;
    for (const [id, waiter] of this.#waiting) {
      this.#port.post({ id, type: "cancel" });
      waiter.reject(this.#end);
    }
    this.#port.close();
  }
}

/** An engine behind a queue, with the names of its functions. */
export interface Opened {
  remote: Remote;
  functions: string[];
}

export async function openRemote(connect: Connect, task: Task & { type: "open" }): Promise<Opened> {
  const remote = new Remote(connect);
  try {
    return { remote, functions: (await remote.send(task)) as string[] };
  } catch (error) {
    remote.close();
    throw error;
  }
}
