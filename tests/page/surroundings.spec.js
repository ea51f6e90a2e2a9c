// Browsers and hosts that are not the usual ones.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.js";
import { staticHost } from "../support/host.js";
import { expect, Player, test } from "../support/page.js";
import { site } from "../support/program.js";

const WARNING = "This browser may clear your games";

test("in another site's frame it takes no focus and scrolls nothing until it is used", async ({
  page,
}) => {
  const host = await staticHost();
  const frame = '<iframe src="./#crossways" width="400" height="700"></iframe>';
  host.files.set("club.html", `<input autofocus><div style="height:3000px"></div>${frame}`);
  await page.goto(`${host.url}club.html`);
  const inner = page.frameLocator("iframe");
  await expect(inner.getByRole("log")).toContainText("Your turn");
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await inner.getByRole("button", { name: /^C3 to C4/ }).click();
  await expect(inner.getByRole("log")).toContainText("You drew C3 to C4");
  host.stop();
});

for (const granted of [true, false])
  test(`storage is asked to persist once there is a game, and ${granted ? "agrees" : "refuses"}`, async ({
    player,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0 && answer;
    }, granted);
    await player.open("#crossways");
    await player.type("hint");
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await player.type("c3-c4", "undo", "redo");
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await player.type("resign");
    await expect(page.getByText(WARNING)).toBeHidden();
    await page.getByRole("link", { name: "all games" }).click();
    await expect(page.getByText(WARNING)).toBeHidden();
    await player.yourGames();
    await expect(page.getByText(WARNING)).toBeVisible({ visible: !granted });
  });

for (const missing of ["WebAssembly", "HTMLDialogElement"])
  test(`a browser with no ${missing} gets a plain message`, async ({ player, page }) => {
    await page.addInitScript((name) => delete window[name], missing);
    await page.goto("#crossways");
    await expect(page.getByText(/too old.* Firefox \d+/)).toBeVisible();
    await expect(player.box).toBeHidden();
  });

test("a part that cannot be loaded says so, and the game goes on", async ({ player, page }) => {
  await player.open("#crossways");
  await page.route("**/extras-*", (route) => route.abort());
  await player.button("More").click();
  await expect(player.notices).toContainText("could not be loaded");
  expect(await player.type("c3-c4")).toContain("Blue blocks");
});

test("a link is copied on plain HTTP", async ({ server }) => {
  const args = [
    ...chromiumOptions.args,
    "--host-resolver-rules=MAP school.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const browser = await chromium.launch({ ...chromiumOptions, args });
  const player = new Player(await browser.newPage());
  await player.open(`${server.url.replace("127.0.0.1", "school.test")}#crossways`);
  expect(await player.page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await player.type("c3-c4");
  await (await player.reach("Share, save or print")).click();
  await player.button("Copy link").click();
  await expect(player.page.getByRole("status")).toHaveText("Copied.");
  await player.page.keyboard.press("Escape");
  await player.box.press("Control+v");
  await expect(player.box).toHaveValue(/^http:\/\/school\.test.*moves=c3-c4/);
  await browser.close();
});

test("the single file shares a record, and never a link to itself", async ({ player, page }) => {
  await player.open(`${pathToFileURL(`${site}/crisscross.html`)}#crossways`);
  await player.type("c3-c4");
  await (await player.reach("Share, save or print")).click();
  await expect(page.getByRole("dialog")).toContainText("Send the record instead");
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/\nc3-c4/);
  await expect(page.locator("#share-link")).toHaveValue("");
});

test("the hosted page, opened from disk, names the file to open", async ({ page }) => {
  await page.goto(String(pathToFileURL(`${site}/index.html`)));
  await expect(page.getByText("open crisscross.html instead")).toBeVisible();
});
