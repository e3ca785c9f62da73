// The stored forms of release 0.1.0 that the samples in keeping.spec.ts leave out.

import samples from "./stored-0.1.0.json" with { type: "json" };
import { button, contentOf, expect, group, library, rows, stored, test } from "./page";

test("a link keeps its escaped labels, its wrapping edges and its move limit", async ({ page }) => {
  await page.goto(samples.link);
  await expect(group(page, "Par")).toContainText("proved minimum");
  const { board, limit } = await stored(page);
  expect([rows(board), board.wrap, limit]).toEqual(["éred?x/?x?xé", true, { kind: "total", moves: 5 }]);
});

test("the unfinished game and the daily game open whole", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-02T12:00:00Z");
  await page.goto("");
  await expect(group(page, "Par")).toContainText("proved minimum");
  await page.evaluate(({ previous, daily }) => {
    localStorage.setItem("bestplay.previous", previous);
    localStorage.setItem("bestplay.daily", daily);
  }, samples);
  await page.reload();

  await expect.poll(() => library(page)).toEqual(["?x é", "2"]);
  await page.goto("#/flood/games");
  await button(page, /^Flood Unfinished/).click();
  await expect.poll(() => stored(page)).toEqual(contentOf(samples.previous));
  await button(page, "Daily").click();
  await expect.poll(() => stored(page)).toEqual(contentOf(samples.daily));
});
