// Detours on the page. tests/c/detours_test.c has those that need no browser.

import { expect, PHONE, secondTab, store, test } from "../support/page.js";
import { fixture } from "../support/program.js";

const LINK = (moves) => `#tic-tac-toe?moves=${moves}&v=1`;
const taken = (page) => page.locator(".shown .taken");

test("the score table follows the final result and the opponent", async ({ player, page }) => {
  await player.open("#tic-tac-toe");
  await player.type("level human", "a1", "b1", "a2", "b2", "a3", "undo", "c3", "b3");
  await expect(page.getByRole("table")).toHaveAccessibleName("Score between two people here");
  await expect(page.getByRole("cell")).toHaveText(["0", "1", "0", "0"]);
  expect(await player.choose({ Opponent: "Hard" })).toMatch(/^New game\..* O starts\./);
  await expect(page.getByRole("table")).toBeHidden();
  await player.yourGames();
  await expect(player.rows).toHaveText([/O won, two people, 6 moves/]);
});

test("a look back outlasts a reload, and Share still gives the whole game", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("level human", "c3-c4", "c4-d4", "c2-c3", "a1-b1");
  const whole = await player.shared();
  await player.type("goto 2", "hint");
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
  expect(await player.shared()).toEqual(whole);
  await player.reload();
  await expect(taken(page)).toHaveCount(2);
  await expect(page.getByRole("slider")).toHaveAttribute("max", "4");
  expect(await player.shared()).toEqual(whole);
  expect(await player.type("resign")).toMatch(/^New game, from move 2\./);
  await player.yourGames();
  await expect(player.rows).toHaveText([/Unfinished, two people, 4 moves/, /2 moves.*resigned/]);
});

test("two friends' games stay apart, each in its own tab, also after a reload", async ({
  player,
  context,
}) => {
  await player.open(LINK("a1"));
  const other = await secondTab(context, LINK("b2"));
  const list = await secondTab(context, "#crossways");
  await list.yourGames();
  await expect(list.rows).toHaveText([/1 move\. Your turn/, /1 move\. Your turn/]);
  await player.reload();
  await player.type("c3");
  await other.reload();
  await other.type("a3", "resign");
  expect((await player.shared()).link).toContain("moves=a1,c3&");
  await expect(list.rows).toHaveText([/Your friend's turn/, /Your friend won.*You resigned/]);
});

test("a game that is deleted in another tab gives way, and can be restored", async ({
  player,
  context,
}) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  const list = await secondTab(context, "#tic-tac-toe");
  await list.yourGames();
  expect(await player.hear(() => list.button("Delete").click())).toMatch(/^That game was deleted/);
  await player.type("a1-a2");
  await list.button("Restore").click();
  await expect(list.rows).toHaveCount(2);
  await expect(list.button("Restore")).toHaveCount(0);
});

test("a game that is downloaded, deleted and imported is back as it was", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("level hard", "side blue", "a1-b1", "resign", "new", "c3-d3");
  await player.yourGames();
  const before = await player.rows.allTextContents();
  const files = [];
  for (const row of await player.rows.all())
    files.push(await player.download(row.getByRole("button", { name: "Download" })));
  expect(files[0].name).toMatch(/^crossways-hard-\d+-\d{4}-\d\d-\d\d-\d{6}\.txt$/);
  expect(files[0].name.split("-")[2]).not.toBe(files[1].name.split("-")[2]);
  for (const _ of files) await player.button("Delete").first().click();
  await page.reload();
  await expect(page.getByText("Each game is kept here")).toBeVisible();
  for (const { text } of files) {
    await player.import(text);
    await expect(player.replies).toContainText(["You are Blue, against Hard"]);
    await expect(page.getByRole("cell")).toHaveText(["0", "0", "0", "1"]);
    await player.yourGames();
  }
  await expect(player.rows).toHaveText(before);
});

test("a backup carries games, scores and settings, and a second import adds nothing", async ({
  player,
  page,
}) => {
  await store(page, JSON.parse(fixture("format-1/storage.json")));
  await player.open("#tic-tac-toe");
  await player.type("b2", "resign", "new", "setup", "a1");
  await player.yourGames();
  await player.button("Delete").nth(1).click();
  await page.reload();
  await expect(player.rows).toHaveCount(4);
  const rows = await player.rows.allTextContents();
  const { text } = await player.download(player.button("Back up everything"));
  await page.evaluate(() => [localStorage, sessionStorage].map((each) => each.clear()));
  await page.reload();
  await player.import(text);
  await expect(page.getByRole("status")).toContainText("4 were added");
  await expect(player.rows).toHaveText(rows);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const stored = await player.stored();
  await player.import(text);
  await expect(page.getByRole("status")).toContainText("everything already");
  expect(await player.stored()).toEqual(stored);
  for (const game of ["tic-tac-toe", "crossways"]) {
    await player.open(`#${game}`);
    expect(await player.type("score all")).toContain("you won 0, your opponent won 1");
  }
});

test("what was set aside is downloaded and imported as its moves", async ({ player, page }) => {
  const key = "crisscross:game:crossways";
  const tables = JSON.parse(fixture("format-1/storage.json"))[key];
  await store(page, { [key]: tables.slice(0, tables.indexOf("a2-b2") + 3) });
  await page.goto("./#games");
  await player.import((await player.download(player.button("Download it"))).text);
  await expect(player.replies).toContainText([/^Recovered .* 3 moves so far/]);
  await player.yourGames();
  await player.import(fixture("format-1/set-aside.txt"));
  await expect(page.getByRole("status")).toContainText("Recovered the moves of 2 games");
  await expect(player.rows).toHaveCount(3);
});

test("Clear is undone after a reload, and a kept setup opens in the editor", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("setup", "c3-c4", "first blue");
  await player.press("Clear");
  await player.reload();
  await player.press("Undo");
  await expect(taken(page)).toHaveCount(1);
  await player.press("Watch");
  await player.choose({ "Red's": "Easy" });
  expect(await player.press("Step")).toMatch(/^Blue blocks/);
  await player.yourGames();
  await player.button("Open").click();
  await expect(page.getByRole("heading", { name: "Set up a position" })).toBeVisible();
});

test("a click outside a proof's trees plays nothing", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level human", "c3-c4", "a1-b1", "c2-c3", "a5-b5", "c4-c5", "proof");
  const trees = await player.type("trees");
  const open = await page
    .getByRole("button", { name: /, open$/ })
    .evaluateAll((all) => all.map((place) => place.ariaLabel.split(",")[0]));
  const outside = player.place(open.find((name) => !trees.includes(name)));
  expect(await player.hear(() => outside.click())).toContain("no part of the proof");
  await expect(taken(page)).toHaveCount(5);
  await expect(page.getByRole("heading", { name: "Cut and mend" })).toBeVisible();
});

test("opening a game of another kind by number changes the address and the title", async ({
  player,
  page,
}) => {
  await player.open(LINK("a1"));
  await player.open("#crossways");
  await expect(page).toHaveTitle(/^Crossways/);
  await player.type("open 1");
  await expect(page).toHaveURL(/#tic-tac-toe$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tic-Tac-Toe");
  expect(await player.type("back")).toContain("Crossways, 5 by 5");
});

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(device, () => {
    test.use(options);

    test("a double click on Delete deletes one game, and a bad import is in view", async ({
      player,
      page,
    }) => {
      for (const move of ["a1", "a2", "a3", "b1", "b2", "b3"]) await player.open(LINK(move));
      await player.yourGames();
      await player.button("Delete").first().dblclick();
      await expect(player.button("Restore")).toBeVisible();
      await page.reload();
      await expect(player.rows).toHaveCount(5);
      await page.getByLabel("Paste a record").fill("game: crossways\nc3-d4");
      await player.button("Import").evaluate((button) => button.scrollIntoView(false));
      await player.button("Import").click();
      await expect(page.getByRole("status").locator("p")).toBeInViewport({ ratio: 1 });
    });
  });
