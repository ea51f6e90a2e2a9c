// Every screen of the site, for checks that must hold on all of them.

import { expect } from "@playwright/test";

export async function visitEveryScreen(player, check) {
  const { page } = player;
  await page.goto("");
  await expect(page.getByRole("link", { name: "Crossways" })).toBeVisible();
  await check("the first screen");
  for (const [game, steps] of [
    [
      "crossways",
      [
        "c3-c4",
        "hint",
        "proof",
        "tutorial",
        "lesson 2",
        "puzzle",
        "setup",
        "watch",
        "back",
        "size 12",
        "level human",
        "c3-c4",
      ],
    ],
    ["switching", ["s-b", "proof", "cut", "setup"]],
    ["crossed-corners", ["level aggressive", "values on", "setup", "back", "resign"]],
    ["four-in-a-row?moves=d,d,e,c,c,e,d,d,f&v=1", ["values on", "resign"]],
    ["tic-tac-toe?moves=b2,b1,a1&v=1", ["c2", "c3", "review"]],
  ]) {
    await page.goto("about:blank");
    await player.open(`#${game}`);
    for (const line of steps) {
      await player.type(line);
      await check(`${game}: ${line}`);
    }
  }
  await player.openMenu();
  await check("more");
  await page.keyboard.press("Escape");
  for (const dialog of ["Settings", "Choose a game", "Share, save or print", "Play a friend"]) {
    await (await player.reach(dialog)).click();
    await expect(page.locator("dialog[open]:not(#menu)")).toBeVisible();
    await check(dialog);
    await page.keyboard.press("Escape");
  }
  await player.button("Earlier replies").click();
  await check("earlier replies");
  await (await player.reach("Play a friend")).click();
  await player.button("Invite").click();
  await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await check("an invitation");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByRole("heading", { name: "Rules" })).toBeVisible();
  await check("help");
  await page.goto("#crossways/days");
  await expect(player.button("Earlier month")).toBeVisible();
  await check("the calendar");
  await page.goto("#progress");
  await expect(page.getByRole("radio", { name: "Crab" })).toBeVisible();
  await check("progress");
  await player.yourGames();
  await player.button("Delete").last().click();
  await player.button("Import").click();
  await check("your games");
  await page.goto("#teach");
  await page.getByText("Blank boards", { exact: true }).click();
  await check("the teachers' screen");
  await player.button("Make a worksheet").click();
  await expect(player.button("Print the answers")).toBeVisible();
  await check("a worksheet");
  await page.goto("#nonsense");
  await expect(player.notices).toHaveCount(1);
  await check("a notice, above games to continue");
}
