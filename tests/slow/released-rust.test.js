// Rust programs written against the released commit still compile.
// This needs only cargo and git's history: `node --test tests/slow/released-rust.test.js`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";

const RELEASED = "50bdaa7";
// It reads rustdoc's JSON, whose format changes, so a newer Rust may need a newer version.
const SEMVER_CHECKS = "cargo-semver-checks@0.51.0";
const WORK = resolve("target/released");

const STAND_IN = `//! The present crate.
pub use present::*;
// No released program names these type aliases, and cargo-semver-checks overlooks aliases.
pub use present::{doudizhu::ai::Move, riichi::learning::Features, table::Thought};
`;

function run(program, args, cwd = ".") {
  const env = { ...process.env, CARGO_TARGET_DIR: join(WORK, "build") };
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
  });
  assert.equal(status, 0, error?.message ?? `${stdout}${stderr}`);
  return stderr;
}

function emptyFolder(name) {
  const folder = join(WORK, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}

function releasedTree(name) {
  const folder = emptyFolder(name);
  const input = execFileSync("git", ["archive", RELEASED], { maxBuffer: 1 << 26 });
  execFileSync("tar", ["-x", "-C", folder], { input });
  return folder;
}

function edit(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

test("the released tests, benches, tools and command line compile against this crate", () => {
  // The released library gives way to one that only re-exports this one.
  const tree = releasedTree("programs");
  const present = `present = { package = "qipai", path = ${JSON.stringify(resolve("."))} }`;
  writeFileSync(join(tree, "src/lib.rs"), STAND_IN);
  edit(join(tree, "Cargo.toml"), (manifest) =>
    manifest
      .replace('version = "0.1.0"', 'version = "0.0.0"')
      .replace("[dependencies]", `[dependencies]\n${present}`),
  );
  cpSync("Cargo.lock", join(tree, "Cargo.lock"));

  const everything = ["--workspace", "--exclude", "qipai-bindgen", "--all-targets"];
  const messages = run("cargo", ["check", "--quiet", ...everything], tree);
  assert.doesNotMatch(messages, /deprecated/, "released programs may deny warnings");
});

test("cargo-semver-checks finds no break since the release", () => {
  const root = resolve("target/semver-checks");
  // Unoptimised, since building it takes far longer than running it.
  run("cargo", ["install", "--quiet", "--locked", "--debug", "--root", root, SEMVER_CHECKS]);

  // The tool takes a hidden item for a removed one, so it reads a copy in which none is hidden.
  const copy = emptyFolder("unhidden");
  for (const path of [
    "Cargo.toml",
    "Cargo.lock",
    "README.md",
    "src",
    "benches",
    "weights",
    "tools",
  ]) {
    cpSync(path, join(copy, path), { recursive: true });
  }
  for (const file of readdirSync(join(copy, "src"), { recursive: true })) {
    if (!file.endsWith(".rs")) continue;
    edit(join(copy, "src", file), (source) => source.replaceAll("#[doc(hidden)]", ""));
  }

  const baseline = ["--baseline-root", releasedTree("baseline")];
  const rules = ["--package", "qipai", "--default-features", "--release-type", "minor"];
  const program = join(root, "bin/cargo-semver-checks");
  const report = run(program, ["semver-checks", ...baseline, ...rules], copy);
  assert.match(report, /[1-9]\d* checks/);
});
