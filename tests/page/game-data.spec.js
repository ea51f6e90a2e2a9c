// A game's data: here, the book of Four-in-a-Row.

import { appendFileSync, copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { engineIn, filesIn, staticHost } from "../support/host.js";
import { expect, test } from "../support/page.js";
import { root, shell, site } from "../support/program.js";

test.use({ serviceWorkers: "allow" });

const book = [...filesIn(site).keys()].find((name) => name.startsWith("book-"));
const NOT_HAD = /could not be downloaded/;

let host;
test.beforeEach(async () => {
  host = await staticHost();
});
test.afterEach(() => host.stop());

const timesFetched = () => host.requested.filter((name) => name === book).length;
const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Only the book can say so in time: the middle column is the one way to win. */
async function expectBook(player) {
  expect(await player.type("hint move")).toMatch(/\bD1?\b/);
  await expect(player.notices).toHaveCount(0);
}

test("it is fetched once, for its game alone, and outlasts an update and the host", async ({
  player,
  page,
}) => {
  await player.open(`${host.url}#crossways`);
  await player.type("c3-c4", "hint");
  await installed(page);
  expect(timesFetched()).toBe(0);
  await page.goto(`${host.url}#four-in-a-row`);
  await expect
    .poll(() => page.evaluate(async (file) => !!(await caches.match(file)), book))
    .toBe(true);

  const next = test.info().outputPath("next");
  copyFileSync(`${site}/${engineIn(host.files)}`, `${next}.wasm`);
  appendFileSync(`${next}.wasm`, "\0\x02\x01x"); // an empty custom section
  expect(shell(`'${root}web/bundle' '${next}.wasm' '${next}'`).status).toBe(0);
  host.files = filesIn(next);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await Promise.all([page.waitForEvent("load"), player.button("Update now").click()]);
  host.stop();
  await player.reload();
  await expectBook(player);
  expect(timesFetched()).toBe(1);
});

for (const [fault, spoil] of [
  ["missing", (files) => files.delete(book)],
  ["damaged", (files) => files.get(book).reverse()],
])
  test(`a ${fault} file is reported, stops no weak level, and is tried again`, async ({
    player,
  }) => {
    spoil(host.files);
    await player.open(`${host.url}#four-in-a-row`);
    expect(await player.type("hint move")).toMatch(NOT_HAD);
    expect(await player.type("d")).toMatch(/Your turn/);
    await player.type("undo");
    host.files = filesIn(site);
    await expectBook(player);
  });

test("offline before the game's first visit, Perfect waits for the network", async ({
  player,
  page,
}) => {
  await player.open(`${host.url}#crossways`);
  await installed(page);
  host.stop();
  await player.open(`${host.url}#four-in-a-row`);
  await player.type("level perfect", "d");
  await expect(player.replies.last()).toHaveText(NOT_HAD);
  await host.resume();
  const reconnect = () => page.evaluate(() => dispatchEvent(new Event("online")));
  expect(await player.hear(reconnect)).toMatch(/Your turn/);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a download that stalls holds nothing up, and is given up", async ({ player, page }) => {
    await page.route(`**/${book}`, () => {});
    await page.clock.install();
    await player.open(`${host.url}#four-in-a-row`);
    await player.enter("hint");
    await expect(player.replies.last()).toHaveText(/^Still working/);
    expect(await player.type("d")).toMatch(/Your turn/);
    await player.enter("hint");
    await page.clock.runFor(30_000);
    await expect(player.replies.last()).toHaveText(NOT_HAD);
  });

  test("the single file holds it", async ({ player }) => {
    const file = test.info().outputPath("my copy.html");
    copyFileSync(`${site}/crisscross.html`, file);
    await player.open(`${pathToFileURL(file)}#four-in-a-row`);
    await expectBook(player);
  });

  test("an embedded board gets it from the server, and stores nothing", async ({
    player,
    page,
  }) => {
    await player.open("embed.html#four-in-a-row");
    await expectBook(player);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  });
});
