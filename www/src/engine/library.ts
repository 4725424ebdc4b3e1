/** `load` and `spawn`, given a platform's way to read a file and to start a worker. */

import * as assets from "build:assets";
import { encode } from "./argument.ts";
import { type Bytes, compile, messageOf } from "./download.ts";
import type { Engines } from "./games.ts";
import { Instance } from "./instance.ts";
import { checkGame } from "./names.ts";
import type { Opened } from "./remote.ts";
import type { CallOptions, GameName, Levels, LoadOptions, Source, Spawned } from "./types.ts";

export interface Platform {
  read(url: string | URL): Promise<Bytes>;
  open(game: GameName, module: WebAssembly.Module): Promise<Opened>;
}

export interface Library {
  /** A game's functions, which run on this thread and return their results. */
  load<Game extends GameName>(game: Game, options?: LoadOptions): Promise<Engines[Game]>;
  /** A game's functions, which run on a worker of their own and return promises. */
  spawn<Game extends GameName>(game: Game, options?: LoadOptions): Promise<Spawned<Engines[Game]>>;
}

function isAddress(source: unknown): source is string | URL {
  return typeof source === "string" || source instanceof URL;
}

function describe(source: Source | undefined, option: string): string {
  return isAddress(source) ? String(source) : `the ${option} option`;
}

async function read(platform: Platform, source: Source, option: string): Promise<Bytes> {
  if (isAddress(source)) return platform.read(source);
  if (source instanceof ArrayBuffer) return new Uint8Array(source.slice(0));
  if (!ArrayBuffer.isView(source)) {
    throw new Error(`${option}: expected a URL or bytes, found ${String(source)}`);
  }
  return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
}

async function gather(platform: Platform, game: GameName, options: LoadOptions) {
  const { wasm = assets.wasm[game](), weights = assets.weights[game]?.(), ...rest } = options;
  const [unknown] = Object.keys(rest);
  if (unknown) throw new Error(`unknown option "${unknown}": expected wasm or weights`);
  const [module, bytes] = await Promise.all([
    read(platform, wasm, "wasm").then((code) => compile(code, describe(wasm, "wasm"))),
    weights === false || weights === undefined ? undefined : read(platform, weights, "weights"),
  ]);
  /** Hands over the weights, if there are any, and names their source if they are refused. */
  const giveWeights = async (take: (bytes: Bytes) => unknown): Promise<void> => {
    try {
      if (bytes) await take(bytes);
    } catch (error) {
      throw new Error(`${describe(weights || undefined, "weights")}: ${messageOf(error)}`);
    }
  };
  const decode = (name: string, json: string): unknown => {
    if (name !== "levels" || bytes) return JSON.parse(json);
    const all: Levels = JSON.parse(json);
    return { ...all, levels: all.levels.filter((level) => !all.weighted.includes(level)) };
  };
  return { module, giveWeights, decode };
}

export function createLibrary(platform: Platform): Library {
  return {
    async load(game, options = {}) {
      const { module, giveWeights, decode } = await gather(platform, checkGame(game), options);
      const instance = await Instance.create(game, module);
      await giveWeights((bytes) => instance.loadWeights(bytes));
      return instance.bound(decode) as never;
    },

    async spawn(game, options = {}) {
      const { module, giveWeights, decode } = await gather(platform, checkGame(game), options);
      const { remote, functions } = await platform.open(game, module);
      await giveWeights((bytes) => remote.send({ type: "weights", bytes })).catch((error) => {
        remote.close();
        throw error;
      });
      const bind = (name: string) => async (argument: unknown, call?: CallOptions) =>
        decode(
          name,
          await remote.send({ type: "call", name, argument: encode(argument) }, call?.signal),
        );
      const bound = Object.fromEntries(functions.map((name) => [name, bind(name)]));
      return { ...bound, close: () => remote.close() } as never;
    },
  };
}
