/** Where the build reads and writes, relative to the repository's root. */

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join, parse } from "node:path";

export const GENERATED = "www/generated";
export const DIST = "www/dist";

export function digest(...contents: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

/** Writes a file under a name that holds its hash, so that caches never mix versions. */
export function publish(name: string, content: string | Uint8Array): string {
  const { name: stem, ext } = parse(name);
  const hashed = `${stem}-${digest(content)}${ext}`;
  writeFileSync(join(DIST, hashed), content);
  return hashed;
}
