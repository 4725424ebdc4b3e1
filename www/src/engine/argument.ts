/** Arguments as the text that the wasm takes, which is the text that the command line takes. */

import { MAX_ARGUMENT_BYTES as most } from "../generated/names.ts";
import { codedError, excerpt } from "./error.ts";

/** Keeps `JSON.stringify` from changing a value in silence. */
function exact(field: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  const lost =
    typeof value === "function" ||
    typeof value === "symbol" ||
    value instanceof Map ||
    value instanceof Set ||
    (typeof value === "number" && !Number.isFinite(value));
  if (!lost) return value;
  const message = `${field || "the argument"}: JSON cannot hold ${String(value)}`;
  throw codedError("not-json-value", { field }, message);
}

function asText(argument: unknown): string {
  if (argument === undefined) return "{}";
  if (typeof argument === "string") return argument;
  // A bare seed.
  if (typeof argument === "bigint" || Number.isSafeInteger(argument)) return String(argument);
  const json = JSON.stringify(argument, exact);
  if (json.startsWith("{")) return json;
  const found = excerpt(json);
  const message = `an argument is a string or an object, not ${found}`;
  throw codedError("expected-argument", { found }, message);
}

export function encode(argument: unknown): string {
  const text = asText(argument);
  // The wasm would refuse it too, but only after growing its memory, for good, to hold a copy.
  if (text.length <= most) return text;
  throw codedError("argument-too-long", { most }, `an argument has at most ${most} bytes`);
}
