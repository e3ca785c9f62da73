import type { Locator, Page } from "@playwright/test";
import { button, expect, group, PHONE, stat, test, verdict } from "./page";

const OPERATIONS = { "+": "plus", "−": "minus", "×": "times", "÷": "divided by" };

async function join(page: Page, left: string, sign: string, right: string): Promise<void> {
  const cards = group(page, "Cards");
  const picked = cards.locator("[aria-pressed=true]");
  const unpicked = (value: string): Locator =>
    button(cards, value).and(page.locator("[aria-pressed=false]")).first();
  if ((await picked.allTextContents())[0] !== left) await unpicked(left).click();
  await button(page, OPERATIONS[sign]).click();
  await unpicked(right).click();
}

async function useHand(page: Page, cards: string, target = "24"): Promise<void> {
  // A deal fills the field in, and must not do so in the middle of this.
  await expect(page.getByLabel("Numbers")).not.toHaveValue("");
  await page.getByLabel("Numbers").fill(cards);
  await page.getByLabel("Target").fill(target);
  await button(page, "Use this hand").click();
}

for (const view of ["24", "countdown"]) {
  test(`a hand dealt for ${view} is solved by following hints`, async ({ page }) => {
    await page.addInitScript(() => {
      let draws = 0;
      crypto.getRandomValues = (array) => array.fill(++draws);
    });
    await page.goto(`#/${view}`);
    do {
      await button(page, "Hint").click();
      await expect(verdict(page)).toContainText("Try ");
      const [, ...step] = /Try (\S+) (\S) (\S+) =/.exec(await verdict(page).textContent());
      await join(page, ...step.map((part) => part.replace(/[()]/g, "")));
      await expect(verdict(page)).not.toContainText("Try ");
    } while (!(await verdict(page).textContent()).includes("Solved!"));
    await button(page, "Next hand").click();
    await expect(verdict(page)).toHaveText("Pick a number.");
  });
}

test("24 is played through fractions, checked and solved", async ({ page }) => {
  await page.goto("#/24");
  await useHand(page, "3 3 8 8");
  await join(page, "8", "÷", "3");
  await join(page, "3", "−", "8/3");
  await join(page, "8", "÷", "1/3");
  await expect(verdict(page)).toContainText("Solved!");
  for (const [answer, said] of [
    ["8 x 3", "leaves 3, 8 unused"],
    ["8/(3-3)+8", "zero"],
    ["8÷(3−8÷3) = 24", "Solved!"],
  ]) {
    await page.getByLabel("Or type your answer").fill(answer);
    await button(page, "Check").click();
    await expect(verdict(page)).toContainText(said);
  }
  await button(page, "Solve").click();
  await expect(page.getByRole("region", { name: "Solution" })).toContainText(
    /8\/\(3−8\/3\) = 24.*1 distinct solution/,
  );
  await useHand(page, "1 1 1 1");
  await button(page, "Solve").click();
  await expect(page.getByText("There is no solution. The nearest result is 20 away")).toBeVisible();
  await useHand(page, "1 two");
  await expect(page.getByRole("alert")).toContainText('Numbers: value 2: "two"');
});

test("Countdown refuses a fraction, and solves the famous 952", async ({ page }) => {
  await page.goto("#/countdown");
  await useHand(page, "25 50 75 100 3 6", "952");
  await join(page, "25", "÷", "3");
  await expect(verdict(page)).toContainText("only whole numbers above 0");
  await button(page, "Solve").click();
  await expect(page.locator(".formula")).toContainText("= 952");
  await useHand(page, "3 100", "100");
  await button(group(page, "Cards"), "100").click();
  await expect(verdict(page)).toContainText("Solved!");
});

test("Can I Win: the opponent punishes, and the values lead to a win", async ({ page }) => {
  await page.goto("#/can-i-win");
  await page.getByLabel("Target", { exact: true }).and(page.locator("input")).fill("11");
  await button(page, "Start").click();
  await page.getByLabel("Show move values").check();
  await expect(button(page, /loses/)).toHaveCount(10);
  await button(page, "3 loses").click();
  await expect(verdict(page)).toContainText("You lose");
  await page.getByLabel("Second").check();
  await button(page, "10 wins").click();
  await expect(verdict(page)).toContainText("You win");
  await page.getByLabel("Highest number").fill("31");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("1 to 30");
});

test("the Flower Game: the larger end loses, and best play wins", async ({ page }) => {
  await page.goto("#/flowers");
  await page.getByLabel("Row").fill("[3,9,1,2]");
  await button(page, "Start").click();
  await page.getByLabel("Show move values").check();
  await button(page, "3 −5").click();
  await button(page, "2 −5").click();
  await expect(verdict(page)).toHaveText("You lose, 5 to 10. Best play gives 11 to 4.");
  await button(page, "Restart").click();
  await button(page, "2 +7").click();
  await button(page, "9 +7").click();
  await expect(verdict(page)).toContainText("You win, 11 to 4");
  await page.getByLabel("Row").fill("1,000 2,000");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("could be one number or several");
});

test("New 21 follows its numbers", async ({ page }) => {
  const fill = (label: string, text: string): Promise<void> =>
    page.getByRole("textbox", { name: label, exact: true }).fill(text);
  await page.goto("#/new21");
  await expect(stat(page, "Within the limit")).toHaveText("73.2778%");
  await fill("Limit", "6");
  await page.getByLabel("Stop at slider").fill("1");
  await expect(page.getByText("exactly 3/5")).toBeVisible();
  await fill("Die", "8");
  await expect(stat(page, "Within the limit")).toHaveText("75%");
  await expect(page.getByRole("img", { name: /final total/ }).locator(".bar")).toHaveCount(8);
  await fill("Stop at", "10^18");
  await fill("Limit", "1e18");
  await expect(stat(page, "Within the limit")).toHaveText("22.2222%");
  await fill("Die", "0");
  await expect(page.getByRole("alert")).toContainText("Die:");
});

test("Bag of Mice follows its numbers", async ({ page }) => {
  const fill = (label: string, text: string): Promise<void> =>
    page.getByRole("textbox", { name: label }).fill(text);
  await page.goto("#/mice");
  await fill("White mice", "5");
  await fill("Gray mice", "5");
  await expect(group(page, "First draws white")).toContainText("65.873%exactly 83/126");
  await expect(page.locator(".bar.chosen")).toHaveText("5");
  await fill("White mice", "1e9");
  await fill("Gray mice", "1e9");
  await expect(stat(page, "First draws white")).toHaveText("66.6667%");
  await fill("White mice", "1e18");
  await fill("Gray mice", "1");
  await expect(stat(page, "First draws white")).toHaveText(">99.9999%");
  await expect(stat(page, "Nobody does")).toHaveText("0%");
  await fill("Gray mice", "-1");
  await expect(page.getByRole("alert")).toContainText("Gray mice: -1 is negative");
});

test("24: a step's result stays picked when it is tapped, and a dead end's hint says to undo", async ({
  page,
}) => {
  await page.goto("#/24");
  await useHand(page, "3 3 8 8");
  await join(page, "3", "+", "8");
  await button(page, "11").click();
  await expect(button(page, "11")).toHaveAttribute("aria-pressed", "true");
  await button(page, "11").click();
  await expect(button(page, "11")).toHaveAttribute("aria-pressed", "false");
  await button(page, "Hint").click();
  await expect(verdict(page)).toContainText("Undo your last step");
  await useHand(page, "1 1 1 1");
  await join(page, "1", "+", "1");
  await button(page, "Hint").click();
  await expect(verdict(page)).toContainText("This hand cannot make the target");
});

test("Countdown praises the nearest value of a round that cannot be solved, and no other", async ({
  page,
}) => {
  await page.goto("#/countdown");
  await useHand(page, "2 3 10", "49");
  for (const [answer, said] of [
    ["(2+3)*10", "The best possible! 50 is 1 away"],
    ["3*10+2", "Not yet"],
    ["5*10", "Not yet"],
  ]) {
    await page.getByLabel("Or type your answer").fill(answer);
    await button(page, "Check").click();
    await expect(verdict(page)).toContainText(said);
  }
  await join(page, "2", "+", "3");
  await join(page, "5", "×", "10");
  await expect(verdict(page)).toContainText("The best possible!");
});

test("a form always agrees with its game, and both outlast leaving and a reload", async ({ page }) => {
  const leaveAndReturn = async () => {
    await page.getByRole("link", { name: "Mice" }).click();
    await page.goBack();
    await page.reload();
  };
  await page.goto("#/24");
  await expect(page.getByLabel("Numbers")).toHaveValue(/\d/);
  expect((await page.getByLabel("Numbers").inputValue()).split(" ").sort()).toEqual(
    (await group(page, "Cards").getByRole("button").allTextContents()).sort(),
  );
  await page.getByLabel("Numbers").fill("1 5 5 5");
  await join(page, "1", "+", "5");
  await page.getByLabel("Or type your answer").fill("5*(5");
  await leaveAndReturn();
  await expect(page.getByLabel("Or type your answer")).toHaveValue("5*(5");
  await expect(page.getByLabel("Numbers")).toHaveValue("1 5 5 5");
  await expect(group(page, "Cards")).toHaveText("655");

  await page.goto("#/can-i-win");
  await page.getByLabel("Highest number").fill("6");
  await page.getByLabel("Second").check();
  await leaveAndReturn();
  await expect(page.getByLabel("Highest number")).toHaveValue("6");
  await expect(group(page, "Numbers").getByRole("button")).toHaveCount(6);

  await page.goto("#/flowers");
  await page.getByLabel("Row").fill("4 5 6");
  await button(page, "4 take").click();
  await leaveAndReturn();
  await expect(stat(page, "You")).toHaveText("4");
  await page.getByLabel("Row").fill("4 five");
  await expect(group(page, "Flowers")).toBeHidden();
});

test("the keyboard's focus goes on from a flower that was taken", async ({ page }) => {
  await page.goto("#/flowers");
  await page.getByLabel("Row").fill("3 9 1 2");
  await button(page, "2 take").press("Enter");
  await expect(page.locator(".token.open:focus")).toBeVisible();
});

test("each game shows its table and reasons", async ({ page }) => {
  for (const [view, label, text, starred] of [
    ["flowers", "Row", "3 9 1 2", "7*"],
    ["can-i-win", "Highest number", "9", /(yes|no)\*/],
    ["24", "Numbers", "3 3 8 8", "8/3*"],
    ["new21", "Limit", "17", "0.185711*"],
    ["mice", "Gray mice", "5", "0.5714*"],
  ]) {
    await page.goto(`#/${view}`);
    await expect(page.getByRole("textbox", { name: label, exact: true })).not.toHaveValue("");
    await page.getByRole("textbox", { name: label, exact: true }).fill(text);
    if (!(await page.locator(".lesson[open]").count()))
      await page.getByText("The table and the reasons").click();
    // The lesson for the numbers before stays on show until the new one is ready.
    await expect(page.locator(".lesson > :not(.outdated)").last()).toContainText("The method");
    await expect(page.locator(".lesson .starred", { hasText: starred }).first()).toBeVisible();
  }
  await page.getByRole("textbox", { name: "Gray mice" }).fill("1e9");
  await expect(page.locator(".lesson")).toContainText("too large to explain");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an error is beside its field", async ({ page }) => {
    for (const [view, label] of [
      ["24", "Numbers"],
      ["can-i-win", "Target"],
      ["flowers", "Row"],
    ]) {
      await page.goto(`#/${view}`);
      const field = page.getByRole("textbox", { name: label });
      await expect(field).not.toHaveValue("");
      await field.fill("1 2 x");
      await expect(page.locator("form").getByRole("alert")).toBeVisible();
    }
  });

  test("the result of each change is in view, and four digits fit a card", async ({ page }) => {
    for (const [view, hand] of [
      ["24", "1000 2000 3000 4000 5000"],
      ["countdown", "1000 2500 75 100 3 6"],
    ]) {
      await page.goto(`#/${view}`);
      await useHand(page, hand);
      await expect(group(page, "Cards")).toBeInViewport({ ratio: 1 });
      const card = button(page, "1000").locator("span");
      expect(await card.evaluate((own) => own.getClientRects().length)).toBe(1);
      await button(page, "Solve").tap();
      await expect(page.locator(".formula")).toBeInViewport({ ratio: 1 });
      await page.getByLabel("Easy").check();
      await expect(group(page, "Cards")).toBeInViewport({ ratio: 1 });
    }
    for (const [view, tokens] of [
      ["can-i-win", "Numbers"],
      ["flowers", "Flowers"],
    ]) {
      await page.goto(`#/${view}`);
      await button(page, "Start").tap();
      await expect(group(page, tokens)).toBeInViewport({ ratio: 1 });
    }
    await page.goto("#/new21");
    await page.getByRole("textbox", { name: "Die" }).fill("5");
    await expect(page.locator(".headline")).toContainText("100%");
    await expect(page.locator(".headline")).toBeInViewport({ ratio: 1 });
  });
});
