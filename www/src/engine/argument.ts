/** Arguments as the text that the wasm takes, which is the text that the command line takes. */

/** Keeps `JSON.stringify` from changing a value in silence. */
function exact(field: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  const lost =
    typeof value === "function" ||
    typeof value === "symbol" ||
    value instanceof Map ||
    value instanceof Set ||
    (typeof value === "number" && !Number.isFinite(value));
  if (lost) throw new Error(`${field || "the argument"}: JSON cannot hold ${String(value)}`);
  return value;
}

export function encode(argument: unknown): string {
  if (argument === undefined) return "{}";
  if (typeof argument === "string") return argument;
  // A bare seed.
  if (typeof argument === "bigint" || Number.isSafeInteger(argument)) return String(argument);
  const json = JSON.stringify(argument, exact);
  if (!json.startsWith("{")) {
    throw new Error(`an argument is a string or an object, not ${json.slice(0, 48)}`);
  }
  return json;
}
