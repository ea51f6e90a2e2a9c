import { expect, holdWorker, MOTION, test } from "../support/page.js";
import { crisscross, json } from "../support/program.js";

test.use(MOTION);

const GAMES = [
  ["crossways", "Play"],
  ["crossed-corners", "Place"],
  ["four-patch", "Place"],
  ["four-in-a-row", "Play"],
  ["tic-tac-toe", "Place"],
];

test("the first screen offers the games, and each has a help page", async ({ page }) => {
  await page.goto("");
  const titles = [
    "Crossways",
    "Crossed Corners",
    "Four-in-a-Row",
    "Gomoku",
    "Four-Patch",
    "Tic-Tac-Toe",
  ];
  const games = page.getByRole("heading").locator("a, button");
  await expect(games).toHaveText(titles);
  for (const title of titles) {
    await games.filter({ hasText: title }).click();
    await expect(page.getByRole("textbox", { name: "Move" })).toBeFocused();
    await page.getByRole("link", { name: "Help" }).click();
    await expect(page.getByRole("heading")).toHaveText([
      `How to play ${title}`,
      "Rules",
      "Controls",
      "Roots",
      "Under the hood",
    ]);
    await page.getByRole("link", { name: "all games" }).click();
  }
});

for (const [game, submit] of GAMES) {
  test(`a whole game of ${game} by pointer`, async ({ player, page }) => {
    await player.open(`#${game}`);
    await player.playOut(() =>
      player.hear(() => page.locator(".shown .place.open").first().click()),
    );
    const { result } = json("analyze - --json", (await player.shared()).record);
    expect(result).not.toBeNull();
    expect((await page.locator(".shown .winning").count()) > 0).toBe(result !== "draw");
    await expect(page.locator(".shown .last")).toHaveCount(1);
  });

  test(`a whole game of ${game} by typing the box's own example`, async ({ player }) => {
    await player.open(`#${game}`);
    await player.box.fill(await player.example());
    expect(await player.press(submit)).toContain("Your turn");
    await player.playOut(async () => player.type(await player.example()));
    expect(await player.type("s")).toMatch(/^(You win|\w+ wins|It is a draw)\./);
  });
}

for (const [game, level, board] of [
  ["crossways", "easy"],
  ["crossways", "medium"],
  ["crossways", "hard"],
  ["crossways", "expert", "size 9"],
  ["crossways", "perfect", "size 7"],
  ["crossed-corners", "medium"],
  ["crossed-corners", "aggressive"],
  ["four-patch", "hard"],
])
  test(`a seed gives the same game natively and in wasm: ${game}, ${level}`, async ({ player }) => {
    const lines = [`level ${level}`, board ?? "status"];
    await player.open(`#${game}`);
    await player.type(...lines);
    await player.playOut(async () => {
      lines.push(await player.example());
      return player.type(lines.at(-1));
    });
    const { stdout } = crisscross(`play ${game} --plain --seed 1`, lines.join("\n"));
    const native = stdout.trimEnd().split("\n").slice(2);
    expect(native.length).toBeGreaterThan(4);
    expect((await player.heard()).slice(1)).toEqual(native);
  });

test("the dialog chooses the level, the size, the side and a friend", async ({ player, page }) => {
  const choose = (menu, label) => player.choose({ [menu]: label });
  await player.open("#crossways");
  expect(await choose("Opponent", "Expert")).toContain("against Expert");
  expect(await choose("Size", "3")).toContain("3 by 3");
  expect(await choose("Your side", "Blue")).toContain("You are Blue");
  await expect(page.locator(".shown .ruler")).toHaveText(["123", "abcd"]);
  await player.choose({ Opponent: "Two people", "Who starts": "You" });
  expect(await player.type(await player.example())).toMatch(/^Blue blocks .* Your turn, Red\.$/);
  await expect(page.locator(".shown .ruler")).toHaveText(["1234", "abc"]);
});

test("Keyboard move-entry hides the box in every game and after a reload", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.setting("Keyboard move-entry", false);
  for (const [game] of GAMES) {
    await player.open(`#${game}`);
    await player.reload();
    await expect(player.box).toBeHidden();
    await expect(page.getByText("Move", { exact: true })).toBeHidden();
  }
  expect(JSON.stringify(await player.shared())).not.toMatch(/keyboard/i);
  await player.setting("Keyboard move-entry", true);
  await expect(player.box).toBeVisible();
});

test("a chosen theme is kept after a reload", async ({ player, page }) => {
  const dark = page.getByRole("radio", { name: "Dark" });
  await player.open("#crossways");
  await player.button("Settings").click();
  await dark.check();
  await player.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.button("Settings").click();
  await expect(dark).toBeChecked();
});

test("a refusal changes nothing, and typed text stays text", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  const before = await player.everything();
  expect(await player.type("c3-d4")).toContain("diagonal");
  expect(await player.hear(() => player.place("C3 to C4").click())).toContain("already drawn");
  expect(await player.type("<img src=x onerror=alert(1)>")).toContain('"<img src=x onerror');
  await expect(page.locator("img")).toHaveCount(0);
  expect(await player.type("c".repeat(5000))).toContain("the limit is 4 KiB");
  expect(await player.everything()).toEqual(before);
});

test("status answers while the computer thinks, and a move is out of turn", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  const release = await holdWorker(page);
  await player.type("c3-c4");
  expect(await player.type("sta")).toMatch(/^Blue's turn\. .* You need 4 more lines/);
  expect(await player.type("c2-c3")).toContain("It is Blue's turn");
  expect(await player.hear(release)).toMatch(/^Blue blocks/);
});

for (const [name, interrupt, move] of [
  ["Undo", (player) => player.button("Undo").click(), "c2-c3"],
  ["New game", (player) => player.enter("first red"), "c2-c3"],
  ["a change of game", (player) => player.page.goto("#crossed-corners"), "a2"],
])
  test(`${name} while the computer thinks drops the late reply`, async ({ player, page }) => {
    await player.open("#crossways");
    const release = await holdWorker(page);
    await player.type("c3-c4");
    await interrupt(player);
    await expect(player.replies.last()).toContainText("Your turn");
    await release();
    // The Worker answers in order, so the late reply has come and gone before this one.
    await player.type(move);
    expect(await player.type("history")).toMatch(/^1: You [^.]*\. 2: [^.]*\. Your turn\.$/);
  });
