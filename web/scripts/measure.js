// Measures the built page: its download, how soon par appears, and the longest stall while it searches.

import { chromium } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { preview } from "vite";
import { launchOptions } from "./browser.js";

const BOARDS = 100;
const SEARCH_MS = 10_000;

const root = path.resolve(import.meta.dirname, "..");
const server = await preview({ root, preview: { port: 0 } });
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ serviceWorkers: "block" });

/** @type {(spec: string) => Promise<void>} */
async function chooseSize(spec) {
  await page.evaluate(
    (spec) => localStorage.setItem("bestplay.settings", JSON.stringify({ version: 1, spec })),
    spec,
  );
  await page.reload();
  await page.getByText("proved minimum").waitFor();
}

/** Runs in the page: from the key for a new game to the frame that has its proved par. */
async function timePar() {
  const began = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
  do await new Promise(requestAnimationFrame);
  while (!document.body.textContent.includes("proved minimum"));
  return performance.now() - began;
}

/** Runs in the page: the longest time between two frames after a new game. */
async function timeFrames(duration) {
  let last = performance.now();
  let longest = 0;
  const end = last + duration;
  dispatchEvent(new KeyboardEvent("keydown", { key: "n" }));
  while (last < end) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return longest;
}

const loaded = new Set(["/index.html"]);
page.on("request", (request) => loaded.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
await page.goto(server.resolvedUrls.local[0]);
await page.getByText("proved minimum").waitFor();
const first = await page.evaluate(() => performance.now());
const sizes = [...loaded].map((file) => gzipSync(readFileSync(path.join(root, "dist", file))).length);
console.log(
  `First load: ${Math.round(sizes.reduce((sum, size) => sum + size) / 1000)} kB with gzip, in ${sizes.length} files`,
);
const everything = readdirSync(path.join(root, "dist"), { recursive: true, encoding: "utf8" }).filter(
  path.extname,
);
const total = everything.reduce(
  (sum, file) => sum + gzipSync(readFileSync(path.join(root, "dist", file))).length,
  0,
);
console.log(`Everything, as it is kept for working offline: ${Math.round(total / 1000)} kB with gzip`);
console.log(`First par, from the address: ${first.toFixed(0)} ms`);

for (const [spec, count] of [
  ["14x14c6", BOARDS],
  ["24x24c6", BOARDS / 5],
]) {
  await chooseSize(spec);
  const times = [];
  while (times.length < count) times.push(await page.evaluate(timePar));
  const median = times.toSorted((a, b) => a - b)[count >> 1];
  const worst = Math.max(...times);
  console.log(
    `Par on ${count} boards of ${spec}: median ${median.toFixed(0)} ms, slowest ${worst.toFixed(0)} ms`,
  );
}

await chooseSize("40x40c6");
console.log(
  `Longest frame while searching 40x40c6: ${(await page.evaluate(timeFrames, SEARCH_MS)).toFixed(0)} ms`,
);

await browser.close();
await server.close();
