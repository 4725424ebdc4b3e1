/** Fetching and compiling, with errors that name the cause and the address. */

import { codedError, describeError, type QipaiError } from "./error.ts";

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

/** `status` is the server's, or 0 if none answered. */
export function downloadError(url: string | URL, status = 0, cause = ""): QipaiError {
  const message = `could not fetch ${url}${cause && ` (${cause})`}`;
  return codedError("download", { url: String(url), status }, message);
}

export async function download(
  url: string | URL,
  onProgress?: (bytes: number) => void,
): Promise<Bytes> {
  const failed = (error: unknown): never => {
    throw downloadError(url, 0, describeError(error).message);
  };
  const response = await fetch(url).catch(failed);
  if (!response.ok) throw downloadError(url, response.status, `HTTP ${response.status}`);
  return readBody(response, onProgress).catch(failed);
}

/** Names the cause when a part of the code that is loaded on demand does not come. */
export async function fetched<Module>(module: Promise<Module>): Promise<Module> {
  try {
    return await module;
  } catch (error) {
    // Browsers give the address only in their message, and Safari not at all.
    throw downloadError(/https?:\S+/.exec(String(error))?.[0] ?? "qipai.js");
  }
}

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** A module that holds only the type of a function that returns a vector. */
const SIMD_PROBE = [...HEADER, 1, 5, 1, 96, 0, 1, 123];

/** Compiles from bytes, which works whatever MIME type the server gave them. */
export async function compile(bytes: Bytes, source: string): Promise<WebAssembly.Module> {
  if (typeof WebAssembly !== "object" || !WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
    throw codedError("old-browser", {}, "this browser has no WebAssembly with SIMD");
  }
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    await WebAssembly.compile(new Uint8Array(HEADER)).catch(() => {
      throw codedError("wasm-barred", {}, "the Content-Security-Policy lacks 'wasm-unsafe-eval'");
    });
    throw codedError("not-wasm", { source }, `${source} is not a whole WebAssembly file`);
  }
}
