// The main flows of the built page, in Firefox and in WebKit.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { flood } from "bestplay";
import { By, Key, until } from "selenium-webdriver";
import { preview } from "vite";
import { BROWSERS } from "./drivers.js";

const WAIT_MS = 60_000;
const BOARD = "10x10c5#flows";

const folder = mkdtempSync(path.join(tmpdir(), "bestplay-"));
const picture = path.join(folder, "shot.png");
writeFileSync(picture, await flood.render(BOARD, { to: "png", noMarks: true }));
const { length: par } = await flood.solve(BOARD);
after(() => rmSync(folder, { recursive: true }));

for (const [name, start] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let driver, end, server, url;
    before(async () => {
      const outDir = path.join(import.meta.dirname, "../../dist");
      server = await preview({
        configFile: false,
        build: { outDir },
        preview: { host: "127.0.0.1", port: 0 },
      });
      url = server.resolvedUrls.local[0];
      ({ driver, end } = await start());
      await driver.manage().window().setRect({ width: 1200, height: 900 });
    });
    after(() => Promise.all([end?.(), server.close()]));

    const find = (xpath) => driver.wait(until.elementLocated(By.xpath(xpath)), WAIT_MS);
    const text = () => driver.executeScript("return document.body.textContent");
    const sees = (words) =>
      driver
        .wait(async () => (await text()).includes(words), WAIT_MS)
        .catch(async () => assert.fail(`no "${words}" in: ${await text()}`));
    const click = async (label) =>
      (await find(`//button[starts-with(normalize-space(), "${label}")]`)).click();
    const press = (keys) => driver.actions().sendKeys(keys).perform();
    const open = (view) => driver.get(`${url}#/${view}`);
    // Firefox's driver reloads past the service worker, which a player's reload does not.
    const load = (view) => driver.get("about:blank").then(() => open(view));
    const stored = () =>
      driver.executeScript('return JSON.parse(sessionStorage.getItem("bestplay.playing"))');

    test("a screenshot is read, solved and stepped through", async () => {
      await open("flood/board");
      const input = await find('//input[@type="file"]');
      // WebKit's driver gives files only to an input that is shown.
      await driver.executeScript("arguments[0].hidden = false", input);
      await input.sendKeys(picture);
      await sees("Read as screenshot");
      await click("Solve");
      await sees(`Par is ${par} moves, proved`);
      for (let step = 1; step <= par; step++) await click(`Step ${step}:`);
      await sees(`Done in ${par} moves`);
    });

    test("a game is played, kept through a reload, reviewed and shared", async () => {
      await open("flood/board");
      await (await find("//textarea")).sendKeys("1231/2231/3312");
      await click("Play this board");
      await sees("4proved minimum");
      await press("21");
      await load("flood");
      await sees("2of 6 allowed");
      await press("312");
      await sees("You win!");
      await click("Share");
      const link = await (await find("//textarea")).getProperty("value");
      await press(Key.ESCAPE);
      await press("v");
      await sees("It gained nothing");
      await open("flood/games");
      await sees("Won in 5, par 4");
      await driver.get(link);
      await sees("your moves are on it");
    });

    test("a level of free moves is drawn and played with the pointer", async () => {
      await click("New game");
      await (await find('//label[starts-with(., "Free moves")]/input')).click();
      await click("Hard triangles");
      await sees("proved minimum");
      const canvas = await find("//canvas");
      const drawn = () => driver.executeScript("return arguments[0].toDataURL()", canvas);
      const opening = await drawn();
      // The patch may have the first color already, but then it lacks the second.
      for (const key of "12") {
        await press(key);
        await canvas.click();
      }
      assert.match((await stored()).moves.at(-1), /^\d+,\d+,2$/);
      await driver.wait(async () => (await drawn()) !== opening, WAIT_MS);
    });

    test("a long search is stopped, and a killed worker is noticed", async () => {
      await open("flood/board");
      await (await find("//textarea")).sendKeys("60x60c6#a");
      await driver.executeScript(`
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (job) { window.worker = this; postMessage.call(this, job); };`);
      await click("Solve");
      await sees("Solving, for up to");
      await driver.executeAsyncScript("setTimeout(() => arguments[0](window.worker.terminate()), 1000)");
      await click("Try again");
      await click("Stop");
      await sees("the best found");
    });

    test("the number games load, and the page then works with no server", async () => {
      await open("24");
      await click("Solve");
      await sees("= 24");
      await driver.wait(
        () => driver.executeScript("return navigator.serviceWorker.controller !== null"),
        WAIT_MS,
      );
      await server.close();
      await load("mice");
      await sees("exactly 1/2");
      await sees("One cell in full");
    });
  });
}
