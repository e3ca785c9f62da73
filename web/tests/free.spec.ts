// Free moves, and boards that are not all squares.

import {
  button,
  cell,
  expect,
  group,
  openFile,
  paste,
  playText,
  press,
  shared,
  stat,
  stored,
  test,
  verdict,
} from "./page";

/** Taps a cell, given its row and column counted from 1. The places are worked out here from the shapes' rules. */
async function tap(page, { width, cells, shape }, row, column) {
  const box = await page.locator("canvas").boundingBox();
  const height = cells.length / width;
  let [x, y] = [(column - 0.5) / width, (row - 0.5) / height];
  if (shape === "hexagons")
    [x, y] = [(column - (row % 2) / 2) / (width + 0.5), (3 * row - 1) / (3 * height + 1)];
  else if (shape) y = row / (height + 1);
  await page.locator("canvas").click({ position: { x: x * box.width, y: y * box.height } });
}

for (const preset of ["Easy squares", "Easy triangles", "Hexagons", "Holes and a target"]) {
  test(`a level of "${preset}" is won on par by its hints, and is shared whole`, async ({ page }) => {
    await page.goto("");
    await button(page, "New game").click();
    await page.getByLabel("Free moves").check();
    await button(page, new RegExp(`^${preset}`)).click();
    await expect(page.getByRole("heading")).toContainText("Free moves");
    await expect(group(page, "Par")).toContainText("proved minimum");
    const { board, limit } = await stored(page);
    expect(board.cells.includes(-1) && "target" in board).toBe(preset.startsWith("Holes"));
    const par = Number(await stat(page, "Par").textContent());
    for (let move = 1; move <= par; move++) {
      await button(page, "Hint").click();
      await expect(group(page, "Color to paint with").locator(".hinted")).toHaveAttribute(
        "aria-pressed",
        "true",
      );
      const [, row, column] = /row (\d+), column (\d+). It is a best move/.exec(
        await verdict(page).textContent(),
      );
      await tap(page, board, Number(row), Number(column));
      await expect(stat(page, "Moves")).toHaveText(`${move}`);
    }
    await expect(verdict(page)).toContainText("Perfect!");

    const { moves } = await stored(page);
    const [link, save] = [await shared(page), await shared(page, "save")];
    await page.evaluate(() => localStorage.clear());
    await page.goto(link);
    await expect(stat(page, "Moves")).toHaveText("0");
    expect(await stored(page)).toMatchObject({ board, limit });
    await openFile(page, "flood.json", Buffer.from(save));
    await button(page, "Play this board").click();
    await expect(verdict(page)).toContainText("Perfect!");
    expect(await stored(page)).toMatchObject({ board, limit, moves });
  });
}

test("a review of free moves says what was lost, and where to play instead", async ({ page }) => {
  await paste(page, "aba/bcb");
  await page.getByLabel("Free moves").check();
  await button(page, "Play this board").click();
  await expect(stat(page, "Par")).toHaveText("2");
  await page.locator("canvas").click(await cell(page, 3, 0, 0));
  await expect(verdict(page)).toContainText("Pick a color");
  await press(page, "2");
  await page.locator("canvas").click(await cell(page, 3, 0, 0));
  await press(page, "v");
  await expect(verdict(page)).toContainText(
    /on row 1, column 1, lost a move.*on row 2, column 2 the game could have ended in 2/,
  );
  await page.goto("#/flood/compare");
  await expect(verdict(page)).toContainText("for a fixed start");
});

test("hexagons and triangles are played from a fixed start", async ({ page }) => {
  // The command gives these pars for the same boards.
  for (const [keys, par] of [
    ['"neighbors":6', "5"],
    ['"neighbors":3', "7"],
    ['"neighbors":3,"mirrored":true', "7"],
  ]) {
    await playText(page, `{"bestplay":2,"rows":["1231","23.1","3312","1213"],"hole":".",${keys}}`);
    await expect(stat(page, "Par")).toHaveText(par);
    await press(page, (await stored(page)).best.join(" "));
    await expect(verdict(page)).toContainText("Perfect!");
  }
});

test("holes and a target are painted, and a board that breaks the rules says why", async ({ page }) => {
  await paste(page, "aba/bab");
  await button(page, "Make holes").click();
  for (const row of [0, 1]) await page.locator("canvas").click(await cell(page, 3, 1, row));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("turn on Free moves");
  await expect(button(page, "Solve")).toBeDisabled();
  await page.getByLabel("Free moves").check();
  await page.getByLabel("Must end in").selectOption("b");
  await page.getByLabel("Shape").selectOption("hexagons");
  await button(page, "Solve").click();
  await expect(verdict(page)).toContainText("Par is 2 moves");
  await expect(button(page, /^Step 1/)).toContainText("(b)Row 1");
});

test("what only makes sense with free moves is read with them, and a graph is refused", async ({ page }) => {
  for (const text of [
    '{"rows":["ab","ba"],"target":"b"}',
    '{"bestplay":2,"rows":["a.b","b.a"],"hole":"."}',
  ]) {
    await paste(page, "12/21");
    await expect(page.getByLabel("Free moves")).not.toBeChecked();
    await paste(page, text);
    await expect(page.getByLabel("Free moves")).toBeChecked();
  }
  await page.getByLabel("Board as text").fill('{"colors":["a","b"],"edges":[[0,1]]}');
  await expect(page.getByRole("alert")).toContainText("a graph, which the page cannot draw");
});
