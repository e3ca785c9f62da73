import AxeBuilder from "@axe-core/playwright";
import { button, expect, group, openFile, paste, playText, press, stored, test, verdict } from "./page";
import { screenshot } from "./screenshot";

async function check(page, what) {
  await expect(page.locator(".busy")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      what,
    )
    .toEqual([]);
  expect
    .soft(
      await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      `${what} scrolls sideways`,
    )
    .toBeLessThanOrEqual(0);
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test.describe(`${colorScheme}, ${width} wide`, () => {
    test.use({ colorScheme, viewport: { width, height: 800 } });

    test("Flood is accessible", async ({ page }) => {
      await playText(page, "1231/2231/3312/4567/89AB");
      await press(page, "h");
      await check(page, "a hint");
      for (const dialog of ["New game", "Share", "Rules"]) {
        await button(page, dialog).click();
        await check(page, dialog);
        await press(page, "Escape");
        await expect(button(page, dialog)).toBeFocused();
      }
      await press(page, "9 2");
      for (const view of ["review", "compare", "board", "steps", "games"]) {
        await page.goto(`#/flood/${view}`);
        await check(page, view);
      }
      await playText(page, "12/21");
      await press(page, "2 1");
      await page.goto("#/flood?v=1");
      await expect(verdict(page)).toContainText("Perfect!");
      await check(page, "a win and a problem");
    });

    test("solving a screenshot, free moves and the library are accessible", async ({ page, browser }) => {
      await page.goto("#/flood/board");
      await check(page, "no board yet");
      await openFile(page, "shot.png", await screenshot(browser, "png"));
      await expect(page.getByAltText("Your screenshot")).toBeVisible();
      await check(page, "a screenshot");
      await button(page, "Solve").click();
      await button(page, /^Step 1/).click();
      await check(page, "its steps");
      await paste(page, '{"bestplay":2,"rows":["ab.","bab"],"hole":".","neighbors":6,"target":"b"}');
      await check(page, "a board for free moves");
      await button(page, "Play this board").click();
      await press(page, "h");
      await check(page, "a hint for a free move");
      await button(page, "New game").click();
      await page.getByLabel("Free moves").check();
      await check(page, "new levels");
      await press(page, "Escape");
      await button(page, "Daily").click();
      await expect(group(page, "Par")).toContainText("proved minimum");
      await press(page, (await stored(page)).best.join(" "));
      await page.goto("#/flood/games");
      await check(page, "a won daily board");
      await button(page, /^Delete Daily/).click();
      await check(page, "deleting");
    });

    test("the number games are accessible", async ({ page }) => {
      for (const view of ["24", "countdown"]) {
        await page.goto(`#/${view}`);
        await button(page, "Solve").click();
        await page.getByText("The table and the reasons").click();
        await expect(page.getByText("The method")).toBeVisible();
        await check(page, view);
      }
      for (const view of ["can-i-win", "flowers"]) {
        await page.goto(`#/${view}`);
        await page.getByLabel("Show move values").check();
        await page.getByLabel("Second").check();
        await expect(button(page, /theirs/)).toBeVisible();
        await page.getByText("The table and the reasons").click();
        await expect(page.getByText("The method")).toBeVisible();
        await check(page, view);
      }
      for (const view of ["new21", "mice"]) {
        await page.goto(`#/${view}`);
        await page.getByText("The figures").first().click();
        await check(page, view);
      }
    });
  });
}
