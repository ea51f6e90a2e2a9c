// The ending, and what is waiting on the first screen.

import { expect, MOTION, secondTab, test } from "../support/page.js";

test.use(MOTION);

async function win(player) {
  await player.type("level easy", "size 2", "first red");
  return player.playOut(async () => player.type(await player.hint()));
}

test("a win lights the chain, tells the record, and offers the next level", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  expect(await win(player)).toMatch(
    /You win! Your first win against Easy, with help\. You 1, Easy 0\. Crab is next\..* choose ladder step-7\.$/,
  );
  await expect(page.locator("#panel")).toContainText("You beat Easy! Crab is next. It plays");
  await expect(page.locator("#panel .portrait")).toHaveCount(2);
  expect(await page.locator(".shown .chain").count()).toBeGreaterThan(1);
  await expect(page.locator("#game .primary")).toHaveText(["Take on Crab"]);
  expect(await player.press("Take on Crab")).toMatch(/^New game.* against Crab/);
  await expect(page.locator(".shown .chain")).toHaveCount(0);
});

test("home leads with games to continue, your turn first", async ({ player, page, context }) => {
  const waiting = page.getByRole("button", { name: /^Continue/ });
  await page.goto("");
  await expect(page.getByRole("heading", { name: "Today’s puzzle" })).toBeVisible();
  await expect(waiting).toHaveCount(0);
  const other = await secondTab(context, "#crossways");
  const last = await other.type("c3-c4");
  await other.open("#tic-tac-toe?moves=a1&v=1");
  await other.type("b2");
  await expect(waiting).toHaveText(["Crossways", "Tic-Tac-Toe"]);
  await expect(waiting.last()).toHaveAccessibleDescription(/Your friend's turn/);
  await waiting.first().click();
  await expect(player.replies).toContainText([last]);
});

test("Play gives a game, whatever was left on the board", async ({ player, page }) => {
  const fromHome = async (name) => {
    await page.getByRole("link", { name: "all games" }).click();
    await page.locator("#home").getByRole("button", { name, exact: true }).first().click();
    await expect(player.replies).toHaveCount(1);
    return (await player.heard())[0];
  };
  await player.open("#crossways");
  const last = await player.type("c3-c4");
  expect(await fromHome("Crossways puzzle")).toMatch(/^Daily puzzle/);
  expect(await fromHome("Play")).toContain(last);
  await player.type("resign");
  expect(await fromHome("Play")).toMatch(/^Crossways, 5 by 5.* Blue starts/);
});

test("a kept position shows its note, and rules out another size or side", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await player.open("#crossways");
  await player.type("c3-c4");
  await player.openChoices();
  for (const name of ["Blue", "7", "Keep this position"])
    await page.getByRole("radio", { name, exact: true }).check();
  const note = await page.getByText("It does not count towards the score").boundingBox();
  expect(note.y + note.height).toBeLessThan((await player.button("Start").boundingBox()).y);
  expect(await player.hear(() => player.button("Start").click())).toMatch(
    /^New game, from move 2.* 5 by 5\. You are Red/,
  );
});

test("the dialog changes nothing until Start", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  const before = await player.everything();
  await player.openChoices();
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.getByRole("spinbutton").fill("26");
  await player.button("Start").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await player.button("Cancel").click();
  expect(await player.everything()).toEqual(before);
  expect(await player.choose({ Opponent: "Hard", "Who starts": "Keep this position" })).toMatch(
    /^New game, from move 2.* against Hard/,
  );
  expect(await player.choose({ Size: 13 })).toMatch(
    /^New game\. .*13 by 13\. You are Red, against Hard/,
  );
});

test("help opens with the rules and the real start", async ({ page }) => {
  await page.goto("#crossed-corners/help");
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("Rules");
  await expect(page.locator("#help .taken")).toHaveCount(4);
  await expect(page.locator("#help .taken.start")).toHaveCount(4);
  await expect(page.locator("#help")).toContainText(/54% of games.* 73%/);
  await page.goto("#crossways/help");
  await expect(page.locator("#help")).toContainText(/are duals.* wins 60%/);
  await expect(page.locator("#help .taken")).toHaveCount(0);
});

test("a loss leads to its slip, and arrows step from there wherever the focus is", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("level perfect");
  await player.playOut(async () => player.type(await player.example()));
  await expect(player.replies.last()).toHaveClass("unseen");
  const [, move] = /At move (\d+) you played/.exec(await player.press("See what went wrong"));
  await expect(page.locator("#turn")).toHaveText(/^Tip 1 of/);
  await expect(page.locator(".shown .hint")).toHaveCount(0);
  await player.hear(() => page.keyboard.press("ArrowRight"));
  expect(await player.hear(() => page.keyboard.press("ArrowLeft"))).toContain(
    `Move ${move}, yours`,
  );
  await expect(page.locator(".shown .hint")).toHaveCount(1);
  await player.press("Try it");
  await expect(page.locator(".shown .hint")).toHaveCount(0);
  await player.type("new", "resign");
  await expect(page.locator("#game .primary")).toHaveText(["Play again"]);
});

test("watching from home does not play out a puzzle that was left open", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("daily");
  await page.getByRole("link", { name: "all games" }).click();
  await page.getByRole("link", { name: "For teachers and designers" }).click();
  await player.button("Watch the computer").click();
  await expect(page.getByRole("heading", { name: /^Watching/ })).toBeVisible();
  await expect(page.locator(".shown .taken")).toHaveCount(0);
});
