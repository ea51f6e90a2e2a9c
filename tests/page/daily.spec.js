// The first screen, and the daily puzzle's calendar and result.

import { expect, Player, secondTab, test } from "../support/page.js";

const NOON = new Date(2027, 0, 31, 12);

async function win(player) {
  await expect(player.replies.last()).toBeVisible();
  await player.playOut(async () => player.type(await player.hint()));
}

test("Play leads a first visit, and what is waiting leads a later one", async ({
  player,
  page,
}) => {
  const buttons = page.locator("#home").getByRole("button");
  await page.goto("");
  await expect(buttons).toContainText([/^Play$/, "How to play", /^Play$/, "How to play"]);
  await expect(buttons.first()).toHaveText("Play");
  await expect(page.getByRole("link", { name: "Your progress" })).toBeHidden();
  await player.open("#crossways");
  await player.type("c3-c4", "resign", "new", "c3-c4");
  await page.getByRole("link", { name: "all games" }).click();
  await expect(page.locator("#home").getByRole("heading")).toContainText([
    "Continue",
    "Today’s puzzle",
    "Next opponent",
    "Crossways",
  ]);
});

test("a solved daily shows in every tab, and its link is that day's for a friend", async ({
  player,
  page,
  context,
  browser,
}) => {
  await context.clock.setFixedTime(NOON);
  await page.goto("");
  const other = await secondTab(context, "#crossed-corners");
  await other.type("daily");
  await win(other);
  await expect(page.locator("#streak")).toHaveText("Streak: 1 day. More tomorrow.");
  await player.button("Crossed Corners puzzle, solved").click();
  await player.reload();
  await player.button("Share your result").click();
  await expect(page.getByRole("textbox", { name: "Record" })).toBeHidden();
  const result = await page.getByRole("textbox", { name: "Your result" }).inputValue();
  const [heading, picture, , link] = result.split("\n");
  expect([heading, picture]).toEqual(["Crisscross #62: Crossed Corners", "★★☆  ✔"]);

  const elsewhere = await browser.newContext({ serviceWorkers: "block" });
  await elsewhere.clock.setFixedTime(NOON);
  const friend = new Player(await elsewhere.newPage());
  await friend.open(link);
  await expect(friend.page.locator("#panel")).toContainText(/#62.* Find the one move/);
  await elsewhere.close();
});

test("the calendar opens a past day by keyboard, and Back shows it solved", async ({
  player,
  page,
  context,
}) => {
  await context.clock.setFixedTime(NOON);
  await page.goto("");
  await page.getByRole("link", { name: "Past days" }).click();
  const game = page.getByRole("navigation", { name: "Game" }).getByText("Crossed Corners");
  await game.click();
  await expect(game).toHaveAttribute("aria-current", "true");
  await expect(page.getByRole("row").last().getByRole("button")).toHaveCount(7);
  await player.button("Earlier month").press("Enter");
  for (const key of ["Tab", "Tab", "ArrowUp", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#panel")).toContainText("#23 This one is for 23 December.");
  await win(player);
  await page.goBack();
  await expect(player.button("23 December, puzzle #23, solved")).toBeVisible();
});

test("a page that stays in view past midnight has the new day's puzzle", async ({
  player,
  page,
  context,
}) => {
  await context.clock.setFixedTime(new Date(2027, 0, 31, 23, 50));
  await page.goto("");
  await expect(page.locator("#daily-number")).toHaveText("#62");
  await context.clock.setFixedTime(new Date(2027, 1, 1, 0, 5));
  await expect(page.locator("#daily-number")).toHaveText("#63");
  await player.button("Crossed Corners puzzle").click();
  await expect(page.locator("#panel")).toContainText("#63");
  await win(player);
  await context.clock.setFixedTime(new Date(2027, 1, 2, 0, 5));
  expect(await player.hear(() => player.button("Today's puzzle").click())).toContain("#64");
});
