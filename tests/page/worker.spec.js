// The page's own thread never solves, unless no Worker can run.

import { expect, holdWorker, test } from "../support/page.js";

/** The engine solves in one operation only, and this counts the page's own calls of it. */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.solves = 0;
    WebAssembly.instantiate = async (...given) => {
      const { exports } = (await instantiate(...given)).instance;
      const work = () => {
        window.solves++;
        return exports.work();
      };
      return { instance: { exports: { ...exports, work } } };
    };
  }),
);

const solves = (page) => page.evaluate(() => window.solves);

test("each of the coach's answers waits for the Worker, while status does not", async ({
  player,
  page,
}) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  for (const [line, answer] of [
    ["hint", /^Hint/],
    ["values on", /Every/],
    ["proof", /two trees/],
    ["review", /^From the start/],
    ["daily", /^Daily puzzle/],
  ]) {
    const release = await holdWorker(page);
    await player.enter(line);
    expect(await player.type("status")).toMatch(/^Your turn/);
    expect(await player.hear(release)).toMatch(answer);
    if (line === "values on") await player.type("undo", "values off", "redo");
  }
  expect(await solves(page)).toBe(0);
});

test("lines that are typed in a rush are obeyed in order", async ({ player, page }) => {
  await player.open("#crossways");
  await page.evaluate(() => {
    for (const line of ["puzzle hard 3", "who", "hint", "back"]) {
      document.getElementById("move").value = line;
      document.getElementById("entry").requestSubmit();
    }
  });
  await expect(player.replies).toHaveText([
    /^Cross/,
    /^Hard puzzle/,
    /^With best/,
    /^Hint/,
    /^Back/,
  ]);
});

test("a slow Worker is waited for, and what was asked can be cancelled", async ({
  player,
  page,
}) => {
  await page.clock.install();
  await player.open("#crossways");
  const release = await holdWorker(page);
  await player.enter("hint");
  await expect(player.replies.last()).toHaveText(/^Still working/);
  expect(await player.type("cancel")).toBe("Cancelled.");
  await player.type("c3-c4");
  await page.clock.runFor(60_000);
  await expect(player.notices).toHaveText([/failed or is slow/]);
  await expect(page.locator(".turn")).toHaveText("Blue's turn");
  expect(await player.hear(release)).toMatch(/^Blue blocks/);
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await solves(page)).toBe(0);
});

/** Makes the Worker report after every slice, and then wait for `more`. */
async function goBySlices(page) {
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    let now = 0;
    performance.now = () => {
      now += 1000;
      return now;
    };
  });
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (request.job) post.call(this, request);
      else window.more = () => post.call(this, request);
    };
  });
  const progress = () => page.locator("#progress").evaluate((bar) => bar.value);
  return async () => {
    const before = await progress();
    await page.evaluate(() => window.more());
    await expect.poll(progress).toBeGreaterThan(before);
  };
}

test("a long job shows progress, and cancelling it keeps the one Worker", async ({
  player,
  page,
}) => {
  await player.open("#four-patch");
  const slice = await goBySlices(page);
  const [worker] = page.workers();
  await player.press("Design a layout");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await slice();
  await slice();
  expect(await player.press("Cancel")).toBe("Cancelled.");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await player.type("back");
  expect(
    await player.hear(async () => {
      await player.enter("hint");
      await page.evaluate(() => window.more());
    }),
  ).toMatch(/^Hint/);
  expect(page.workers()).toEqual([worker]);
  await expect(page.getByRole("progressbar")).toBeHidden();
});

test("a review's chart fills in from the end", async ({ player, page }) => {
  await player.open("#tic-tac-toe");
  await player.type("level human", "b2", "a1", "c3", "a3");
  const slice = await goBySlices(page);
  await player.enter("review");
  const run = page.locator("#chart .run");
  await expect(run).toHaveAttribute("x", "87.5%");
  await slice();
  await expect(run).toHaveAttribute("x", "62.5%");
  expect(await player.press("Cancel")).toBe("Cancelled.");
  await expect(page.locator("#review")).toBeHidden();
});

for (const [name, kill] of [
  ["is killed", () => self.close()],
  [
    "throws",
    () => {
      self.onmessage = () => {
        throw new Error("broken");
      };
    },
  ],
])
  test(`a Worker that ${name} is reported and replaced`, async ({ player, page }) => {
    await page.clock.install();
    await player.open("#crossways");
    await player.type("c3-c4");
    await page.workers()[0].evaluate(kill);
    await player.enter("undo");
    await player.enter("c2-c3");
    if (name === "is killed") await page.clock.fastForward(6000); // only its silence shows it
    await expect(player.notices).toContainText("worker failed");
    await expect(page.locator(".shown .taken")).toHaveCount(2);
    await expect(page.locator(".turn")).toHaveText("Your turn");
    expect(await solves(page)).toBe(0);
  });

for (const [name, forbid] of [
  ["there is no Worker", () => delete window.Worker],
  [
    "every Worker fails to load",
    () => {
      const Real = Worker;
      const broken = URL.createObjectURL(new Blob(["throw new Error('no')"]));
      window.Worker = class extends Real {
        constructor() {
          super(broken);
        }
      };
    },
  ],
])
  test(`where ${name}, the page says so and does the work`, async ({ player, page }) => {
    await page.addInitScript(forbid);
    await player.open("#crossways");
    expect(await player.type("c3-c4")).toMatch(/^You drew C3 to C4\. Blue blocks/);
    expect(await player.type("hint")).toMatch(/^Hint/);
    await expect(player.notices).toHaveText([/will not run a background worker/]);
    expect(await solves(page)).toBe(2);
  });
