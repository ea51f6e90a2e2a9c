import { appendFileSync, copyFileSync, mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { engineIn, filesIn, staticHost } from "../support/host.js";
import { expect, fillStorage, Player, test } from "../support/page.js";
import { root, shell, site } from "../support/program.js";

test.use({ serviceWorkers: "allow" });

let host;
test.beforeEach(async () => {
  host = await staticHost();
});
test.afterEach(() => host.stop());

function installed(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test("it plays under a sub-path with the wrong type for wasm, within 280 KB", async ({
  player,
  page,
}) => {
  // The service worker would go on to fetch the rest, for offline play.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.open(`${host.url}#crossways`);
  expect(await player.type("c3-c4", "hint")).toContain("Hint");
  expect(host.requested).toContain(engineIn(host.files));
  const needed = new Set([
    ...host.requested,
    "icon.svg",
    "manifest.webmanifest",
    "service-worker.js",
  ]);
  const size = (names) =>
    names.reduce((sum, name) => sum + gzipSync(host.files.get(name)).length, 0);
  const later = [...host.files.keys()].filter((name) => name.endsWith(".js") && !needed.has(name));
  expect(size([...needed])).toBeLessThanOrEqual(280_000);
  expect(size([...needed, ...later])).toBeLessThanOrEqual(320_000);
});

for (const [fault, spoil, cause] of [
  ["missing", (files) => files.delete(engineIn(files)), /engine-\w+\.wasm is missing \(404\)/],
  ["damaged", (files) => files.set(engineIn(files), "<html>"), /could not load its engine/],
])
  test(`a ${fault} engine gives a visible alert`, async ({ player, page }) => {
    spoil(host.files);
    await page.goto(`${host.url}#crossways`);
    await expect(player.notices).toContainText(cause);
    host.files = filesIn(site);
    await player.button("Try again").click();
    await expect(player.replies).toContainText(["Your turn"]);
  });

test("the policy stops any script that the page did not ship", async ({ browser }) => {
  const page = await browser.newPage();
  await page.goto(host.url);
  const stopped = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        window.ran = () => resolve("it ran");
        document.body.append(Object.assign(document.createElement("script"), { text: "ran()" }));
      }),
  );
  expect(stopped).toBe("script-src-elem");
  await page.close();
});

test("it installs as an app, and plays with the host gone", async ({ player, page, context }) => {
  await player.open(`${host.url}#crossways`);
  await installed(page);
  const device = await context.newCDPSession(page);
  const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
  // Test contexts are private windows, in which nothing is installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  host.stop();
  const offline = new Player(await context.newPage());
  await offline.open(`${host.url}#crossed-corners`);
  await offline.playOut(async () => offline.type(await offline.example()));
  await offline.yourGames();
  await expect(offline.rows).toHaveCount(1);
});

test("a page finds the rest of itself with the host gone", async ({ player, page }) => {
  await player.open(`${host.url}#crossways`);
  await installed(page);
  host.stop();
  expect(await player.type("c3-c4", "proof")).toMatch(/two trees/);
  await player.reload();
  expect(await player.type("puzzle hard 3")).toMatch(/^Hard puzzle/);
  await expect(player.notices).toHaveCount(0);
});

for (const [name, files, text] of [
  ["has a page of its own", [["index.html", "<h1>Another program</h1>"]], "Another program"],
  ["has none", [], ""],
])
  test(`the service worker steps aside for a program that ${name}`, async ({ player, page }) => {
    await player.open(`${host.url}#crossways`);
    await player.type("c3-c4");
    await installed(page);
    host.files = new Map(files);
    await page.reload().catch(() => {}); // an empty 404 is an error to the browser
    await expect(page.locator("#game")).toHaveCount(0);
    await expect(page.locator("body")).toContainText(text);
    host.files = filesIn(site);
    await page.goto(`${host.url}icon.svg`);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    await player.open(`${host.url}#crossways`);
    await expect(player.replies).toContainText(["You drew C3 to C4"]);
  });

test("the offline copy outlasts the refusals of a school's filter", async ({ player, page }) => {
  await player.open(`${host.url}#crossways`);
  await installed(page);
  host.files = new Map([["index.html", "Blocked"]]);
  for (host.status of [401, 403, 408, 451]) await player.reload();
  host.stop();
  await player.reload();
  expect(await player.type("c3-c4")).toContain("You drew C3 to C4");
});

test("play goes on when the rest of the page cannot be loaded", async ({ player, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await player.open(`${host.url}#crossways`);
  host.files = new Map();
  await player.button("More").click();
  await expect(player.notices).toContainText(["could not be loaded"]);
  expect(await player.type("c3-c4", "proof")).toMatch(/two trees/);
});

function bundle(engine, folder) {
  expect(shell(`'${root}web/bundle' '${engine}' '${folder}'`).status).toBe(0);
}

test("the same sources give the same site, so a rebuild is no new release", () => {
  const folder = test.info().outputPath("again");
  bundle(`${site}/${engineIn(host.files)}`, folder);
  for (const name of ["index.html", "service-worker.js"])
    expect(String(filesIn(folder).get(name))).toBe(String(host.files.get(name)));
});

async function publishNextRelease(page) {
  const folder = test.info().outputPath("next");
  const old = engineIn(host.files);
  mkdirSync(folder, { recursive: true });
  copyFileSync(`${site}/${old}`, `${folder}.wasm`);
  appendFileSync(`${folder}.wasm`, "\0\x02\x01x"); // an empty custom section
  bundle(`${folder}.wasm`, folder);
  await installed(page);
  host.files = filesIn(folder);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

for (const when of ["before", "after"])
  test(`storage that fills ${when} an update is offered brings a warning`, async ({
    player,
    page,
  }) => {
    await player.open(`${host.url}#crossways`);
    if (when === "before") await page.evaluate(fillStorage);
    await publishNextRelease(page);
    await expect(player.notices.last()).toContainText("A new release");
    await page.evaluate(fillStorage);
    await player.type("c3-c4");
    if (when === "after") await player.button("Update now").click();
    await expect(player.notices).toContainText(["Updating will lose any moves"]);
    await expect(player.notices.filter({ hasText: "will be kept" })).toHaveCount(0);
    expect((await player.download(player.button("Back up"))).text).toContain("\nc3-c4 ");
  });

test("a new release is offered, never forced, and its parts match", async ({ player, page }) => {
  const old = engineIn(host.files);
  const engineInUse = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );

  await player.open(`${host.url}#crossways`);
  await publishNextRelease(page);
  expect(engineIn(host.files)).not.toBe(old);
  await expect(player.notices).toContainText("A new release");
  const last = await player.type("c3-c4");
  await player.reload();
  expect(await engineInUse()).toContain(old);

  await Promise.all([page.waitForEvent("load"), player.button("Update now").click()]);
  await expect(player.replies).toContainText([last]);
  expect(await engineInUse()).toContain(engineIn(host.files));
  await expect(player.notices).toHaveCount(0);
});

test("the single file plays from disk, alone", async ({ player }) => {
  const file = test.info().outputPath("my copy.html");
  copyFileSync(`${site}/crisscross.html`, file);
  await player.open(`${pathToFileURL(file)}#crossways`);
  await player.playOut(async () => player.type(await player.example()));
  await expect(player.notices).toHaveCount(0);
});
