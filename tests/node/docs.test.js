// Runs the examples in the README and the manual. `browser/docs.test.js` runs those in HTML.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { test } from "node:test";
import { examples, pages } from "../manual.js";
import { QIPAI } from "./helpers.js";

for (const { page, code } of examples("js")) {
  // A line that ends in `// → value` must give that value.
  const checked = code.replace(/^(\s*)(.+); \/\/ → (.+)$/gm, "$1assert.deepEqual($2, $3);");
  test(`${page}: ${code.split("\n").at(-2)}`, () => {
    const program = `import assert from "node:assert/strict";\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module", "-e", program]);
  });
}

for (const { page, code } of examples("console")) {
  for (const [, command, output] of code.matchAll(/^\$ (.+)\n((?:[^$].*\n)*)/gm)) {
    test(`${page}: ${command}`, () => {
      const env = { ...process.env, PATH: `${resolve(dirname(QIPAI))}:${process.env.PATH}` };
      const { stdout } = spawnSync("sh", ["-c", command], { env, encoding: "utf8" });
      const literal = output.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
      assert.match(stdout, new RegExp(`^${literal.replaceAll("…", "[^]*")}$`));
    });
  }
}

test("the manual's links lead somewhere", () => {
  for (const { page, text } of pages) {
    for (const [, link] of text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(resolve(dirname(page), link)), `${page}: ${link}`);
    }
  }
});
