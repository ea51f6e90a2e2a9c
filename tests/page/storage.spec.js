import { expect, fillStorage, holdWorker, secondTab, store, test } from "../support/page.js";
import { fixture } from "../support/program.js";

test("a game is back after a reload, with its level and score", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("level hard", "resign", "first red", "c3-c4");
  const history = await player.type("history");
  await player.open("#tic-tac-toe");
  await page.goto("about:blank");
  await player.open("#crossways");
  expect(await player.type("history")).toBe(history);
  expect(await player.type("score")).toMatch(/^When you started: you won 0, your opponent won 1\./);
  expect(await player.type("level")).toContain("against Hard");
});

test("a tab killed while the computer thinks loses no move", async ({ player, page, context }) => {
  await player.open("#crossways");
  await holdWorker(page);
  await player.type("c3-c4");
  const device = await context.newCDPSession(page);
  device.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  const next = await secondTab(context, "#crossways");
  await expect(next.page.getByRole("log")).toContainText(/You drew C3 to C4\.\s*Blue blocks/);
});

test("finished and abandoned games are listed, and open to review", async ({ player, page }) => {
  await player.open("#tic-tac-toe");
  await player.type("level human", "b2", "b1", "a1", "c2", "c3", "new", "a1", "new");
  await page.getByRole("link", { name: "Your games" }).click();
  const rows = page.getByRole("listitem");
  await expect(rows).toContainText(["Unfinished", "X won, two people, 5 moves"]);
  await player.button("Delete").last().click();
  await player.button("Restore").click();
  await player.button("Delete").first().click();
  await player.button("Restore").click();
  await page.reload();
  await expect(rows).toHaveCount(2);
  await player.button("Review").click();
  await expect(player.replies.last()).toContainText("B1 turned a draw into a loss");
});

test("two tabs lose neither's game nor settings", async ({ player, context }) => {
  await player.open("#crossways");
  const other = await secondTab(context, "#crossed-corners");
  await player.type("c3-c4");
  await other.type("a2");
  await player.setting("Word alphabet", true);
  await other.setting("Confirm with a second tap", true);
  for (const tab of [player, other]) await tab.reload();
  expect(await player.type("last")).toContain("You drew Charlie 3 to Charlie 4");
  expect(await other.type("last")).toContain("You took Alpha 2");
  expect(await player.hear(() => player.place("Charlie 2 to Delta 2").click())).toContain("again");
});

test("two tabs on one game share it", async ({ player, context }) => {
  await player.open("#crossways");
  await player.type("level human");
  const other = await secondTab(context, "#crossways");
  expect(await other.hear(() => player.type("c3-c4"))).toMatch(/^Changed in another tab/);
  await player.hear(() => other.type("a1-b1"));
  await other.hear(() => player.type("c2-c3"));
  await other.press("New game");
  expect(await player.type("history")).toMatch(/^1: .* 3: /);
  await player.page.getByRole("link", { name: "Your games" }).click();
  await expect(player.page.getByRole("listitem")).toContainText([
    "Unfinished, two people, 3 moves",
  ]);
});

for (const [name, spoil] of Object.entries({
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: fillStorage,
}))
  test(`with storage ${name}, play works after one notice`, async ({ player, page }) => {
    await page.addInitScript(spoil);
    await player.open("#crossways");
    await player.type("c3-c4");
    await player.setting("Word alphabet", true);
    await player.open("#tic-tac-toe");
    await page.goto("#crossways");
    await expect(player.replies).toContainText(["You drew Charlie 3"]);
    await expect(player.notices).toHaveText([/storage is blocked or full/]);
  });

const backupOf = (count) => {
  const game = (id) =>
    `=== kept:${id}\nformat: 1\ngame: tic-tac-toe\nfirst: x\nresigned: x\nseat-x: here\nseat-o: easy\nkept-id: ${id}\nkept-as: game\nkept-side: x\nkept-seed: 1\nkept-times: ${id} ${id}\nkept-format: 2\n`;
  return `crisscross-backup: 2\n${Array.from({ length: count }, (_, i) => game(i + 1)).join("")}=== end\n`;
};

test("full storage is freed by deleting, and each game that misses it is reported", async ({
  player,
  page,
}) => {
  const size = async () => JSON.stringify(await player.stored()).length;
  await page.goto("./#games");
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(450)));
  await page.evaluate(fillStorage);
  await page.evaluate(() => localStorage.removeItem("room"));
  await player.import(backupOf(5));
  await expect(page.getByText("Only 2 of 5 could be stored")).toBeVisible();
  await expect(player.rows.filter({ hasText: "Not saved." })).toHaveCount(3);
  await page.reload();
  await page.evaluate(fillStorage);
  const full = await size();
  await player.button("Delete").first().click();
  expect(await size()).toBeLessThan(full);
  await page.reload();
  await expect(player.rows).toHaveCount(1);
  await player.open("./#crossways");
  for (let game = 0; game < 2; game++) {
    await player.type("first red", "c3-c4");
    await expect(player.notices).toHaveText([/storage is blocked or full/]);
    await player.button("Dismiss").click();
  }
});

test("Your games shows the latest games first, and older ones when asked", async ({
  player,
  page,
}) => {
  await page.goto("./#games");
  await player.import(backupOf(201));
  await expect(player.rows).toHaveCount(200);
  await expect(page.locator("#kept-1")).toHaveCount(0);
  await player.button("Show older games").click();
  await expect(player.rows.last().getByRole("button").first()).toBeFocused();
  await expect(player.rows).toHaveCount(201);
  await expect(player.button("Show older games")).toBeHidden();
});

const SAVED = JSON.parse(fixture("format-1/storage.json"));
const GAME = "crisscross:game:crossways";

for (const [name, key, value] of [
  ["a game cut short", GAME, SAVED[GAME].slice(0, 220)],
  ["a game with an illegal move", GAME, SAVED[GAME].replace("c3-c4", "c3-d4")],
  ["a game from a newer release", GAME, SAVED[GAME].replace("format: 1", "format: 2")],
  ["an empty game", "crisscross:kept:1", ""],
  ["broken settings", "crisscross:settings", "{"],
  ["settings of the wrong shape", "crisscross:settings", '{"format":1,"keyboard":"no"}'],
])
  test(`${name} is set aside, not erased`, async ({ player, page }) => {
    await store(page, { [key]: value });
    await player.open("#crossways");
    expect(await player.type("c3-c4")).toContain("Blue blocks");
    await expect(player.notices).toHaveText([/set aside, not erased/]);
    expect(Object.values(await player.stored())).toContain(value);
    await player.reload();
    await expect(player.notices).toHaveCount(0);
    await page.goto("#games");
    await expect(player.button("Download it")).toBeVisible();
  });

// Every later release must pass this with the fixture unchanged.
test("what format 1 stored opens whole", async ({ player, page }) => {
  await store(page, SAVED);
  await player.open("#crossways");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(player.replies).toContainText(["Medium puzzle"]);
  expect(await player.type("back")).toMatch(/7 by 7\. You are Red, against Expert.* Charlie 3/);
  expect(await player.type("score")).toContain("you won 0, your opponent won 1");
  expect(await player.type("redo")).toMatch(/^You drew Alpha 1 to Alpha 2/);
  await page.goto("#four-patch");
  await expect(player.replies).toContainText(["Design a layout"]);
  expect(await player.type("row 1")).toBe("Row 1: X, 3 empty.");
  await page.goto("#games");
  await expect(page.getByRole("listitem")).toContainText(["Expert won, 0 moves"]);
  await player.button("Review").click();
  await expect(player.replies).toContainText(["You are Red, against Expert", "You resigned"]);
  await expect(player.notices).toHaveCount(0);
});

// Every later release must pass this with the fixture unchanged.
test("settings with warnings and sounds open whole", async ({ player, page }) => {
  await store(page, JSON.parse(fixture("format-2/settings.json")));
  await player.open("#crossways");
  await player.button("Settings").click();
  await expect(page.getByRole("checkbox", { name: "Threat warnings" })).not.toBeChecked();
  await expect(page.getByRole("checkbox", { name: "Sounds" })).toBeChecked();
  await expect(player.notices).toHaveCount(0);
});
