// Each test serves its own copy of the built page, so that it can change the release or stop serving.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { preview } from "vite";
import { button, expect, group, openFile, playText, press, stat, test as base, verdict } from "./page";
import { screenshot } from "./screenshot";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a pattern here.
  site: async ({}, use, info) => {
    const folder = info.outputPath("site");
    cpSync(new URL("../dist", import.meta.url), folder, { recursive: true });
    const options = { host: "127.0.0.1", port: 0 };
    const server = await preview({
      configFile: false,
      appType: "mpa",
      base: "/games/",
      build: { outDir: folder },
      preview: options,
    });
    const edit = (name, change) =>
      writeFileSync(path.join(folder, name), change(readFileSync(path.join(folder, name), "utf8")));
    /** Makes a release with this name, which shows as an attribute of the page. */
    const release = (name) => {
      edit("index.html", (text) => text.replace(/<html[^>]*>/, `<html lang="en" data-release="${name}">`));
      edit("service-worker.js", (text) => text.replace(/RELEASE = ".*"/, `RELEASE = "${name}"`));
    };
    await use({ url: server.resolvedUrls.local[0], folder, release, stop: () => server.close() });
    await server.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

test.use({ serviceWorkers: "allow" });

async function visit(page) {
  await page.goto("");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const update = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

test("after one visit, everything works with no server", async ({ page, context, browser, site }) => {
  await visit(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  // The test's browser is a private one, which is no fault of the page.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await session.send("Network.clearBrowserCache");
  await site.stop();

  const later = await context.newPage();
  await later.goto("index.html?from=a-friend#/mice");
  await expect(stat(later, "First draws white")).toHaveText("50%");
  await openFile(later, "shot.png", await screenshot(browser, "png"));
  await button(later, "Solve").click();
  await expect(verdict(later)).toContainText("proved to be the fewest");
});

test("a new release replaces the old, and keeps the game", async ({ page, site }) => {
  await visit(page);
  await playText(page, "1231/2231/3312");
  await press(page, "2 3");
  for (const name of ["second", "third"]) {
    site.release(name);
    await update(page);
    await button(page, "Reload").click();
    await expect(page.locator("html")).toHaveAttribute("data-release", name);
    await expect(stat(page, "Moves")).toHaveText("2");
  }
  expect(
    await page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").at(-1))),
  ).toEqual(["second", "third"]);
});

test("a release that does not download whole leaves the old one working", async ({ page, site }) => {
  await visit(page);
  site.release("broken");
  rmSync(path.join(site.folder, "icon-512.png"));
  await update(page);
  const isInstalling = async () => Boolean((await navigator.serviceWorker.ready).installing);
  await expect.poll(() => page.evaluate(isInstalling)).toBe(false);
  await site.stop();
  await page.reload();
  await expect(group(page, "Par")).toContainText("proved minimum");
  await expect(page.locator("html")).not.toHaveAttribute("data-release");
});

test("the first par needs only one of the three solvers", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  await page.goto("");
  await expect(group(page, "Par")).toContainText("proved minimum");
  expect(modules).toHaveLength(1);
});
