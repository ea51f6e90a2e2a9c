// The page begins with the starter engine, and changes to the whole one without losing anything.

import { readFileSync } from "node:fs";
import { expect, secondTab, store, test } from "../support/page.js";
import { root } from "../support/program.js";

const MISSING = /could not be loaded/;
const FORMAT_1 = JSON.parse(readFileSync(`${root}tests/fixtures/format-1/storage.json`, "utf8"));

/** Counts a page's requests for the whole engine. Each waits for `gate`, and fails if `down`. */
async function watchWhole(page) {
  const whole = { fetches: 0, down: false };
  await page.route("**/engine-*.wasm", async (route) => {
    whole.fetches++;
    await whole.gate;
    await (whole.down ? route.abort() : route.continue());
  });
  whole.hold = () => {
    whole.gate = new Promise((resolve) => {
      whole.release = resolve;
    });
  };
  return whole;
}

const keysOf = async (player, kind) =>
  Object.keys(await player.stored()).filter((key) => key.startsWith(`crisscross:${kind}:`));

async function keepLessonAndPuzzle(player) {
  await player.type("lesson 1");
  await player.type(await player.hint(), "puzzle hard 3");
  await player.type(await player.hint());
}

for (const game of ["crossways", "crossed-corners", "four-patch", "tic-tac-toe"])
  test(`the starter is enough for ordinary play of ${game}`, async ({ player, page }) => {
    const whole = await watchWhole(page);
    const move = async () => player.type(await player.example());
    await player.open(`#${game}`);
    expect(await player.type("nonsense", "status", "board", "hint")).toMatch(/^Hint/);
    await player.playOut(move);
    await player.type("undo", "new");
    const levels = /Choose (.*)\./.exec(await player.type("level nonsense"))[1].split(/, | or /);
    expect(levels.length).toBeGreaterThan(3);
    for (const level of levels.filter((name) => name !== "human")) {
      await player.type("new", `level ${level}`);
      expect(await move()).toMatch(/Your turn|wins\./);
    }
    await page.goto("");
    await page
      .getByRole("button", { name: /^Continue/ })
      .first()
      .click();
    await expect(player.replies).toContainText(["Your turn"]);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    await expect(page.locator("#paper table")).toHaveCount(1);
    expect(whole.fetches).toBe(0);
  });

test("the starter opens a link to a game", async ({ player, page }) => {
  const whole = await watchWhole(page);
  await player.open("#crossways?moves=c3-c4&v=1");
  await expect(page.locator(".shown .taken")).toHaveCount(1);
  expect(whole.fetches).toBe(0);
});

test("the board, a hint and the last reply outlast the change", async ({ player, page }) => {
  const whole = await watchWhole(page);
  await player.open("#crossways");
  const hint = await player.type("c3-c4", "hint", "hint");
  const before = await player.everything();
  await player.openMenu();
  await page.keyboard.press("Escape");
  expect(whole.fetches).toBe(1);
  expect(await player.type("repeat")).toBe(hint);
  expect(await player.everything()).toEqual(before);
  await expect(page.locator(".shown .spot.hint")).toHaveCount(1);
  await player.type("close");
  await expect(page.locator(".shown .spot.hint")).toHaveCount(0);
  // The Worker still has the starter, and its answer must suit the whole engine.
  expect(await player.type(await player.example())).toMatch(/Blue .* Your turn/);
});

// The page is stopped by the first, and only the Worker by the second.
for (const [line, answer] of [
  ["puzzle hard 3", /^Hard puzzle/],
  ["proof", /two trees/],
]) {
  test(`lines wait in order while ${line} loads the whole engine`, async ({ player, page }) => {
    const whole = await watchWhole(page);
    whole.hold();
    await player.open("#crossways");
    await player.enter(line);
    await expect.poll(() => whole.fetches).toBe(1);
    for (const next of ["who", "hint", "status"]) await player.enter(next);
    await expect(player.notices).toHaveText([/^Loading more/]);
    await expect(player.replies).toHaveCount(1);
    whole.release();
    await expect(player.replies).toHaveText([/^Cross/, answer, /^With best/, /^Hint/, /Your turn/]);
    await expect(player.notices).toHaveCount(0);
    expect(whole.fetches).toBe(1);
  });

  test(`the game goes on when ${line} cannot load, and it can be tried again`, async ({
    player,
    page,
  }) => {
    const whole = await watchWhole(page);
    whole.down = true;
    whole.hold();
    await player.open("#crossways");
    const history = await player.type("c3-c4", "history");
    await player.enter(line);
    await expect.poll(() => whole.fetches).toBe(1);
    await player.enter("history");
    whole.release();
    await expect(player.notices).toHaveText([MISSING]);
    await expect(player.replies.filter({ hasText: history })).toHaveCount(2);
    expect(await player.type(await player.example())).toMatch(/Blue .* Your turn/);
    expect(whole.fetches).toBe(1);
    whole.down = false;
    expect(await player.type(line)).toMatch(answer);
    await expect(player.notices).toHaveCount(0);
    expect(await keysOf(player, "kept")).toHaveLength(1);
  });
}

test("a page with no Worker loads the whole engine for a job", async ({ player, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await player.open("#crossways");
  expect(await player.type("proof")).toMatch(/two trees/);
});

test("a link to a puzzle that cannot load is kept for a reload", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("puzzle hard 3");
  const { link } = await player.shared();
  await page.goto("icon.svg");
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  const whole = await watchWhole(page);
  whole.down = true;
  await player.open(link);
  await expect(player.notices).toHaveText([MISSING]);
  whole.down = false;
  await player.button("Reload").click();
  await expect(player.replies).toContainText(["Hard puzzle"]);
});

for (const down of [false, true]) {
  const when = down ? "when the whole engine is out of reach" : "by the starter";

  async function expectAllListed(player, whole, count) {
    await expect(player.notices).toHaveText(down ? [MISSING] : []);
    expect(await keysOf(player, "damaged")).toEqual([]);
    whole.down = false;
    await player.yourGames();
    await expect(player.page.locator("#shelf li")).toHaveCount(count);
    expect(await keysOf(player, "damaged")).toEqual([]);
  }

  test(`a stored lesson and puzzle are not set aside ${when}`, async ({ player, page }) => {
    await player.open("#crossways");
    await keepLessonAndPuzzle(player);
    const whole = Object.assign(await watchWhole(page), { down });
    await player.reload();
    await expect(player.replies).toContainText([down ? "Crossways" : "Hard puzzle"]);
    expect(whole.fetches).toBe(1);
    await expectAllListed(player, whole, 2);
  });

  test(`another tab's lesson and puzzle are not set aside ${when}`, async ({
    player,
    page,
    context,
  }) => {
    const whole = Object.assign(await watchWhole(page), { down });
    await player.open("#crossed-corners");
    await keepLessonAndPuzzle(await secondTab(context, "#crossways"));
    await expect.poll(() => whole.fetches).toBeGreaterThan(0);
    expect(await player.type(await player.example())).toMatch(/Your turn/);
    await expectAllListed(player, whole, 3);
  });

  for (const from of ["before the start", "another tab"])
    test(`format 1 from ${from} is not set aside ${when}`, async ({ player, page, context }) => {
      const whole = Object.assign(await watchWhole(page), { down });
      if (from === "another tab") await player.open("#tic-tac-toe");
      await store(await context.newPage(), FORMAT_1);
      if (from !== "another tab") await player.open("#tic-tac-toe");
      await expect.poll(() => whole.fetches).toBeGreaterThan(0);
      expect(await player.type("status")).toMatch(/Your turn/);
      await expectAllListed(player, whole, 3);
    });
}
