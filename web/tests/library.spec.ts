import { button, expect, group, library, playText, press, shared, stat, stored, test, verdict } from "./page";

const [FIRST, SECOND] = ["1231/2231/3312", "123/231/312"];

async function playAnyMove(page) {
  await group(page, "Play a color").locator("[aria-disabled=false]").first().click();
}

test("every unfinished game can be resumed after a reload, until it is deleted", async ({ page }) => {
  await playText(page, FIRST);
  await press(page, "2 3");
  await playText(page, SECOND);
  await press(page, "2 n");
  await page.reload();
  for (const [name, moves] of [
    [/Unfinished, 2 moves in, par 4/, "2"],
    [/Unfinished, 1 move in, par 4/, "1"],
  ]) {
    await page.getByRole("link", { name: "Games" }).click();
    await button(page, name).click();
    await expect(stat(page, "Moves")).toHaveText(moves);
  }
  await page.goto("#/flood/games");
  await button(page, /^Delete Flood/)
    .first()
    .click();
  await button(page, "Keep").click();
  await button(page, /^Delete Flood/)
    .first()
    .click();
  await button(page, "Delete").click();
  await page.reload();
  expect(await library(page)).toEqual(["2 3"]);
});

test("a finished game keeps its result when its board is played again", async ({ page }) => {
  await playText(page, FIRST);
  await press(page, "2 3 1 2");
  await button(page, "Replay").click();
  await page.reload();
  await expect(stat(page, "Moves")).toHaveText("0");
  expect(await library(page)).toEqual(["2 3 1 2"]);
  await press(page, "2 1");
  await page.goto("#/flood/games");
  await expect(page.getByRole("list", { name: "Games" })).toContainText(
    /Unfinished, 2 moves.*Perfect in 4, par 4/,
  );
  await page.getByLabel("Finished", { exact: true }).check();
  await expect(page.getByRole("list", { name: "Games" }).getByRole("listitem")).toHaveCount(1);
});

test("a new limit leaves a finished game's result alone", async ({ page }) => {
  await playText(page, FIRST);
  await page.getByLabel("Spare moves").selectOption("1");
  await press(page, "2 1 3 1 2");
  await page.getByLabel("Next board's limit").selectOption("0");
  await expect(verdict(page)).toContainText("You win!");
  await button(page, "Replay").click();
  await page.getByLabel("Spare moves").selectOption("0");
  await press(page, "r r r r r");
  await page.goto("#/flood/games");
  await expect(page.getByRole("list", { name: "Games" })).toContainText(/Finished late in 5.*Won in 5/);
});

test("playing on from the review of an unfinished game keeps that game", async ({ page }) => {
  await playText(page, FIRST);
  await press(page, "2 1 3 v");
  await button(page, "Better line").click();
  await press(page, "ArrowRight");
  await button(page, "Play on from here").click();
  expect(await library(page)).toEqual(["2 3", "2 1 3"]);
  await button(page, "Go back to it").click();
  await expect(stat(page, "Moves")).toHaveText("3");
});

test("moves made while storage is full last the visit, and are stored once there is room", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      const isFull = sessionStorage.getItem("full") && Object.values(localStorage).join().includes('"x"');
      if (this === localStorage && isFull) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await playText(page, "xy/yx");
  await playAnyMove(page);
  await playText(page, FIRST);
  await press(page, "2");
  await page.evaluate(() => sessionStorage.setItem("full", "yes"));
  await press(page, "3 1");
  await expect(page.getByRole("alert").first()).toContainText("storage is full");
  await page.reload();
  await expect(stat(page, "Moves")).toHaveText("3");
  await press(page, "n");
  await expect(page.getByText("kept, but only until you close")).toBeVisible();
  await button(page, "Go back to it").click();
  await expect(stat(page, "Moves")).toHaveText("3");
  await page.goto("#/flood/games");
  await button(page, /^Delete Flood/)
    .last()
    .click();
  await button(page, "Delete").click();
  await page.reload();
  expect(await library(page)).toEqual(["2 3 1"]);
});

test("a link opens the player's own moves on its board, finished or not", async ({ page }) => {
  await playText(page, "12/21");
  const link = await shared(page);
  for (const [key, moves] of [
    ["2", "1"],
    ["1", "2"],
  ]) {
    await press(page, `${key} n`);
    await page.goto(link);
    await expect(page.getByText("your moves are on it")).toBeVisible();
    await expect(stat(page, "Moves")).toHaveText(moves);
  }
  expect(await library(page)).toEqual(["2 1"]);
});

test('"Go back to it" opens the game as it now stands', async ({ page }) => {
  await playText(page, FIRST);
  const link = await shared(page);
  const other = await page.context().newPage();
  await press(page, "2");
  await page.clock.install();
  await press(page, "n");
  await page.clock.pauseAt(Date.now() + 2000);
  await other.goto(link);
  await expect(stat(other, "Moves")).toHaveText("1");
  await press(other, "3 1");
  await expect.poll(() => library(page)).toEqual(["2 3 1"]);
  await button(page, "Go back to it").click();
  await expect(stat(page, "Moves")).toHaveText("3");
});

test("the daily board is known in a friend's link, and each day's game is kept", async ({
  page,
  browser,
  baseURL,
}) => {
  const friend = await browser.newPage({ baseURL, serviceWorkers: "block" });
  for (const own of [page, friend]) await own.clock.setFixedTime("2030-01-02T12:00:00Z");
  await friend.goto("");
  await button(friend, "Daily").click();
  const link = await shared(friend);
  await friend.close();

  await page.goto(link);
  await expect(page.getByRole("heading")).toContainText("Daily board, 2030-01-02");
  await expect(group(page, "Par")).toContainText("proved minimum");
  await press(page, (await stored(page)).best.join(" "));
  await press(page, "n");
  await page.goto(link);
  await expect(verdict(page)).toContainText("Perfect!");

  await page.clock.setFixedTime("2030-01-03T12:00:00Z");
  await button(page, "Daily").click();
  await playAnyMove(page);
  await page.clock.setFixedTime("2030-01-04T12:00:00Z");
  await button(page, "Daily").click();
  await playAnyMove(page);
  await page.goto("#/flood/games");
  await expect(page.getByRole("region", { name: "Daily boards" })).toContainText(
    "Played3Won1On par1In a row0",
  );
  await expect(button(page, "2030-01-02: on par")).toBeVisible();
  await button(page, "2030-01-03: begun").click();
  await expect(page.getByRole("heading")).toContainText("2030-01-03");
  await expect(stat(page, "Moves")).toHaveText("1");
});

test("two tabs keep their own games, painted boards and changes of settings", async ({ page, context }) => {
  await playText(page, FIRST);
  const other = await context.newPage();
  await playText(other, SECOND);
  await press(page, "2 3 m");
  await expect(other.getByLabel("Marks on cells")).toBeChecked();
  await press(other, "2 p");
  for (const [own, width, moves] of [
    [page, 4, ["2", "3"]],
    [other, 3, ["2"]],
  ]) {
    await own.reload();
    await expect(own.getByLabel("Marks on cells")).toBeChecked();
    expect(await stored(own)).toMatchObject({ board: { width }, moves });
    expect((await stored(own, "draft")).board.width).toBe(width);
  }
});

test("two tabs on one game show the same moves", async ({ page, context }) => {
  await playText(page, FIRST);
  await press(page, "2");
  const other = await context.newPage();
  await other.goto("");
  await expect(stat(other, "Moves")).toHaveText("1");
  await press(other, "3");
  await expect(stat(page, "Moves")).toHaveText("2");
  await press(page, "1");
  await expect(stat(other, "Moves")).toHaveText("3");
  expect(await library(page)).toEqual(["2 3 1"]);
});

test("a tab that missed another's moves does not write over them", async ({ page, context }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await playText(page, FIRST);
  await press(page, "2");
  const other = await context.newPage();
  await other.goto("");
  await expect(stat(other, "Moves")).toHaveText("1");
  await press(other, "3 1");
  await expect.poll(() => library(page)).toEqual(["2 3 1"]);
  await press(page, "1");
  expect(await library(page)).toEqual(["2 1", "2 3 1"]);
});
