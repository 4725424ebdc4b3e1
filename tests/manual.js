import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const docs = readdirSync("docs").filter((name) => name.endsWith(".md"));
export const pages = ["README.md", ...docs.map((name) => `docs/${name}`)].map((page) => ({
  page,
  text: readFileSync(page, "utf8"),
}));

/** The fenced blocks in one language. */
export function examples(language) {
  const block = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, "gm");
  const found = pages.flatMap(({ page, text }) =>
    [...text.matchAll(block)].map(([, code]) => ({ page, code })),
  );
  assert.ok(found.length > 0, `the manual has no ${language} example`);
  return found;
}
