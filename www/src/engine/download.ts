/** Fetching and compiling, with errors that name the cause and the address. */

/** Why the engine is not to be had. A page words each `fault` in its own language. */
export class EngineError extends Error {
  readonly fault: "download" | "not-wasm" | "barred" | "old-browser" | "worker";
  readonly detail: string;

  constructor(fault: EngineError["fault"], message: string, detail = "") {
    super(message);
    this.fault = fault;
    this.detail = detail;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export type Bytes = Uint8Array<ArrayBuffer>;

async function readBody(response: Response, onProgress?: (bytes: number) => void): Promise<Bytes> {
  if (onProgress) {
    const reader = response.clone().body?.getReader();
    for (let bytes = 0, chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes += chunk.value.length;
      onProgress(bytes);
    }
  }
  return new Uint8Array(await response.arrayBuffer());
}

export async function download(
  url: string | URL,
  onProgress?: (bytes: number) => void,
): Promise<Bytes> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await readBody(response, onProgress);
  } catch (error) {
    const detail = `${url} (${messageOf(error)})`;
    throw new EngineError("download", `could not fetch ${detail}`, detail);
  }
}

/** Names the cause when a part of the code that is loaded on demand does not come. */
export async function fetched<Module>(module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (error) {
    const detail = /https?:\S+/.exec(messageOf(error))?.[0] ?? messageOf(error);
    throw new EngineError("download", `could not fetch ${detail}`, detail);
  }
}

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** A module that holds only the type of a function that returns a vector. */
const SIMD_PROBE = [...HEADER, 1, 5, 1, 96, 0, 1, 123];

/** Compiles from bytes, which works whatever MIME type the server gave them. */
export async function compile(bytes: Bytes, origin: string): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw new EngineError("old-browser", "this browser has no WebAssembly with SIMD");
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    await WebAssembly.compile(new Uint8Array(HEADER)).catch(() => {
      throw new EngineError("barred", "the Content-Security-Policy lacks 'wasm-unsafe-eval'");
    });
    throw new EngineError("not-wasm", `${origin} is not a whole WebAssembly file`, origin);
  }
}
