import { readFileSync } from "node:fs";
import {
  button,
  cell,
  expect,
  group,
  openFile,
  paste,
  PHONE,
  playText,
  press,
  rows,
  shared,
  stat,
  stored,
  test,
  verdict,
} from "./page";
import { BOARD, pattern, screenshot, SHADES } from "./screenshot";

const shadesOf = (elements) =>
  elements.evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor.slice(4, -1)));

test("a screenshot gives numbered steps in its own shades, which a link keeps", async ({ page, browser }) => {
  await openFile(page, "shot.png", await screenshot(browser, "png"));
  await expect(page.getByText("Read as screenshot")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByText("proved to be the fewest")).toBeVisible();

  // Playing the steps' shades in the other game floods it.
  const cells = pattern(BOARD.join("")).map((color) => SHADES[color]);
  const flood = (at, from, to) => {
    if (cells[at] !== from) return;
    cells[at] = to;
    const sides = [at % 14 > 0 ? at - 1 : -1, at % 14 < 13 ? at + 1 : -1];
    for (const next of [...sides, at - 14, at + 14]) flood(next, from, to);
  };
  for (const shade of await shadesOf(page.locator(".step-list b"))) flood(0, cells[0], shade);
  expect(new Set(cells).size).toBe(1);

  await page.goto("#/flood/board");
  await button(page, "Play this board").click();
  await page.reload();
  await button(page, "Share").click();
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel("Text to share").inputValue());
  await expect(group(friend, "Par")).toContainText("proved minimum");
  const palette = await shadesOf(group(friend, "Play a color").getByRole("button"));
  expect(palette.toSorted()).toEqual(SHADES.toSorted());
  await friend.close();
});

test("a covered cell is offered for correction", async ({ page, browser }) => {
  const cover = '<i style="position:absolute;left:96px;top:64px;width:30px;height:30px;background:#0ff"></i>';
  await openFile(page, "shot.png", await screenshot(browser, "png", cover));
  await expect(page.getByText("1 cell could not be read for sure")).toBeVisible();
  await button(page, "Solve").click();
  await expect(page.getByRole("alert")).toContainText("may not fit your game");
  await page.goBack();
  await button(page, "red").click();
  await page.locator("canvas").click(await cell(page, 14, 3, 2));
  await expect(page.getByText("could not be read for sure")).toBeHidden();
});

for (const type of ["png", "jpeg"]) {
  test(`a ${type} screenshot is read, and a cell can be corrected`, async ({ page, browser }) => {
    await openFile(page, `shot.${type}`, await screenshot(browser, type));
    await expect(page.getByText("14x14 board of 6 colors")).toBeVisible();
    await expect(page.getByAltText("Your screenshot")).toBeVisible();
    const { board } = await stored(page, "draft");
    expect(pattern(board.cells)).toEqual(pattern(BOARD.join("")));

    const color = (board.cells[17] + 1) % 6;
    await button(page, board.labels[color]).click();
    await page.locator("canvas").click(await cell(page, 14, 3, 1));
    await button(page, "Play this board").click();
    await expect(group(page, "Par")).toContainText("proved minimum");
    expect((await stored(page)).board.cells).toEqual(board.cells.with(17, color));
  });
}

test("a screenshot of the page itself is read", async ({ page }) => {
  await playText(page, BOARD.join("\n"));
  await press(page, "m h");
  await expect(page.locator(".hinted")).toBeVisible();
  await openFile(page, "own.png", await page.screenshot());
  await expect(page.getByText("Read as screenshot")).toBeVisible();
  expect(pattern((await stored(page, "draft")).board.cells)).toEqual(pattern(BOARD.join("")));
});

test("a save goes out and comes back, dropped on any view", async ({ page }) => {
  await playText(page, "4x3:012011202201,6");
  await press(page, "1 2 0 u");
  await button(page, "Share").click();
  await page.getByLabel("Share as").selectOption("tatham-save");
  await expect(page.getByLabel("Text to share")).toHaveValue(/SOLVE {3}:4:S0,1/);
  await page.getByLabel("Share as").selectOption("save");
  await expect(page.getByLabel("Text to share")).toHaveValue(/STATEPOS:1:3/);
  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  const save = readFileSync(await (await download).path(), "utf8");
  await press(page, "Escape n");
  await page.goto("#/mice");
  const dataTransfer = await page.evaluateHandle((save) => {
    const data = new DataTransfer();
    data.items.add(new File([save], "flood.sav"));
    return data;
  }, save);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await expect(page.getByText("2 moves played and a limit of 6")).toBeVisible();
  await button(page, "Play this board").click();
  await expect(group(page, "Moves")).toContainText("2of 6 allowed");
  expect((await stored(page)).moves).toEqual(["1", "2", "0"]);
});

test("a board is painted, resized, given a start and kept", async ({ page }) => {
  await page.goto("#/flood/board");
  await page.getByLabel("Width").selectOption("4");
  await page.getByLabel("Height").selectOption("2");
  const canvas = page.locator("canvas");
  await canvas.click(await cell(page, 4, 0, 0));
  await button(page, "yellow (2)").click();
  await canvas.dragTo(canvas, {
    sourcePosition: (await cell(page, 4, 1, 0)).position,
    targetPosition: (await cell(page, 4, 3, 0)).position,
  });
  await button(page, "Add a color").click();
  await canvas.click(await cell(page, 4, 3, 1));
  await canvas.click(await cell(page, 4, 0, 1));
  await button(page, "Undo").click();
  await button(page, "Move the start").click();
  await canvas.click(await cell(page, 4, 2, 0));
  await page.reload();
  await button(page, "Play this board").click();
  await expect(stat(page, "Par")).toHaveText("2");
  const { board } = await stored(page);
  expect([rows(board), board.start]).toEqual(["1222/1117", 2]);
});

test("comparing a board leaves the game in play alone", async ({ page }) => {
  await playText(page, "12/21");
  await paste(page, "123/331");
  await button(page, "Compare rules").click();
  await expect(page.getByText("The rule takes 4 moves where 3 are enough.")).toBeVisible();
  await page.getByLabel("In play").check();
  await expect(page.getByText("The rule is optimal here, with 2 moves.")).toBeVisible();
});

test("bad input says where and why, in the page's own terms", async ({ page }) => {
  await paste(page, "ab\nBa");
  await expect(page.getByText("choose ignore under Case")).toBeVisible();
  for (const [text, message] of [
    ["123\n12\n123", "line 2"],
    ["200x200#a", "up to 10000 cells"],
    ["1000000000x1000000000#a", "limit"],
  ]) {
    await page.getByLabel("Board as text").fill(text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await openFile(page, "page.png", await page.getByRole("heading", { level: 1 }).screenshot());
  await expect(page.getByRole("alert")).toContainText(/page.png could not be read.*crop/);
  await expect(page.getByRole("alert")).not.toContainText("Size");
  await expect(page.getByText("You can also set the width and height")).toBeVisible();
  expect(rows((await stored(page, "draft")).board)).toBe("ab/Ba");
});

test("following a remedy changes how the board is read", async ({ page }) => {
  await paste(page, "ab\nBa");
  await page.getByText("How to read it").click();
  await page.getByLabel("Case", { exact: true }).selectOption("ignore");
  await expect.poll(async () => (await stored(page, "draft")).board.labels.length).toBe(2);
  await page.getByLabel("Size", { exact: true }).fill("big");
  await expect(page.getByRole("alert")).toContainText("Size: expected WIDTHxHEIGHT");
});

test("a format that cannot hold the start says how to move it", async ({ page }) => {
  await paste(page, "123/231");
  await button(page, "Move the start").click();
  await page.locator("canvas").click(await cell(page, 3, 1, 0));
  await button(page, "Play this board").click();
  await button(page, "Share").click();
  await page.getByLabel("Share as").selectOption("tatham");
  await expect(page.getByRole("alert")).toContainText("put the start at the top left under Solve my board");
});

test("a pasted file is read, not its name, and a spreadsheet's cells are, not their picture", async ({
  page,
  browser,
}) => {
  const picture = [...(await screenshot(browser, "png"))];
  await page.goto("");
  await expect(group(page, "Par")).toBeVisible();
  for (const [name, text, format] of [
    ["My shot.png", "My shot.png", "screenshot"],
    ["image.png", "1\t2\n2\t1\n", "grid"],
    ["image.png", "https://example.com/shot", "screenshot"],
  ]) {
    await page.evaluate(
      ([name, text, picture]) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(picture)], name));
        clipboardData.setData("text/plain", text);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      [name, text, picture],
    );
    await expect(page.getByText(`Read as ${format}`)).toBeVisible();
  }
});

test("the Paste button reads a picture from the clipboard", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("#/flood/board");
  const copy = (bytes) =>
    navigator.clipboard.write([
      new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) }),
    ]);
  await page.evaluate(copy, [...(await screenshot(browser, "png"))]);
  await button(page, "Paste").click();
  await expect(page.getByAltText("Your screenshot")).toBeVisible();
});

test("corrections survive a new way of reading, or are given up on request", async ({ page }) => {
  const draft = async () => rows((await stored(page, "draft")).board);
  await paste(page, "ab\nBa");
  await button(page, /\(B\)/).click();
  await page.locator("canvas").click(await cell(page, 2, 1, 1));
  await page.getByText("How to read it").click();
  await page.getByLabel("Format").selectOption("grid");
  await expect(page.getByText("Read as grid")).toBeVisible();
  expect(await draft()).toBe("ab/BB");
  for (const [answer, board] of [
    ["Keep mine", "ab/BB"],
    ["Replace it", "ab/ba"],
  ]) {
    await page.getByLabel("Case", { exact: true }).selectOption("match");
    await page.getByLabel("Case", { exact: true }).selectOption("ignore");
    await button(page, answer).click();
    expect(await draft()).toBe(board);
  }
});

test("typing on keeps the rules that the player has set", async ({ page }) => {
  await page.goto("#/flood/board");
  await page.getByLabel("Shape").selectOption("hexagons");
  await paste(page, "RGB/GBR/BRG");
  await page.getByLabel("Free moves").check();
  await page.getByLabel("Board as text").fill("RGB/GBR/BRR");
  const draft = async () => (await stored(page, "draft")).board;
  await expect.poll(async () => rows(await draft())).toBe("RGB/GBR/BRR");
  expect(await draft()).toMatchObject({ shape: "hexagons", free: true });
});

test("a wrong Size can be dropped, and undoing a reading drops its picture", async ({ page }) => {
  await playText(page, BOARD.join("\n"));
  await openFile(page, "shot.png", await page.screenshot());
  await expect(page.getByText("Read as screenshot")).toBeVisible();
  await page.getByText("How to read it").click();
  await page.getByLabel("Size", { exact: true }).fill("19x19");
  await button(page, "Read it with no Size").click();
  await expect(page.getByText("Read as screenshot")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByAltText("Your screenshot")).toBeHidden();
  await expect(page.getByText("Read as screenshot")).toBeHidden();
});

test("any game is shared as a save, and a won one as its opening", async ({ page }) => {
  await paste(page, "123/231");
  await button(page, "Move the start").click();
  await page.locator("canvas").click(await cell(page, 3, 1, 0));
  await button(page, "Play this board").click();
  await press(page, "3 1 2 u");
  const { board, limit, moves, at } = await stored(page);
  const save = await shared(page, "save");
  await page.evaluate(() => localStorage.clear());
  await openFile(page, "flood.json", Buffer.from(`\ufeff${save.replace("\n", "\r\n")}`));
  await expect(page.getByText("2 moves played")).toBeVisible();
  await button(page, "Play this board").click();
  await expect(stat(page, "Moves")).toHaveText("2");
  expect(await stored(page)).toMatchObject({ board, limit, moves, at });

  await playText(page, "12/21");
  await press(page, "2 1");
  expect((await shared(page, "grid")).trim()).toBe("12\n21");
});

test("a download's address outlasts the click", async ({ page }) => {
  await playText(page, "12/21");
  await button(page, "Share").click();
  await page.getByLabel("Share as").selectOption("save");
  await page.evaluate(() => (URL.revokeObjectURL = () => (window.isRevoked = true)));
  await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(await page.evaluate(() => window.isRevoked)).toBeUndefined();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a screenshot is solved from the first screen, with one tap for each step", async ({
    page,
    browser,
  }) => {
    await page.goto("");
    const link = page.getByRole("link", { name: "Solve my board" });
    await expect(link).toBeInViewport({ ratio: 1 });
    await link.tap();
    await expect(button(page, "Choose a screenshot")).toBeInViewport({ ratio: 1 });
    await openFile(page, "shot.png", await screenshot(browser, "png"));
    for (const part of [page.getByAltText("Your screenshot"), page.locator("canvas"), button(page, "Solve")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    await button(page, "Solve").tap();
    await expect(verdict(page)).toContainText("proved to be the fewest");
    const par = await page.locator(".step-list li").count();
    for (let step = 1; step <= par; step++) {
      if (step === 3) await page.reload();
      await expect(button(page, new RegExp(`^Step ${step}:`))).toBeInViewport({ ratio: 1 });
      await page.locator(".next-step").tap();
    }
    await expect(page.locator(".next-step")).toHaveText(`Done in ${par} moves`);
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
  });

  test("a pinch zooms and does not paint, while a tap does paint", async ({ page, context }) => {
    await paste(page, "1111/1111/1111/1112");
    await button(page, /\(2\)/).tap();
    await page.locator("canvas").tap(await cell(page, 4, 1, 0));
    const { x, y, width } = await page.locator("canvas").boundingBox();
    const finger = (id, offset) => ({ id, x: x + width / 2 + offset, y: y + width / 3 });
    const session = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", finger(0, -10));
    await touch("touchMove", finger(0, -50));
    await touch("touchStart", finger(0, -50), finger(1, 20));
    for (let spread = 10; spread <= 80; spread += 10)
      await touch("touchMove", finger(0, -50 - spread), finger(1, 20 + spread));
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
    expect(rows((await stored(page, "draft")).board)).toBe("1211/1111/1111/1112");
  });
});
