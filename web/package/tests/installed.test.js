// Packs the built package, installs it outside the checkout, and runs the README's example there:
// in Node, through the type checker, and bundled for a browser.

import { chromium } from "@playwright/test";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { build, createServer, preview } from "vite";
import { launchOptions } from "../../scripts/browser.js";

const source = path.resolve(import.meta.dirname, "..");
const root = mkdtempSync(path.join(tmpdir(), "bestplay-"));
const run = (program, args, cwd = root) =>
  execFileSync(program, args, { cwd, encoding: "utf8", timeout: 120_000 });
const write = (name, text) => writeFileSync(path.join(root, name), text);

const [, example] = /```js\n(.*?)```/s.exec(readFileSync(path.join(source, "README.md"), "utf8"));
/** The comment after each `console.log`. */
const expected = [...example.matchAll(/; \/\/ (.*)/g)].map(([, output]) => output);

before(() => {
  const [{ filename }] = JSON.parse(
    run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", root], source),
  );
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", `./${filename}`]);
  write("example.js", example);
  write("index.html", '<script type="module" src="./example.js"></script>');
});

after(() => rmSync(root, { recursive: true }));

test("the example runs in Node, which then exits", () => {
  assert.ok(expected.length > 4);
  for (const args of [["example.js"], ["--input-type=module", "--eval", example]])
    assert.deepEqual(run(process.execPath, args).trim().split("\n"), expected);
});

test("it has types, which catch a mistake", () => {
  write(
    "example.ts",
    `${example}\n// @ts-expect-error\nanswer.lenght;\n// @ts-expect-error\nawait flood.solve(level, { limit: 1 });`,
  );
  const { resolve } = createRequire(import.meta.url);
  const tsc = resolve("typescript/bin/tsc");
  const nodeTypes = path.dirname(path.dirname(resolve("@types/node/package.json")));
  for (const project of [
    ["--module", "preserve"],
    ["--module", "nodenext", "--lib", "es2022", "--types", "node", "--typeRoots", nodeTypes],
  ])
    run(process.execPath, [tsc, "--noEmit", "--strict", "--target", "es2022", ...project, "example.ts"]);
});

const config = {
  root,
  configFile: false,
  logLevel: "error",
  server: { host: "127.0.0.1", port: 0 },
  preview: { host: "127.0.0.1", port: 0 },
};
const SERVERS = {
  "a build": () => build(config).then(() => preview(config)),
  "the development server": () => createServer(config).then((server) => server.listen()),
};

for (const [name, serve] of Object.entries(SERVERS)) {
  test(
    `it runs in a browser, from ${name} of Vite with no settings`,
    { timeout: 120_000 },
    async (context) => {
      const server = await serve();
      context.after(() => server.close());
      const browser = await chromium.launch(launchOptions);
      context.after(() => browser.close());
      const page = await browser.newPage();
      const lines = [];
      await new Promise((resolve, reject) => {
        page.on("pageerror", reject);
        page.on(
          "console",
          (message) =>
            message.type() === "log" && lines.push(message.text()) === expected.length && resolve(),
        );
        page.goto(server.resolvedUrls.local[0]).catch(reject);
      });
      assert.deepEqual(lines, expected);
    },
  );
}
