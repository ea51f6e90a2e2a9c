// What format 1 stored. The fixtures came from a build of that release, and never change.

import { expect, fillStorage, store, test } from "../support/page.js";
import { fixture } from "../support/program.js";

const WELL_USED = JSON.parse(fixture("format-1/storage-well-used.json"));
const STEPS = JSON.parse(fixture("format-1/storage-steps.json"));

const ROWS = [
  "Crossways Unfinished against Hard, 4 moves. Your turn.",
  "Crossways Unfinished against your friend, 2 moves. Your friend's turn.",
  "Four-Patch Unfinished against Medium, 2 moves. Your turn.",
  "Tic-Tac-Toe Unfinished, two people, 1 move. O's turn.",
  "Crossed Corners Aggressive won, 3 moves.",
  "Tic-Tac-Toe O won, two people, 5 moves.",
  "Tic-Tac-Toe X won, two people, 5 moves.",
  "Tic-Tac-Toe X won, two people, 5 moves.",
  "Crossways Hard won, 1 move.",
  "Crossways You won against Easy, 3 moves.",
  "Crossways Your own setup, 5 by 5.",
  "Four-Patch Your own setup, 4 by 4.",
  "Crossed Corners Watching Hard against Aggressive. Unfinished, 2 moves. Hard's turn.",
].sort();

function summaries(page) {
  const read = (rows) =>
    rows.map((row) => `${row.children[0].textContent} ${row.children[1].textContent}`);
  return page
    .locator(".saved-games p")
    .evaluateAll(read)
    .then((all) => all.sort());
}

async function expectEverything(player) {
  await player.yourGames();
  await expect.poll(() => summaries(player.page)).toEqual(ROWS);
  await player.open("#crossways");
  expect(await player.type("score all")).toBe(
    "From before the score was kept for each opponent. When you started: you won 1, your opponent won 0. When your opponent started: you won 0, your opponent won 1.",
  );
}

test("both tables, undone moves, kept games, setups, settings and scores all open", async ({
  player,
  page,
}) => {
  await store(page, WELL_USED);
  await page.goto("./");
  await expectEverything(player);
  await expect(player.replies.first()).toContainText("You are Blue, against your friend");
  await page.goto("#crossways?size=3&first=red&moves=a1-a2,b2-c2,c1-c2&v=1");
  await expect(player.replies).toContainText(["3 moves so far"]);
  expect(await player.type("back", "redo")).toMatch(/^You drew E1 to E2/);
  expect(await player.type("resign", "score")).toMatch(
    /^When you started: you won 0, your opponent won 1/,
  );

  await page.goto("#crossed-corners");
  await expect(player.replies).toContainText(["X is Hard, and O is Aggressive. 2 moves"]);
  expect(await player.type("back")).toContain("3 moves so far");
  await page.goto("#four-patch");
  await expect(player.replies).toContainText(["Design a layout"]);
  expect(await player.hear(() => player.place("A1").click())).toContain("Tap again");
  await player.yourGames();
  expect(await summaries(page)).toHaveLength(ROWS.length);
  await expect(player.notices).toHaveCount(0);
});

test("a tab that dies after any write leaves all of it for the next, once", async ({
  player,
  page,
}) => {
  // A dead tab writes nothing more.
  await page.addInitScript(() => {
    window.writesLeft = Number(new URLSearchParams(location.search).get("writes") ?? Infinity);
    for (const name of ["setItem", "removeItem"]) {
      const real = Storage.prototype[name];
      Storage.prototype[name] = function (...values) {
        if (window.writesLeft-- > 0) real.apply(this, values);
      };
    }
  });
  let writes = 0;
  for (let died = true; died; writes++) {
    await page.goto("icon.svg");
    await page.evaluate((all) => {
      for (const each of [localStorage, sessionStorage]) each.clear();
      Object.assign(localStorage, all);
    }, WELL_USED);
    await page.goto(`./?writes=${writes}`);
    await expect(page.getByRole("link", { name: "Crossways" })).toBeVisible();
    died = await page.evaluate(() => window.writesLeft < 0);
    await page.goto("./#games");
    await expectEverything(player);
  }
  expect(writes).toBeGreaterThan(ROWS.length * 2);
});

test("with no room nothing old is removed, and it is all moved once there is", async ({
  player,
  page,
}) => {
  await store(page, WELL_USED);
  await page.evaluate(fillStorage);
  await page.goto("./");
  await expectEverything(player);
  await expect(player.notices).toHaveText([/storage is blocked or full/]);
  expect(await player.stored()).toMatchObject(WELL_USED);
  await page.evaluate(() => localStorage.removeItem("0") ?? localStorage.removeItem("1"));
  await player.type("status");
  await expect(player.notices).toHaveCount(0);
  await page.reload();
  await expectEverything(player);
  expect(Object.keys(await player.stored()).join()).not.toMatch(/:(record|game):/);
});

test("what format 1 stored after a migration is taken in, and counted once", async ({
  player,
  page,
}) => {
  for (const { stored } of [STEPS[0], STEPS.at(-1)]) {
    await store(page, stored);
    await page.goto("./#games");
    await expect(player.rows).not.toHaveCount(0);
  }
  expect(await summaries(page)).toEqual([
    "Tic-Tac-Toe Unfinished, two people, 1 move. O's turn.",
    "Tic-Tac-Toe Unfinished, two people, 2 moves. O's turn.",
    "Tic-Tac-Toe Unfinished, two people, 2 moves. X's turn.",
    "Tic-Tac-Toe X won, two people, 5 moves.",
  ]);
  await player.open("#tic-tac-toe");
  expect(await player.type("score all")).toMatch(/^From before .* When you started: you won 1,/);
});

test("tables that were migrated and left in place bring back no deleted game", async ({
  player,
  page,
}) => {
  const openWithTables = async () => {
    await store(page, STEPS[0].stored);
    await page.goto("./#games");
  };
  await openWithTables();
  await player.rows.getByRole("button", { name: "Delete" }).click();
  await openWithTables();
  await expect(page.getByText("Each game is kept here")).toBeVisible();
  expect(Object.keys(await player.stored())).not.toContain("crisscross:game:tic-tac-toe");
});

test("a game by links that was spread over both tables goes on as one", async ({
  player,
  page,
}) => {
  await store(page, JSON.parse(fixture("format-1/storage-link-game.json")));
  await player.open("./#crossways?size=5&first=red&moves=c3-c4,a2-b2,c4-c5,b2-c2&v=1");
  await player.yourGames();
  await expect(player.rows).toHaveText([/against your friend, 4 moves\. Your turn.* you as Red/]);
});

// Every later release must pass this with the fixtures unchanged.
for (const [name, bringIn] of Object.entries({
  storage: ({ page }) => store(page, JSON.parse(fixture("format-2/storage.json"))),
  backup: async (player) => {
    await player.page.goto("./#games");
    await player.import(fixture("format-2/backup.txt"));
    await expect(player.page.getByRole("status")).toContainText("7 were added");
  },
}))
  test(`format 2's ${name} opens whole`, async ({ player, page }) => {
    await bringIn(player);
    await player.open(`./#${fixture("format-2/link.txt").trim()}`);
    await expect(player.replies).toContainText(["You are O, against your friend"]);
    expect(await player.type("score all")).toMatch(/^Against Medium\. .* your opponent won 1\./);
    await player.yourGames();
    expect(await summaries(page)).toEqual([
      "Crossways Expert won, 0 moves.",
      "Crossways Lesson, stage 1 of 5. Unfinished, 2 moves. Your turn.",
      "Crossways Unfinished against Expert, 2 moves. Your turn.",
      "Crossways You won against Easy, 7 moves.",
      "Crossways Your own setup, 3 by 3.",
      "Four-Patch Your own setup, 4 by 4.",
      "Tic-Tac-Toe Unfinished against your friend, 1 move. Your friend's turn.",
    ]);
    await player.open("#crossways");
    if (name === "storage")
      await expect(player.replies).toContainText(["Looking back at move 1 of 2"]);
    expect(await player.type("score all")).toMatch(
      /^Against Easy.* 1 of your wins[\s\S]*From before/,
    );
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  });

test("format 2's progress opens whole", async ({ player, page, context }) => {
  await context.clock.setFixedTime(new Date("2027-01-31T13:00Z"));
  await page.goto("./#games");
  await player.import(fixture("format-2/learning.txt"));
  await expect(page.getByRole("status")).toContainText("5 were added");
  await player.open("#crossways");
  expect(await player.type("ladder")).toContain("Step 3, Mouse: Beaten starting, with help.");
  expect(await player.type("daily result")).toContain("on try 2, with help. Streak: 1 day.");
  expect(await player.type("games")).toMatch(/Tutorial, 1 of 2[\s\S]*stage 4[\s\S]*stage 5/);
});

test("format 2's games with friends open whole, with the move that was unsent", async ({
  player,
  page,
}) => {
  await page.route("**/api/**", (request) => request.abort());
  // The key is sent only once a server has shown that it has the game.
  const [, id] = /kept-live: (\w+)/.exec(fixture("format-2/friends.txt"));
  const state = {
    id,
    record: "game: crossways\nc3-c4",
    revision: 3,
    taken_back: 0,
    score: { red: 0, blue: 0, draw: 0 },
    seated: { red: true, blue: true },
    names: { red: "Ann" },
  };
  await page.route("**/api/events", (request) =>
    request.fulfill({
      contentType: "text/event-stream",
      body: `data: ${JSON.stringify(state)}\n\n`,
    }),
  );
  const sent = page.waitForRequest("**/moves");
  await page.goto("./#games");
  await player.import(fixture("format-2/friends.txt"));
  expect((await sent).postDataJSON()).toMatchObject({ ply: 1, move: "b2-c2" });
  const key = /Bearer (\w+)/.exec((await sent).headers().authorization)[1];
  expect(fixture("format-2/friends.txt")).toContain(`kept-key: ${key}\n`);
  await expect(player.rows).toContainText([/your friend, 0 moves/, /against Ann, 2 moves/]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await player.open(`./#${fixture("format-2/friend-link.txt").trim()}`);
  await expect(player.replies).toContainText(["You are O, against Bo by link."]);
});
