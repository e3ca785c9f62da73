import {
  button,
  cell,
  dealSize,
  expect,
  fixSeeds,
  group,
  PHONE,
  playText,
  press,
  rows,
  stat,
  stored,
  test,
  verdict,
} from "./page";

const SMALL = "1231/2231/3312";

// Here the local date is ahead of UTC for part of each day, which the daily board must ignore.
test.use({ timezoneId: "Asia/Tokyo" });

test("hints lead to par, and the board can be replayed", async ({ page }) => {
  await playText(page, "8x8:3011444502313152413110155352054151552042535531110200431234441312,14");
  await expect(stat(page, "Par")).toHaveText("12");
  await page.getByLabel("Show if still on par").check();
  for (let move = 1; move <= 12; move++) {
    await button(page, "Hint").click();
    await expect(verdict(page)).toContainText("It is a best move");
    await page.locator(".hinted").click();
    await expect(verdict(page)).toContainText(move < 12 ? "Still on par" : "Perfect! 12 moves");
  }
  await button(page, "Replay").click();
  await expect(stat(page, "Moves")).toHaveText("0");
  await expect(stat(page, "Par")).toHaveText("12");
});

test("a dealt board with no spare moves can be won", async ({ page }) => {
  await page.goto("");
  await button(page, "New game").click();
  await button(page, /^16×16 Hard/).click();
  await expect(group(page, "Par")).toContainText("proved minimum");
  const par = Number(await stat(page, "Par").textContent());
  await expect(group(page, "Moves")).toContainText(`of ${par} allowed`);
  for (let move = 0; move < par; move++) {
    await press(page, "h");
    await press(page, await page.locator(".hinted").getAttribute("aria-keyshortcuts"));
    await expect(stat(page, "Moves")).toHaveText(`${move + 1}`);
  }
  await expect(verdict(page)).toContainText("Perfect!");
});

test("mouse, keys and cursor all play, and undo and redo walk the history", async ({ page }) => {
  await playText(page, SMALL);
  await page.locator("canvas").click(await cell(page, 4, 1, 0));
  await press(page, "3 3 ArrowRight ArrowRight ArrowRight Enter");
  expect((await stored(page)).moves).toEqual(["2", "3", "1"]);
  await press(page, "u Control+z r");
  await expect(stat(page, "Moves")).toHaveText("2");
  await button(page, "Restart").click();
  await button(page, "Redo").click();
  await press(page, "1");
  expect(await stored(page)).toMatchObject({ moves: ["2", "1"], at: 2 });
});

test("a digit plays the color that it marks, and other colors take the free digits", async ({ page }) => {
  for (const [board, keys, played] of [
    ["1 3 a/5 b 1", "3 4 2", ["3", "b", "a"]],
    ["red blue/green yellow/orange red", "3", ["orange"]],
    ["20 30/30 20", "2", ["30"]],
  ]) {
    await playText(page, board.replaceAll("/", "\n"));
    await press(page, keys);
    expect((await stored(page)).moves).toEqual(played);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap plays, and the colors are on the screen with the board", async ({ page }) => {
    await playText(page, "123/231/312");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
    await expect(group(page, "Play a color")).toBeInViewport({ ratio: 1 });
    await page.locator("canvas").tap(await cell(page, 3, 1, 0));
    await button(page, /\(3\)/).tap();
    expect((await stored(page)).moves).toEqual(["2", "3"]);
  });

  test("the second tap of a double tap does not press a button of the result", async ({ page }) => {
    await playText(page, "12/22");
    await press(page, "2");
    const { x, y, width, height } = await button(page, "Next board").boundingBox();
    await press(page, "u");
    // The timer that ends the pause is held, so that a slow machine cannot let the second tap through.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByRole("region", { name: "Result" })).toContainText("Perfect!");
    await page.clock.resume();
    await button(page, "Next board").tap();
    await expect(page.getByRole("heading")).toContainText("12×12");
  });
});

test("the limit can be broken, raised and dropped", async ({ page }) => {
  await playText(page, SMALL);
  await page.getByLabel("Spare moves").selectOption("0");
  await page.getByLabel("Show if still on par").check();
  await press(page, "2 1");
  await expect(verdict(page)).toContainText("Off par");
  await press(page, "3 1");
  await expect(verdict(page)).toContainText("Out of moves");
  await press(page, "2");
  await expect(verdict(page)).toContainText("too late. 5 moves, 1 over par");
  for (const [spare, ending] of [
    ["1", "You win!"],
    ["0", "too late"],
    ["none", "You win!"],
  ]) {
    await press(page, "u");
    await page.getByLabel("Spare moves").selectOption(spare);
    await button(page, "Redo").click();
    await expect(verdict(page)).toContainText(ending);
  }
});

test("the review marks the lost move and steps through a better line", async ({ page }) => {
  await playText(page, SMALL);
  await press(page, "2 1 3 1 2");
  await button(page, "Review").click();
  await expect(group(page, "Mistakes")).toContainText("1all judged");
  await expect(button(page, /lost a move/)).toHaveAccessibleName(/^Move 2/);
  await expect(verdict(page)).toContainText("It gained nothing.");
  await expect(verdict(page)).toContainText("(3) the game could have ended in 4");
  await button(page, "Better line").click();
  await press(page, "ArrowRight ArrowRight ArrowRight");
  await expect(verdict(page)).toContainText("ends here, in 4");
  await button(page, "Back to your game").click();
  await button(page, "Play on from here").click();
  await expect(stat(page, "Moves")).toHaveText("1");
});

test("a better line can be played on from", async ({ page }) => {
  await playText(page, SMALL);
  await press(page, "2 1 3 1 2 v");
  await button(page, "Better line").click();
  await press(page, "ArrowRight");
  await button(page, "Play on from here").click();
  await expect(verdict(page)).toContainText("2 moves to go");
  await press(page, "1 2");
  await expect(verdict(page)).toContainText("Perfect! 4 moves");
});

test("a hint names the key that plays it", async ({ page }) => {
  await playText(page, "1 10 2 3 4\n10 5 6 7 8\n9 9 9 9 9");
  await press(page, "h");
  await expect(verdict(page)).toContainText("(10), with the key 0.");
  await press(page, "0");
  expect((await stored(page)).moves).toEqual(["10"]);
});

test("a 40x40 board shows its best so far, plays on, and can be stopped", async ({ page }) => {
  // Some boards of this size are proved in seconds, so the seed is fixed.
  await fixSeeds(page);
  await page.goto("");
  await dealSize(page, 40);
  await expect(group(page, "Par")).toContainText("unproved");
  await expect(page.getByText(/best found takes \d+. The true minimum is at least \d+/)).toBeVisible();
  await button(page, "Hint").click();
  await expect(verdict(page)).toContainText("best found, unproved");
  await page.locator(".hinted").click();
  await expect(stat(page, "Moves")).toHaveText("1");
  const ended = Promise.any(page.workers().map((worker) => new Promise((done) => worker.on("close", done))));
  await button(page, "Stop").click();
  await ended;
  await expect(button(page, "Search again")).toBeVisible();
  const par = Number(await stat(page, "Par").textContent());
  await page.reload();
  await expect(group(page, "Par")).toContainText("unproved");
  expect(Number(await stat(page, "Par").textContent())).toBeLessThanOrEqual(par);
});

test("the daily board is that of the date in UTC, and keeps its moves", async ({ page }) => {
  await page.clock.setFixedTime("2030-01-02T23:30:00Z");
  await page.goto("");
  await button(page, "Daily").click();
  await expect(page.getByRole("heading")).toContainText("2030-01-02 · 14×14");
  expect(rows((await stored(page)).board).slice(0, 29)).toBe("11512516651462/64332544451534");
  await group(page, "Play a color").locator("[aria-disabled=false]").first().click();
  await press(page, "n");
  await page.reload();
  await button(page, "Daily").click();
  await expect(stat(page, "Moves")).toHaveText("1");
});

test("a size past the limit is refused, and the game stays", async ({ page }) => {
  await playText(page, SMALL);
  for (const [side, message] of [
    ["500", "up to 10000 cells"],
    ["x", "Width: expected a whole number"],
    ["1", "2 to 10000 cells"],
  ]) {
    await dealSize(page, side);
    await expect(page.getByRole("alert")).toContainText(message);
    await press(page, "Escape");
  }
  expect(rows((await stored(page)).board)).toBe(SMALL);
});

test("a rule and the optimum play the 12-against-7 board side by side", async ({ page }) => {
  await page.goto("#/flood/compare");
  await page.getByLabel("12 against 7").check();
  await expect(verdict(page)).toHaveText("The rule takes 12 moves where 7 are enough.");
  await press(page, "ArrowRight");
  await expect(page.getByRole("region", { name: "Optimal" })).toContainText("1 of 7");
  await expect(page.getByLabel("Rule", { exact: true })).toContainText("learned");
  await button(page, "Watch").click();
  await expect(page.getByRole("region", { name: "Optimal" })).toContainText("done in 7");
  for (const rule of await page.getByLabel("Rule", { exact: true }).locator("option").all()) {
    const name = await rule.getAttribute("value");
    await page.getByLabel("Rule", { exact: true }).selectOption(name);
    await expect(page.getByRole("region", { name: `Rule: ${name}`, exact: true })).toBeVisible();
    await expect(verdict(page)).toContainText(/7 are enough|optimal here, with 7/);
  }
});

test("the focus is never left nowhere, and the rules can be opened at any time", async ({ page }) => {
  await playText(page, "12/21");
  await expect(page.locator("canvas")).toBeFocused();
  await press(page, "2 1");
  await expect(page.getByRole("region", { name: "Result" })).toBeFocused();
  await press(page, "Enter Tab Tab Enter");
  await expect(stat(page, "Moves")).toHaveText("0");
  await expect(page.locator("canvas")).toBeFocused();
  await press(page, "2 ?");
  await expect(page.getByRole("dialog", { name: "Rules" })).toContainText("The flood is the outlined area");
  await press(page, "Enter");
  await expect(page.locator("canvas")).toBeFocused();
  for (const name of ["Rules", "Share", "New game"]) {
    await button(page, name).press("Enter");
    await button(page, "Close").press("Enter");
    await expect(button(page, name)).toBeFocused();
  }
});
