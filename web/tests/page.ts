// The fixture that holds every test to no errors and no outside requests, and ways to use the page.

import { test as base, expect } from "@playwright/test";

export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) =>
        !request.url().replace("blob:", "").startsWith(new URL(baseURL).origin) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
export const group = (page, name) => page.getByRole("group", { name, exact: true });
export const stat = (page, name) => group(page, name).locator("strong");
export const verdict = (page) => page.locator(".verdict[role=status]");
export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

/** A stored record without the fields that say where it belongs. */
export function contentOf(text) {
  const isContent = ([key]) => !["version", "id", "revision"].includes(key);
  return Object.fromEntries(Object.entries(JSON.parse(text)).filter(isContent));
}

/** The tab's game, or its other record of this name. */
export const stored = async (page, key = "playing") =>
  contentOf(await page.evaluate((key) => sessionStorage.getItem(`bestplay.${key}`), key));

/** The moves of each game in the library, the last played first. */
export async function library(page) {
  const games = await page.evaluate(() =>
    Object.entries(localStorage).flatMap(([key, text]) =>
      key.startsWith("bestplay.game.") ? JSON.parse(text) : [],
    ),
  );
  return games.sort((a, b) => b.playedAt - a.playedAt).map(({ moves }) => moves.join(" "));
}

export async function openFile(page, name, buffer) {
  await page.goto("#/flood/board");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a screenshot").click();
  await (await chooser).setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/** The game in play as a link, or in another format. */
export async function shared(page, format = "link") {
  await button(page, "Share").click();
  await page.getByLabel("Share as").selectOption(format);
  await expect(page.getByLabel("Text to share")).not.toHaveValue("");
  const text = await page.getByLabel("Text to share").inputValue();
  await page.keyboard.press("Escape");
  return text;
}

/** Makes every random seed the same. */
export const fixSeeds = (page) =>
  page.addInitScript(() => (crypto.getRandomValues = (array) => array.fill(1)));

export function rows({ width, cells, labels }) {
  const row = (at) => cells.slice(at * width, (at + 1) * width).map((cell) => labels[cell]);
  return Array.from({ length: cells.length / width }, (_, at) => row(at).join("")).join("/");
}

export async function paste(page, text) {
  await page.goto("#/flood/board");
  await page.getByLabel("Board as text").fill(text);
  await expect(page.getByText("Read as")).toBeVisible();
}

export async function playText(page, text) {
  await paste(page, text);
  await button(page, "Play this board").click();
  await expect(group(page, "Par")).toContainText("proved minimum");
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** The middle of a cell on the canvas. */
export async function cell(page, columns, column, row) {
  const side = (await page.locator("canvas").boundingBox()).width / columns;
  return { position: { x: (column + 0.5) * side, y: (row + 0.5) * side } };
}

export async function dealSize(page, side) {
  await button(page, "New game").click();
  await page.getByLabel("Width").fill(`${side}`);
  await page.getByLabel("Height").fill(`${side}`);
  await button(page, "Start").click();
}
