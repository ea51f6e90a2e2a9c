import { centreOf, expect, test } from "../support/page.js";

test("a review charts the game, a tap explores, and play goes on from a slip", async ({
  player,
  page,
}) => {
  await player.open("#tic-tac-toe?moves=b2,b1,a1,c3&v=1");
  expect(await player.press("Review")).toContain("1 move changed the result");
  await expect(page.locator("#chart .run")).toHaveCount(2);
  await expect(page.locator("#moves .slip")).toHaveText(["b1"]);
  expect(await player.press("First tip")).toContain("Move 2, O's");
  await expect(player.place("B1")).toHaveAccessibleName("B1, empty, played next");
  await expect(page.locator(".shown .taken")).toHaveCount(1);
  expect(await player.hear(() => page.getByRole("slider").press("ArrowRight"))).toMatch(/^Move 2 /);
  expect(await player.hear(() => player.place("A1").click())).toContain("A1");
  await expect(page.locator("#turn")).toHaveText("Exploring");
  await player.press("Close");
  await player.press("Previous");
  await player.type("a1");
  expect(await player.type("review")).toContain("No move changed that");
});

test("the caption follows the slider while it is dragged", async ({ player, page }) => {
  await player.open("#tic-tac-toe?moves=b2,b1,a1,c3&v=1");
  await player.type("review", "goto 2");
  const caption = await page.locator("#caption").textContent();
  expect(caption).not.toBe("");
  await player.type("goto 0", "history");
  const { x, y } = await centreOf(page.getByRole("slider"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(page.locator("#caption")).toHaveText(caption);
  await expect(player.replies.last()).toHaveClass("unseen");
});

test("the focus does not stay in a slot that holds another button", async ({ player, page }) => {
  await page.addInitScript(() => delete Element.prototype.ariaLabel); // as in Firefox before 119
  await player.open("#tic-tac-toe");
  await player.type("level human", "a1", "b1", "a2", "b2", "a3");
  await player.hear(() => player.button("Review").press("Enter"));
  await expect(player.box).toBeFocused();
});

test("a stage of the lesson leads to the next, and the own game waits", async ({ player }) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  await player.press("Lesson");
  await player.playOut(async () => player.type(await player.hint()));
  await player.press("Next stage");
  await player.reload();
  expect(await player.press("Back to your game")).toContain("You drew C3 to C4");
});

test("the daily puzzle follows the browser's date", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date(2027, 0, 31, 12));
  await player.open("#crossways");
  expect(await player.press("Daily puzzle")).toBe(await player.type("daily 2027-01-31"));
});

test("a class draws lines of either colour and asks who wins", async ({ player }) => {
  await player.open("#crossways");
  await player.press("Set up a position");
  await player.hear(() => player.place("C3 to C4").click());
  expect(await player.press("Who wins?")).toBe("With best play Red wins, whoever moves first.");
  await player.press("Clear");
  await player.press("Switch to Blue");
  expect(await player.hear(() => player.place("C3 to D3").click())).toBe("Blue has C3 to D3.");
  expect(await player.press("Who wins?")).toBe("With best play Blue wins, whoever moves first.");
});

test("two levels are watched, with step and pause", async ({ player, page }) => {
  const lines = page.locator(".shown .taken");
  await page.clock.install();
  await player.open("#crossways");
  await player.press("Watch");
  expect(await player.press("Step")).toMatch(/^Red drew/);
  await expect(lines).toHaveCount(1);
  await player.press("Run");
  for (const count of [2, 3]) {
    await page.clock.fastForward(1600);
    await expect.poll(() => lines.count()).toBeGreaterThanOrEqual(count);
  }
  await player.press("Pause");
  const count = await lines.count();
  await page.clock.runFor(10_000);
  await player.type("status");
  await expect(lines).toHaveCount(count);
});

test("Step keeps its place when a watched game ends", async ({ player, page }) => {
  await player.open("#tic-tac-toe");
  await player.press("Watch");
  const { x, y } = await centreOf(player.button("Step"));
  let said = "";
  for (let click = 0; click < 12; click++) said = await player.hear(() => page.mouse.click(x, y));
  expect(said).toBe("The game is already over.");
  await expect(page.locator("#turn")).toHaveText("Game over");
});

test("the editor values a layout, which is then shared and played", async ({ player, page }) => {
  await player.open("#crossed-corners");
  await player.press("Design a layout");
  await expect(page.locator("#panel")).toContainText("54.2% of games are draws");
  await player.type("erase b2", "erase c3", "o a1");
  await player.hear(() => player.place("D4").click());
  await expect(page.locator("#panel")).toContainText("73.0% of games are draws");
  await player.choose({ "2 by 2": "Wins" });
  const { link } = await player.shared();
  expect(link).toContain("board=x..o/..../..../o..x&patch=yes");
  expect(await player.press("Play it")).toContain("4 in a row or a 2 by 2 block");
  expect(await player.type("b2")).toContain("O takes");
  await page.goto("about:blank");
  await player.open(link);
  expect(await player.type("row 4")).toBe("Row 4: X, 2 empty, O.");
});

test("puzzles are new ones after a reload", async ({ player }) => {
  const seen = new Set();
  await player.open("#crossways");
  for (const lines of [["puzzle"], ["back", "puzzle"], ["next"]]) {
    for (let i = 0; i < 3; i++) seen.add(await player.type(...lines));
    await player.reload();
  }
  expect(seen.size).toBe(9);
});
