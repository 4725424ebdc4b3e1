/**
 * The engines that all the elements of a page share: one worker for each game, and its two modules.
 *
 * A table starts with the lite module. The full one, which has the game's own functions and its
 * strong bots, is fetched when first needed.
 */

import * as assets from "build:assets";
import { encode } from "../engine/argument.ts";
import { openInBrowser } from "../engine/browser.ts";
import { type Bytes, compile, download } from "../engine/download.ts";
import { hasCode } from "../engine/error.ts";
import type { Engines, GameShapes } from "../engine/games.ts";
import { Instance } from "../engine/instance.ts";
import type { Remote } from "../engine/remote.ts";
import type { GameName, SharedFunctions } from "../engine/types.ts";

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

const moduleAt = async (url: URL) => compile(await download(url), url.href);
const liteModuleOf = shared((game) => moduleAt(assets.liteWasm[game]()));
const fullModuleOf = shared((game) => moduleAt(assets.wasm[game]()));

function functionsIn(moduleOf: typeof liteModuleOf): (game: GameName) => Promise<unknown> {
  return shared(async (game) => (await Instance.create(game, await moduleOf(game))).bound());
}

/** The functions of a whole game, on the page's own thread. Bots think through `think`. */
export const rulesOf = functionsIn(liteModuleOf) as <Game extends GameName>(
  game: Game,
) => Promise<SharedFunctions<GameShapes[Game]>>;

/** All of a game's functions, on the page's own thread. */
export const functionsOf = functionsIn(fullModuleOf) as <Game extends GameName>(
  game: Game,
) => Promise<Engines[Game]>;

const weightsOf = shared(
  (game, onProgress?: ThinkOptions["onProgress"]): Promise<Bytes> =>
    download(assets.weights[game](), onProgress).finally(onProgress),
);

const remoteOf = shared(
  async (game, module: WebAssembly.Module) => (await openInBrowser(game, module)).remote,
);
const hasFullModule = new WeakSet<Remote>();
const hasWeights = new WeakSet<Remote>();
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

export interface ThinkOptions {
  needsWeights: boolean;
  signal: AbortSignal;
  /** Told how many bytes of the weights have come, and then, with none, that it is over. */
  onProgress?(bytes?: number): void;
}

/** The game's worker, which is started, or started again, as needed. */
async function workerFor(
  game: GameName,
  needsFull: boolean,
  { needsWeights, signal, onProgress }: ThinkOptions,
): Promise<Remote> {
  const [module, bytes] = await Promise.all([
    (needsFull ? fullModuleOf : liteModuleOf)(game),
    needsWeights && weightsOf(game, onProgress),
  ]);
  signal.throwIfAborted();
  if (running.get(game)?.closed) forgetWorker(game);
  const remote = await remoteOf(game, module);
  running.set(game, remote);
  // Its last user may have left while it was starting.
  stopIfUnused(game);
  if (needsFull && !hasFullModule.has(remote)) {
    // The worker takes its tasks in order, so other callers need not wait for this.
    hasFullModule.add(remote);
    await remote.send({ type: "open", game, module }).catch((error: Error) => remote.close(error));
  }
  if (bytes && !hasWeights.has(remote)) {
    await remote.send({ type: "weights", bytes }).catch((error: unknown) => {
      weightsOf.forget(game);
      throw error;
    });
    hasWeights.add(remote);
  }
  return remote;
}

/** Calls a function on the game's worker, with the lite module for as long as that will do. */
export async function think<Result>(
  game: GameName,
  name: string,
  argument: object,
  options: ThinkOptions,
): Promise<Result> {
  const task = { type: "call", name, argument: encode(argument) } as const;
  const call = async (needsFull: boolean) =>
    (await workerFor(game, needsFull, options)).send(task, options.signal) as Promise<Result>;
  return call(options.needsWeights).catch((error: unknown) => {
    if (hasCode(error, "needs-full-wasm", "unknown-function")) return call(true);
    throw error;
  });
}
