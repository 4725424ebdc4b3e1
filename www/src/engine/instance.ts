/** One running copy of a game's wasm, which recovers from a panic. */

import glue, { type Engine, type Job } from "build:glue";
import { codedError, hasCode } from "./error.ts";
import type { GameName } from "./types.ts";

export class Instance {
  readonly #game: GameName;
  readonly #module: WebAssembly.Module;
  #engine: Engine;
  #weights: Uint8Array | undefined;

  private constructor(game: GameName, module: WebAssembly.Module, engine: Engine) {
    this.#game = game;
    this.#module = module;
    this.#engine = engine;
  }

  static async create(game: GameName, module: WebAssembly.Module): Promise<Instance> {
    const bindings = glue();
    try {
      await bindings({ module_or_path: module });
      return new Instance(game, module, new bindings.Engine(game));
    } catch (error) {
      // Its imports or its exports are not the glue's.
      if (!(error instanceof WebAssembly.LinkError || error instanceof TypeError)) throw error;
      throw codedError("other-version", {}, "the wasm file is not of this version of qipai");
    }
  }

  functions(): string[] {
    return this.#engine.functions().split(" ");
  }

  loadWeights(bytes: Uint8Array): void {
    this.#guarded(() => this.#engine.loadWeights(bytes));
    this.#weights = bytes;
  }

  /** Starts a call. Its job must be freed. */
  start(name: string, argument: string): Job {
    const engine = this.#engine;
    const job = this.#guarded(() => engine.start(name, argument));
    return {
      advance: (sliceMs) => this.#guarded(() => job.advance(sliceMs)),
      free: () => {
        if (engine === this.#engine) job.free();
      },
    };
  }

  call(name: string, argument: string): unknown {
    const job = this.start(name, argument);
    try {
      for (;;) {
        const result = job.advance(Number.POSITIVE_INFINITY);
        if (result !== undefined) return result;
      }
    } finally {
      job.free();
    }
  }

  /** A panic, a trap or a stack overflow leaves the memory in any state: a new instance takes over. */
  #guarded<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      const isTrap = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
      if (isTrap || hasCode(error, "panic")) {
        const bindings = glue();
        bindings.initSync({ module: this.#module });
        this.#engine = new bindings.Engine(this.#game);
        if (this.#weights) this.#engine.loadWeights(this.#weights);
      }
      throw error;
    }
  }
}
