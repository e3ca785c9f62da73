// What the page does while a search is slow, or is lost.

import { button, dealSize, expect, fixSeeds, group, paste, press, stat, stored, test, verdict } from "./page";

/** Lists the workers as `workers`, and holds their jobs back for as long as `isHeld` is set. */
async function watchWorkers(page) {
  await page.addInitScript(() => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }

      postMessage(job) {
        if (window.isHeld) setTimeout(() => this.postMessage(job), 20);
        else super.postMessage(job);
      }
    };
  });
}

const hold = (page, isHeld) => page.evaluate((isHeld) => (window.isHeld = isHeld), isHeld);
/** As a browser does for lack of memory, with no event. */
const killWorkers = (page) => page.evaluate(() => window.workers.forEach((worker) => worker.terminate()));

test("a win stays a win when par falls afterward", async ({ page }) => {
  await watchWorkers(page);
  await paste(page, "14x14c6m0#a");
  await button(page, "Play this board").click();
  await expect(group(page, "Par")).toContainText("proved minimum");
  const par = Number(await stat(page, "Par").textContent());

  // The same board with no search yet: its first solution is longer, and is played to the end.
  const game = { ...(await stored(page)), limit: { kind: "spare", moves: 0 }, best: [], version: 2 };
  await page.evaluate((game) => sessionStorage.setItem("bestplay.playing", JSON.stringify(game)), game);
  await page.addInitScript(() => (window.isHeld = !sessionStorage.getItem("has played")));
  await page.reload();
  await expect(group(page, "Par")).toContainText("unproved");
  const { best } = await stored(page);
  expect(best.length).toBeGreaterThan(par);
  await press(page, best.join(" "));
  await expect(verdict(page)).toContainText("You win!");

  await hold(page, false);
  await page.evaluate(() => sessionStorage.setItem("has played", "yes"));
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await expect(group(page, "Par")).toContainText(`${par}proved minimum`);
    await expect(verdict(page)).toContainText(`You win! ${best.length} moves, ${best.length - par} over par`);
  }
  await page.goto("#/flood/games");
  await expect(page.getByText(`Won in ${best.length}, par ${par}`)).toBeVisible();
});

test("a search whose worker is killed gives a message and a retry", async ({ page }) => {
  await watchWorkers(page);
  await fixSeeds(page);
  await page.goto("");
  await expect(group(page, "Par")).toContainText("proved minimum");
  await dealSize(page, 60);
  await expect(button(page, "Stop")).toBeVisible();
  await killWorkers(page);
  await expect(page.getByRole("alert")).toContainText("The search ended early: the solver failed");
  await expect(button(page, "Search again")).toBeVisible();
  await button(page, "Try again").click();
  await expect(button(page, "Stop")).toBeVisible();
});

test("so does any other job", async ({ page }) => {
  await watchWorkers(page);
  await paste(page, "1231/2231/3312");
  await hold(page, true);
  await button(page, "Solve").click();
  await expect(page.getByText("Solving, for up to")).toBeVisible();
  await killWorkers(page);
  await hold(page, false);
  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("Par is 4 moves");
});

test("a long search for steps can be stopped, and claims no proof", async ({ page }) => {
  await paste(page, "60x60c6#a");
  await button(page, "Solve").click();
  await button(page, "Stop").click();
  await expect(verdict(page)).toContainText(/the best found. The fewest possible is at least \d+/);
  await button(page, /^Step 1:/).click();
  // Another search would find other steps.
  const claim = await verdict(page).textContent();
  await page.reload();
  await expect(button(page, /^Step 2:/)).toBeVisible();
  await expect(verdict(page)).toHaveText(claim);
  await button(page, "Search more").click();
  await expect(verdict(page)).toContainText("Solving");
});

for (const [action, outcome] of [
  ["Compare rules", "The rule takes 4 moves where 3 are enough."],
  ["Solve", "Par is 3 moves"],
  ["Play this board", "3×2, 3 colors"],
]) {
  test(`"${action}" waits for a board that is being read`, async ({ page }) => {
    await watchWorkers(page);
    await paste(page, "12/21");
    await hold(page, true);
    await page.getByLabel("Board as text").fill("123/331");
    await button(page, action).click();
    await hold(page, false);
    await expect(page.getByText(outcome)).toBeVisible();
  });
}
