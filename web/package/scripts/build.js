// Builds the package into dist: the WebAssembly modules, and the TypeScript that calls them.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const TARGET = "wasm32-unknown-unknown";
/** Each is a feature of crates/wasm. */
const MODULES = ["game", "flood", "numbers"];
const folder = path.resolve(import.meta.dirname, "..");
const root = path.resolve(folder, "../..");

/** @type {(command: string, ...args: string[]) => string} */
const run = (command, ...args) => {
  const { status, stdout, error } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  console.error(
    error
      ? `Could not run ${command}. The package needs Rust, with the ${TARGET} target.`
      : `${stdout}${command} ${args[0]} failed.`,
  );
  process.exit(1);
};

function buildModules() {
  if (!existsSync(run("rustc", "--print", "target-libdir", "--target", TARGET).trim())) {
    run("rustup", "target", "add", TARGET);
  }
  const simd = `target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`;
  const flags = ["--locked", "--profile=wasm", `--target=${TARGET}`, `--config=${simd}`];
  const { target_directory } = JSON.parse(run("cargo", "metadata", "--no-deps", "--format-version=1"));
  for (const name of MODULES) {
    run("cargo", "build", "-p", "bestplay-wasm", `--features=${name}`, ...flags);
    const built = path.join(target_directory, TARGET, "wasm/bestplay_wasm.wasm");
    run("cargo", "run", "--locked", "-p", "bestplay-bind", "--", built, path.join(folder, "wasm", name));
  }
}

/** The public types must not include those for loading a module, which a project without the DOM's types lacks. */
function writeRecordTypes() {
  for (const name of MODULES) {
    const all = readFileSync(path.join(folder, "wasm", name, "bestplay.d.ts"), "utf8");
    writeFileSync(path.join(folder, "wasm", name, "records.d.ts"), all.split("export type InitInput")[0]);
  }
}

/** It is looked for first, since the modules take minutes. */
function findCompiler() {
  try {
    return createRequire(import.meta.url).resolve("typescript/bin/tsc");
  } catch {
    console.error("TypeScript is not installed. Run `npm ci` first.");
    process.exit(1);
  }
}

const compiler = findCompiler();
if (!process.argv.includes("--scripts-only")) buildModules();
writeRecordTypes();
rmSync(path.join(folder, "dist"), { recursive: true, force: true });
run(process.execPath, compiler, "--project", folder);
for (const name of ["LICENSE-MIT", "LICENSE-APACHE"]) cpSync(path.join(root, name), path.join(folder, name));
