// The path from the first minute to the top of the ladder.

import { centreOf, controlTime, expect, PATIENT, PHONE, Player, test } from "../support/page.js";

const home = async (page) => {
  await page.getByRole("link", { name: "all games" }).click();
  await expect(page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();
};
const win = (player) => player.playOut(async () => player.type(await player.hint()));

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [game, index, parts] of [
    ["Crossways", 0, ["B1 to B2,B2 to B3,B3 to B4", "B1 to B2,B2 to B3,B3 to B4"]],
    ["Crossed Corners", 1, ["B3,C2", "B1,A1,A3"]],
  ])
    test(`the tutorial of ${game} is tapped through, and leads to a game`, async ({
      player,
      page,
    }) => {
      await page.goto("");
      await player.button("How to play").nth(index).tap();
      for (const [part, moves] of parts.entries()) {
        if (part > 0) await player.press("Next");
        for (const move of moves.split(",")) {
          await expect(page.locator("#panel")).toContainText(`Tutorial, ${part + 1} of 2`);
          await expect(player.replies.last()).toHaveClass("unseen");
          const task = await page.locator("#panel-text").textContent();
          await player.reload();
          await expect(page.locator("#panel-text")).toHaveText(task);
          expect(task).not.toMatch(/[a-z]\d|type/i);
          await player.hear(() => player.place(move).tap());
        }
      }
      await expect(page.locator("#panel")).toContainText("Tutorial done");
      const blocker = ["Crab", "Medium"][index];
      expect(await player.press(`Take on ${blocker}`)).toContain(`against ${blocker}`);
    });

  test("the tutorial is offered until the first move, and the board stays put", async ({
    player,
    page,
  }) => {
    const offer = player.button("New here? Tutorial");
    await player.open("#crossways");
    await expect(player.replies).toContainText(["New here? Choose tutorial"]);
    await player.press("Status");
    await expect(offer).toBeVisible();
    const before = await centreOf(page.locator("#viewport"));
    await player.hear(() => player.place("C3 to C4").tap());
    await expect(offer).toBeHidden();
    expect(await centreOf(page.locator("#viewport"))).toEqual(before);
    await player.reload();
    await expect(offer).toBeHidden();
    await page.getByRole("link", { name: "Help" }).tap();
    await player.button("Tutorial").tap();
    await expect(player.replies).toContainText(["Tutorial, 1 of 2"]);
  });
});

test("a hint lights where to look, and then the move with its reason", async ({ player, page }) => {
  await player.open("#crossways");
  const [, dot] = /^Hint: look around (\w+)\. Ask again/.exec(await player.press("Hint"));
  await expect(page.getByRole("button", { name: /worth a look$/ })).toHaveCount(4);
  await expect(page.locator(".shown .hint")).toHaveCount(0);
  expect(await player.press("Hint")).toMatch(new RegExp(`${dot}.* shortens your way to 4 lines`));
  await expect(page.getByRole("button", { name: /suggested$/ })).toHaveCount(1);
  await expect(page.locator(".shown .way")).toHaveCount(4);
});

test("the ladder shows what was beaten and who is next, on every screen", async ({
  player,
  page,
}) => {
  const level = (name) => page.getByRole("radio", { name, exact: true });
  await player.open("#crossways");
  await expect(page.locator("#caption")).toHaveText(/^Join the bottom edge to the top/);
  await player.choose({ Opponent: "Cat" });
  await expect(page.locator("#far-seat .portrait")).toBeVisible();
  await win(player);
  await page.getByRole("button", { name: /Change$/ }).click();
  // The five named levels, Cat, Panda and two people.
  await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(8);
  await expect(level("Cat")).toHaveAccessibleDescription("Beaten starting, with help.");
  await expect(level("Panda")).toHaveAccessibleDescription("Your next opponent. Not beaten yet.");
  await page.keyboard.press("Escape");
  await home(page);
  await player.button("Take on Panda Crossways").click();
  await expect(player.replies).toContainText(["against Panda"]);
  await page.goto("#progress");
  await expect(page.locator("#climbs")).toContainText(/streak.*step 8 of 15.*too few games/s);
  await expect(level("Panda")).toBeChecked();
  await level("Owl").check();
  await expect(level("Owl")).toHaveAccessibleDescription(/^Not beaten yet\. It plays much as/);
  await player.button("Take on Owl").click();
  await expect(player.replies).toContainText(["against Owl"]);
  await player.type("resign", "new", "resign", "new", "resign");
  expect(await player.press("Take on Expert")).toContain("against Expert");
});

test("the first screen remembers the tutorial's first part", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("tutorial", "b1-b2", "b2-b3", "b3-b4");
  await home(page);
  await player.button("How to play").first().click();
  await expect(player.replies).toContainText(["Tutorial, 2 of 2"]);
});

test("a game lost moving second is advised, and its mistakes are tried again", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("level hard", "first blue");
  await player.playOut(async () => player.type(await player.example()));
  expect(await player.press("Review")).toMatch(/Move \d+, yours: .* Tip 1 of/);
  await expect(page.locator("#chart .slip")).not.toHaveCount(0);
  const { stored } = await player.everything();
  await expect(page.locator("#chart .curve")).toHaveCount(1);
  await player.reload();
  await expect(page.locator("#turn")).toHaveText(/Tip 1 of \d/);
  await expect(page.locator("#panel")).toContainText("Can you find");
  await expect(page.locator(".shown .hint")).toHaveCount(0);
  expect(await player.type("a1-a2")).toMatch(/^Not A1 to A2: .* Try again\.$/);
  await expect(page.locator("#caption")).toContainText(/Try again!|Tap another place/);
  expect(await player.type(await player.hint())).toMatch(/^Yes: /);
  const kept = (all) => Object.entries(all).filter(([key]) => key.includes("kept:"));
  expect(kept(await player.stored())).toEqual(kept(stored));
  expect(await player.press("Play it out")).toContain("New game, from move");
});

test("the lesson draws its ties and its diagonal, and takes them away", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  for (const [stage, ties, diagonals] of [
    [1, 6, 0],
    [2, 12, 1],
    [3, 0, 1],
    [5, 0, 0],
  ]) {
    await player.type(`lesson ${stage}`, "a1-a2");
    await expect(page.locator(".shown .tie")).toHaveCount(ties);
    await expect(page.locator(".shown .diagonal")).toHaveCount(diagonals);
  }
});

test("a streak goes round the world in a backup, and ends at a missed day", async ({
  browser,
  baseURL,
}) => {
  let backup;
  for (const [timezoneId, time, streak] of [
    ["America/Los_Angeles", "2027-03-01T21:00-08:00", 1],
    ["Australia/Sydney", "2027-03-03T08:00+11:00", 2],
    ["Australia/Sydney", "2027-03-05T00:30+11:00", 1],
  ]) {
    const context = await browser.newContext({ baseURL, timezoneId, serviceWorkers: "block" });
    await context.clock.setFixedTime(new Date(time));
    await context.addInitScript(controlTime, PATIENT);
    const player = new Player(await context.newPage());
    await player.open("#crossed-corners");
    if (backup) {
      await player.yourGames();
      await player.import(backup);
      await expect(player.page.getByRole("status")).toContainText("added to Your games");
      await player.open("#crossed-corners");
    }
    await player.type("daily");
    expect(await win(player)).toContain(`Streak: ${streak} day`);
    await player.yourGames();
    backup = (await player.download(player.button("Back up everything"))).text;
    await context.close();
  }
});
