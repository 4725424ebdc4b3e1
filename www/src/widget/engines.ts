/** The engines that all the elements of a page share: per game, one module, instance and worker. */

import * as assets from "build:assets";
import { encode } from "../engine/argument.ts";
import { openInBrowser } from "../engine/browser.ts";
import { type Bytes, compile, download } from "../engine/download.ts";
import type { Engines } from "../engine/games.ts";
import { Instance } from "../engine/instance.ts";
import type { Remote } from "../engine/remote.ts";
import type { GameName } from "../engine/types.ts";

/** Remembers a promise for each game, unless it fails: then the next caller tries again. */
function shared<Value, Rest extends unknown[]>(
  make: (game: GameName, ...rest: Rest) => Promise<Value>,
): ((game: GameName, ...rest: Rest) => Promise<Value>) & { forget(game: GameName): void } {
  const made = new Map<GameName, Promise<Value>>();
  const forget = (game: GameName): void => void made.delete(game);
  const get = (game: GameName, ...rest: Rest): Promise<Value> => {
    let promise = made.get(game);
    if (!promise) {
      promise = make(game, ...rest);
      made.set(game, promise);
      promise.catch(() => made.get(game) === promise && forget(game));
    }
    return promise;
  };
  return Object.assign(get, { forget });
}

const moduleOf = shared(async (game) => {
  const url = assets.wasm[game]();
  return compile(await download(url), url.href);
});

const functionsOf = shared(async (game) => {
  const instance = await Instance.create(game, await moduleOf(game));
  return instance.bound((_, json) => JSON.parse(json));
});

/** A game's functions on the page's own thread, for the rules. Bots think through `think`. */
export function rulesOf<Game extends GameName>(game: Game): Promise<Engines[Game]> {
  return functionsOf(game) as Promise<never>;
}

const weightsOf = shared(async (game, onProgress?: Thinking["onProgress"]): Promise<Bytes> => {
  const url = assets.weights[game]?.();
  if (!url) throw new Error(`this build has no weights for ${game}`);
  return download(url, onProgress).finally(onProgress);
});

const remoteOf = shared(async (game) => (await openInBrowser(game, await moduleOf(game))).remote);
const weighed = new WeakSet<Remote>();
const users = new Map<GameName, number>();
const running = new Map<GameName, Remote>();

function forgetWorker(game: GameName): void {
  running.delete(game);
  remoteOf.forget(game);
}

function stopIfUnused(game: GameName): void {
  const remote = running.get(game);
  if (!remote || users.get(game)) return;
  remote.close();
  forgetWorker(game);
}

/** Keeps a game's worker until the returned function is called. */
export function holdWorker(game: GameName): () => void {
  const count = (change: number) => users.set(game, (users.get(game) ?? 0) + change);
  count(1);
  return () => {
    count(-1);
    stopIfUnused(game);
  };
}

export interface Thinking {
  needsWeights: boolean;
  signal: AbortSignal;
  /** Told how many bytes of the weights have come, and then, with none, that it is over. */
  onProgress?(bytes?: number): void;
}

/** Calls a function on the game's worker, which is started, or started again, as needed. */
export async function think<Result>(
  game: GameName,
  name: string,
  argument: object,
  { needsWeights, signal, onProgress }: Thinking,
): Promise<Result> {
  const bytes = needsWeights ? await weightsOf(game, onProgress) : undefined;
  signal.throwIfAborted();
  if (running.get(game)?.closed) forgetWorker(game);
  const remote = await remoteOf(game);
  running.set(game, remote);
  // Its last user may have left while it was starting.
  stopIfUnused(game);
  if (bytes && !weighed.has(remote)) {
    await remote.send({ type: "weights", bytes }).catch((error: unknown) => {
      weightsOf.forget(game);
      throw error;
    });
    weighed.add(remote);
  }
  return JSON.parse(await remote.send({ type: "call", name, argument: encode(argument) }, signal));
}
