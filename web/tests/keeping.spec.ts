import {
  button,
  contentOf,
  expect,
  group,
  library,
  paste,
  playText,
  press,
  rows,
  shared as sharedLink,
  stat,
  stored,
  test,
  verdict,
} from "./page";

// Version 1 of each, exactly as released. They must open in every later release.
const LINK = "#/flood?v=1&width=4&cells=012011202201&labels=1+2+3&start=5&diagonal=1&spare=1&sum=q44kdw";
const GAME =
  '{"version":1,"board":{"width":4,"cells":[0,1,2,0,1,1,2,0,2,2,0,1],"labels":["1","2","3"],"start":0,"diagonal":false,"wrap":false},' +
  '"limit":{"kind":"spare","moves":2},"moves":["2","1","3"],"at":2,"best":["2","3","1","2"],"day":"2030-01-02"}';
const SETTINGS = '{"version":1,"theme":"dark","marks":true,"parSignal":true,"spec":"5x4c3","spare":"none"}';
const DRAFT =
  '{"version":1,"board":{"width":3,"cells":[0,1,0],"labels":["a","b","c"],"start":0,"diagonal":false,"wrap":false}}';
// Version 2 of storage.
const KEPT =
  '{"board":{"width":3,"cells":[0,1,-1,1,0,0],"labels":["a","b"],"start":0,"diagonal":false,"wrap":false,"shape":"hexagons","free":true,"target":"b"},' +
  '"limit":{"kind":"spare","moves":1},"moves":["1,2,a","1,1,b"],"at":1,"best":["1,2,a","1,1,b"],"id":"7","revision":3,"playedAt":1893585600000,' +
  '"result":{"cellsLeft":5,"isWon":false,"par":2,"isParProved":true},"version":2}';
const SHAPED_DRAFT =
  '{"board":{"width":2,"cells":[-1,1,0,0],"labels":["a","b"],"start":0,"diagonal":false,"wrap":false,"shape":"mirrored-triangles"},"version":2}';

async function reloadWith(page, records) {
  await page.goto("");
  await expect(group(page, "Par")).toContainText("proved minimum");
  await page.evaluate(
    (records) =>
      Object.entries(records).forEach(([key, text]) => localStorage.setItem(`bestplay.${key}`, text)),
    records,
  );
  await page.reload();
}

test("a game survives a reload, with its undone moves", async ({ page }) => {
  await playText(page, "1231/2231/3312");
  await press(page, "2 3 1 u");
  await page.reload();
  await expect(stat(page, "Moves")).toHaveText("2");
  await press(page, "r 2");
  await expect(verdict(page)).toContainText("Perfect! 4 moves");
});

test("version 1 of everything stored opens whole", async ({ page }) => {
  await reloadWith(page, { flood: GAME, settings: SETTINGS, draft: DRAFT });
  await expect(verdict(page)).toContainText("Off par");
  expect(await stored(page)).toEqual(contentOf(GAME));
  expect(await library(page)).toEqual(["2 1 3"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Marks on cells")).toBeChecked();
  await press(page, "n");
  await expect(page.getByRole("heading")).toContainText("5×4");
  await expect(group(page, "Moves")).toContainText("no limit");
  await page.goto("#/flood/board");
  await button(page, "Play this board").click();
  expect(rows((await stored(page)).board)).toBe("aba");
});

test("version 1 of a link opens whole, and is what sharing writes", async ({ page }) => {
  await page.goto(`${LINK}.`);
  await expect(page.getByRole("heading")).toContainText("corners touch");
  const { board, limit } = await stored(page);
  expect([rows(board), board.start, limit]).toEqual(["1231/2231/3312", 5, { kind: "spare", moves: 1 }]);
  expect(await sharedLink(page)).toContain(LINK);
});

test("version 2 of a link opens in its shades, and is what sharing writes", async ({ page }) => {
  const link = "#/flood?v=2&width=2&cells=0110&labels=blue+red&shades=0000ee.ff0000&sum=1peebks";
  await page.goto(link);
  await expect(button(page, "blue")).toHaveCSS("background-color", "rgb(0, 0, 238)");
  expect(await sharedLink(page)).toContain(link);
});

test("a shared link opens the same board for someone else, who can then reload", async ({
  page,
  browser,
}) => {
  await page.goto("");
  const link = await sharedLink(page);
  const own = await stored(page);
  const friend = await browser.newPage();
  await friend.goto(link);
  await group(friend, "Play a color").locator("[aria-disabled=false]").first().click();
  await friend.reload();
  await expect(stat(friend, "Moves")).toHaveText("1");
  expect(await stored(friend)).toMatchObject({ board: own.board, limit: own.limit });
  await friend.close();
});

test("version 3 of a link opens with its shape, holes and target, and is what sharing writes", async ({
  page,
}) => {
  const link = "#/flood?v=3&width=3&cells=01.100&labels=a+b&shape=hexagons&free=1&target=b&sum=1qgnjt5";
  await page.goto(link);
  await expect(page.getByRole("heading")).toContainText(/Free moves · 3×2 hexagons, 2 colors, to end in.*b/);
  expect((await stored(page)).board.cells).toEqual([0, 1, -1, 1, 0, 0]);
  expect(await sharedLink(page)).toContain(link);
});

test("version 2 of storage opens whole", async ({ page }) => {
  await reloadWith(page, { "game.7": KEPT, draft: SHAPED_DRAFT });
  await page.goto("#/flood/games");
  await button(page, /^Free moves/).click();
  const { board, limit, moves, at, best } = JSON.parse(KEPT);
  expect(await stored(page)).toEqual({ board, limit, moves, at, best });
  await page.goto("#/flood/board");
  await expect(page.getByLabel("Shape")).toHaveValue("mirrored-triangles");
});

test("a damaged link gives a message and leaves the game alone", async ({ page }) => {
  await playText(page, "123/231/312");
  for (const [link, message] of [
    [LINK.slice(0, 30), "its end is missing"],
    [LINK.replace("0120", "0121"), "changed or cut off"],
    [LINK.slice(0, -1), "changed or cut off"],
    [LINK.replace("v=1", "v=4"), "version 4"],
    ["#/flood?%E0%A4%A", "no version"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Close").click();
  }
  await press(page, "2 3 1 2");
  await expect(verdict(page)).toContainText("Perfect!");
  await page.goto("#/floo");
  await expect(page.getByRole("heading")).toHaveText("No such page");
});

test("a damaged stored game gives a message and a new game, and is kept", async ({ page }) => {
  for (const [text, message] of [
    [GAME.slice(0, 80), "cut short"],
    ["null", "no version"],
    [GAME.replace('"version":1', '"version":2'), "version 2"],
    [GAME.replace("[0,1,2", "[9,1,2"), "a cell has no color"],
    [GAME.replace('"width":4', '"width":5'), "row 3 has 2 cells"],
    [GAME.replace('"at":2', '"at":7'), "past its last move"],
    [GAME.replace('"limit"', '"lim"'), "part of it is missing"],
  ]) {
    await reloadWith(page, { flood: text });
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(group(page, "Par")).toContainText("proved minimum");
    expect(await page.evaluate(() => localStorage.getItem("bestplay.flood.unreadable"))).toBe(text);
  }
});

test("a damaged game in the library is left as it is, and the others still open", async ({ page }) => {
  const damaged = { "game.1": KEPT.slice(0, 50), "game.2": KEPT.replace('"version":2', '"version":3') };
  await reloadWith(page, { ...damaged, "game.7": KEPT.replace("[0,1,-1", "[9,1,-1") });
  await page.goto("#/flood/games");
  await expect(page.getByRole("alert")).toContainText("2 stored games could not be read");
  await button(page, /^Free moves/).click();
  await expect(page.getByText("That game could not be opened: a cell has no color")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("bestplay.game.1"))).toBe(damaged["game.1"]);
});

test("with storage full, the page says so, and old games stay where they are", async ({ page }) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      if (key.startsWith("bestplay.game.")) throw new DOMException("", "QuotaExceededError");
      setItem.call(this, key, text);
    };
  });
  await reloadWith(page, { previous: GAME });
  await expect(page.getByRole("alert")).toContainText("storage is full");
  expect(await page.evaluate(() => localStorage.getItem("bestplay.previous"))).toBe(GAME);
});

test("the page works with storage turned off, and says so", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  );
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("your games will be lost");
  await expect(group(page, "Par")).toContainText("proved minimum");
});

test("labels stay text, also through a link", async ({ page }) => {
  await playText(page, '[["<b>", "<i>&amp;"], ["<img/src=x>", "<b>"]]');
  await paste(page, await sharedLink(page));
  await expect(button(page, /<img\/src=x>/)).toBeVisible();
  await button(page, "Play this board").click();
  await button(page, /<i>&amp;/).click();
  await press(page, "v");
  await expect(verdict(page)).toContainText("(<i>&amp;)");
  await expect(page.locator("main img")).toHaveCount(0);
});
