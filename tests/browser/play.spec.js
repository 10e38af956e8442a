import { button, expect, part, reaches, record, set, square, state, test } from "./support/test.js";

const hints = (widget) => part(widget, "square").evaluateAll((all) => all.map((it) => it.dataset.completions ?? "-"));

test("queens are placed and lifted in any order, clashes are explained, and moves undone", async ({ open, page }) => {
  const widget = await open('<n-queens size="4" mode="play"></n-queens>');
  await record(widget, ["change"]);
  await square(widget, 3, 1).click();
  await square(widget, 1, 3).click();
  await expect(part(widget, "caption")).toHaveText("The queens at row 3, column 1 and row 1, column 3 share a diagonal.");
  await expect(widget.locator(".clash")).toHaveCount(2);
  await button(widget, "Undo").click();
  await expect(widget).toHaveAttribute("position", "r3c1");
  await button(widget, "Redo").click();
  for (const [row, col] of [[1, 3], [4, 3], [1, 2], [2, 4]]) await square(widget, row, col).click();
  await expect(part(widget, "caption")).toHaveText("Solved! No queen attacks another: 2 4 1 3");
  await expect(part(widget, "board")).toHaveClass(/solved/);
  expect(await page.evaluate(() => window.events.map(([, { position }]) => position.length))).toEqual([1, 2, 1, 2, 1, 2, 3, 4]);
  expect((await state(widget)).columns).toEqual([null, null, null, null]);
});

test("the keyboard places queens and blocks squares", async ({ open, page }) => {
  const widget = await open('<n-queens size="4" mode="play"></n-queens>');
  for (const key of ["Tab", "ArrowDown", "End", "Enter"]) await page.keyboard.press(key);
  await expect(square(widget, 2, 4)).toBeFocused();
  await expect(square(widget, 2, 4)).toHaveAccessibleName("row 2, column 4, queen");
  await button(widget, "Block squares").press("Space");
  await square(widget, 2, 4).press("Space");
  await expect(widget).toHaveAttribute("blocked", "r2c4");
  await page.keyboard.press("Control+z");
  await reaches(widget, { position: [{ row: 2, col: 4 }] });
  await expect(widget).not.toHaveAttribute("blocked");
});

test("hints are the true counts, and name the queen to lift when there are none", async ({ open }) => {
  const widget = await open('<n-queens mode="play" hints></n-queens>');
  await expect.poll(async () => (await hints(widget)).slice(0, 8).join(" ")).toBe("4 8 16 18 18 16 8 4");
  expect((await hints(widget)).slice(24, 32).join(" ")).toBe("18 8 12 8 8 12 8 18");
  await set(widget, { position: "r1c1 r2c3" });
  await expect(part(widget, "caption")).toHaveText("This position can no longer be completed. Lift the queen at row 2, column 3.");
  expect(new Set(await hints(widget))).toEqual(new Set(["-", "0"]));
});

test("a move takes the old numbers away at once, and new ones arrive in the background", async ({ open }) => {
  const widget = await open('<n-queens size="15" mode="play" hints></n-queens>');
  const total = async () => (await hints(widget)).slice(15, 30).reduce((sum, hint) => sum + (Number(hint) || 0), 0);
  await expect.poll(total).toBe(2_279_184);
  const through = Number((await hints(widget))[7]);
  const stale = await square(widget, 1, 8).evaluate((it) => (it.click(), it.getRootNode().querySelectorAll("[data-completions]").length));
  expect(stale).toBe(0);
  await expect.poll(total).toBe(through);
});

test("where counting is out of reach, it finds one completion and shows no number", async ({ open }) => {
  const widget = await open('<n-queens size="32" mode="play" hints position="r5c9"></n-queens>');
  await expect(widget.locator(".safe")).toHaveCount(31);
  expect(new Set(await hints(widget))).toEqual(new Set(["-"]));
});

test("Solve from here finishes the job, and the result can be taken over again", async ({ app, page }) => {
  const widget = await app("?speed=max");
  await button(page, "Try it yourself").click();
  await square(widget, 5, 2).click();
  await square(widget, 4, 4).click();
  await button(widget, "Solve from here").click();
  await expect(part(widget, "caption")).toHaveText("Solution 1: 5 1 8 4 2 7 3 6");
  await button(page, "Try it yourself").click();
  await expect(widget).toHaveAttribute("position", "r4c4 r5c2");
  await square(widget, 5, 2).click();
  await expect(part(widget, "queen")).toHaveCount(1);
});

test.describe("the paste box", () => {
  const paste = async (page, text, action = "Check") => {
    await page.locator("#pasted").evaluate((box, text) => (box.value = text), text);
    await button(page, action).click();
    return page.locator("#report");
  };

  test("draws a faulty board with its attacking pairs, and says what a list lacks", async ({ app, page }) => {
    const widget = await app();
    await button(page, "Check my program").click();
    await expect(await paste(page, "Solution 1: 2 4 1 3\nSolution 2: 1 3 2 4")).toContainText("2 read, 1 valid");
    await expect(widget.locator(".clash")).toHaveCount(4);
    await page.getByLabel("all the solutions").check();
    await expect(await paste(page, "[1, 3, 0, 2]")).toContainText("3 1 4 2");
    await expect(await paste(page, "[[], []]")).toContainText("Failed");
    await expect(widget).toHaveAttribute("size", "4");
    await paste(page, ".Q..\n....\n..x.\n....", "Open as a puzzle");
    await expect(widget).toHaveAttribute("blocked", "r3c3");
  });

  test("leaves the board and the text alone when a paste fails", async ({ app, page }) => {
    const widget = await app("?size=5&at=7");
    await button(page, "Check my program").click();
    for (const [text, cause] of [["", /no placement|empty/i], ["2 4 <b>1</b> 3\n0 4 1 2", /line \d/i], ["1 ".repeat(600_000), /1 MB/]]) {
      await expect(await paste(page, text)).toContainText(cause);
      await expect(page.locator("#report.fail")).toBeVisible();
      expect(await page.locator("#pasted").inputValue()).toBe(text);
      expect(await state(widget)).toMatchObject({ size: 5, step: 7 });
    }
    await expect(page.locator("#report b")).toHaveCount(0);
  });
});
