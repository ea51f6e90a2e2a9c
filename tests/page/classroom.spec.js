// For a class: links to what is on screen, worksheets, the projector and embedding.

import { pathToFileURL } from "node:url";
import { staticHost } from "../support/host.js";
import { expect, Player, test } from "../support/page.js";
import { crisscross, fixture, site, temporaryFolder } from "../support/program.js";

const WORKSHEET = "#teach/puzzles?game=crossways&grade=medium&seed=42&pages=";

async function openShare(player, choice) {
  await (await player.reach("Share, save or print")).click();
  if (choice) {
    await player.page.getByText("Other links").click();
    await player.page.getByRole("radio", { name: choice }).check();
  }
  return player.page.getByRole("textbox", { name: "Link" });
}

/** The lines that have been drawn. */
function board(page) {
  return page.locator(".shown .taken").evaluateAll((all) => all.map((spot) => spot.innerHTML));
}

/** Opens a link as somebody who has never been here. */
async function asPupil(player, link) {
  await player.page.goto("icon.svg");
  await player.page.evaluate(() => [localStorage, sessionStorage].map((store) => store.clear()));
  await player.open(link);
}

for (const [what, lines, choice, field, shown] of [
  ["a lesson's stage", ["lesson 2"], "This lesson", "open=lesson,2", "#panel"],
  ["a tutorial's part", ["tutorial 2"], "This tutorial", "open=tutorial,2", "#panel"],
  ["a proof", ["c3-c4", "proof"], "This proof", "open=proof", "#panel-title"],
  ["a setup", ["setup", "b2-b3", "blue b2-c2"], "This setup", "open=setup", "#panel-title"],
  [
    "a chosen opponent",
    ["size 4", "level step 3", "side blue", "first blue"],
    /^A new game against/,
    "size=4&first=blue&open=play,blue,",
    "#seats",
  ],
])
  test(`${what} has a link and a QR code, and opens as it was`, async ({ player, page }) => {
    await player.open("#crossways");
    await player.type(...lines);
    const [text, drawn] = [await page.locator(shown).textContent(), await board(page)];
    const link = await (await openShare(player, choice)).inputValue();
    expect(link).toContain(field);
    await player.button("QR code").click();
    await expect(page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
    await expect(page.locator("#link-address")).toHaveValue(link);
    await asPupil(player, link);
    await expect(page.locator(shown)).toHaveText(text);
    expect((await board(page)).sort()).toEqual(drawn.sort());
  });

// Every later release must pass this with the fixture unchanged.
test("each released kind of link opens, also when pasted", async ({ player, page }) => {
  await player.open("#four-patch");
  for (const row of fixture("format-2/open-links.tsv").trim().split("\n")) {
    const [link, heard] = row.split("\t");
    await player.yourGames();
    await page.getByLabel("Paste a record").fill(`https://example.org/#${link}`);
    await player.button("Import").click();
    await expect(page.getByRole("log")).toContainText(heard);
  }
});

test("a game too large for a QR code is offered as a file", async ({ player, page }) => {
  const saved = `${temporaryFolder()}/long.txt`;
  crisscross("play crossways --size 25", `watch easy easy\n${"step\n".repeat(400)}save ${saved}\n`);
  await page.goto("#games");
  await page.getByLabel("open a file").setInputFiles(saved);
  await expect(player.replies.first()).toBeVisible();
  expect((await (await openShare(player)).inputValue()).length).toBeGreaterThan(2331);
  await expect(page.getByText("This is too large for a QR code.")).toBeVisible();
  await expect(player.button("QR code")).toBeHidden();
  const { text } = await player.download(player.button("Download the file"));
  expect(text.match(/[a-z]\d+-[a-z]\d+/g)).toHaveLength(400);
});

test("a seed gives the same worksheet, whose puzzles open and whose answers are right", async ({
  player,
  page,
}) => {
  const puzzles = page.locator(".puzzles li");
  const drawn = () => puzzles.evaluateAll((all) => all.map((puzzle) => puzzle.innerHTML));
  await page.goto("");
  await page.getByRole("link", { name: "For teachers and designers" }).click();
  const form = page.getByRole("form", { name: "Worksheet" });
  await form.getByLabel("Grade").selectOption("Medium");
  await form.getByLabel("Seed").fill("42");
  await player.button("Make a worksheet").click();
  await expect(puzzles).toHaveCount(6);
  const first = await drawn();
  await page.goto("about:blank");
  await page.goto(`${WORKSHEET}2`);
  await expect(puzzles).toHaveCount(12);
  expect((await drawn()).slice(0, 6)).toEqual(first);
  await expect(puzzles.first()).toContainText("Any other line is open.");
  for (const format of ["A4", "Letter"])
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(3);

  const line = await puzzles.last().locator("code").textContent();
  const [, move] = /plays (.*?)\./.exec(await page.locator(".answers li").last().textContent());
  await puzzles.last().getByRole("link").click();
  await expect(page.getByRole("log")).toContainText("Medium puzzle");
  const linked = await board(page);
  expect(await player.hint()).toBe(move);
  await asPupil(player, "#crossways");
  await player.type(line);
  expect(await board(page)).toEqual(linked);
});

test("each part prints alone, and blank boards fill their pages", async ({ player, page }) => {
  const pages = async () => String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g);
  await page.addInitScript(() => {
    window.print = () => {};
  });
  await page.goto(`${WORKSHEET}3`);
  for (const [name, count] of [
    ["Print the puzzles", 3],
    ["Print the answers", 2],
  ]) {
    await player.button(name).click();
    expect(await pages()).toHaveLength(count);
  }
  await page.goto("#teach/blanks?game=crossways&board=size+7&each=2&pages=3");
  await expect(page.getByRole("listitem", { name: "A blank board" })).toHaveCount(6);
  expect(await pages()).toHaveLength(3);
});

test("a worksheet that cannot be made says why", async ({ player, page }) => {
  await page.goto("#teach");
  const seed = page.getByLabel("Seed");
  await seed.fill("<b>7");
  await player.button("Make a worksheet").click();
  await expect(page.getByRole("status")).toContainText('0 to 999999, and "<b>7" is not');
  await page.goBack();
  await expect(seed).toHaveValue("<b>7");
  await page.goto(`${WORKSHEET}11`);
  await expect(page.getByRole("status")).toContainText("pages must be a whole number from 1 to 10");
  await page.evaluate(() => {
    window.Worker = undefined;
  });
  await page.goto(`${WORKSHEET}1`);
  await expect(page.locator(".puzzles li")).toHaveCount(6);
});

test("the single file makes worksheets, and says what it cannot do", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${site}/crisscross.html`)}${WORKSHEET}1`);
  await expect(page.locator(".puzzles li")).toHaveCount(6);
  await expect(page.getByText("the puzzles have no QR codes")).toBeVisible();
  await expect(page.locator("#pages")).not.toContainText("file:");
  await page.getByRole("link", { name: "Make another" }).click();
  await expect(page.getByText("Embedding needs it on a web host")).toBeVisible();
});

for (const fullscreen of [true, false])
  test(`the projector works ${fullscreen ? "with" : "without"} the Fullscreen API`, async ({
    player,
    page,
  }) => {
    const size = () =>
      player.replies.last().evaluate((p) => parseInt(getComputedStyle(p).fontSize, 10));
    const isFull = () => page.evaluate(() => !!document.fullscreenElement);
    if (!fullscreen) await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await page.goto("#teach");
    await player.button("Project Crossways").click();
    await expect(player.button("Leave projector")).toBeVisible();
    await expect.poll(isFull).toBe(fullscreen);
    await player.type("c3-c4");
    expect(await size()).toBeGreaterThan(28);
    await expect(player.replies.last()).toBeInViewport({ ratio: 1 });
    await player.button("Leave projector").click();
    await expect.poll(isFull).toBe(false);
    expect(await size()).toBe(16);
    for (const leave of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
      await (await player.reach("Projector")).click();
      await expect(player.button("Leave projector")).toBeFocused();
      await leave();
      await expect(page.locator("#leave-projector")).toHaveCount(0);
    }
  });

test("the snippet plays in another site, and leaves it and the stored games alone", async ({
  player,
  page,
  context,
}) => {
  await player.open("#crossways");
  await player.type("level hard", "c3-c4");
  await openShare(player);
  await page.getByText("Embed in another site").click();
  const snippet = await page.getByLabel("HTML for your page").inputValue();
  const host = await staticHost();
  const eager = snippet.replace(' loading="lazy"', "");
  host.files.set("club.html", `<input autofocus><div style="height:3000px"></div>${eager}`);
  const club = await context.newPage();
  const requested = [];
  club.on("request", (request) => requested.push(request.url()));
  await club.addInitScript(() => {
    window.touched = [];
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get: () => window.touched.push(name) });
  });
  await club.goto(`${host.url}club.html`);
  const frame = club.frames()[1];
  const visitor = new Player(frame);
  await expect(frame.getByRole("log")).toContainText("Hard");
  await expect(frame.locator(".shown .taken")).toHaveCount(2);
  await expect(club.locator("input")).toBeFocused();
  expect(await club.evaluate(() => scrollY)).toBe(0);
  expect(await visitor.type(await visitor.example())).toContain("You drew");
  await visitor.openMenu();
  await expect(visitor.button("Play a friend")).toBeHidden();
  await expect(frame.getByRole("link", { name: "Your games" })).toBeHidden();
  for (const fragment of ["#games", "#crossways/live/abc"]) {
    await frame.evaluate((hash) => location.assign(hash), fragment);
    await expect(visitor.notices).toContainText(["Only a board or a puzzle can be embedded"]);
  }
  expect(await frame.evaluate(() => window.touched)).toEqual([]);
  expect(requested.join()).not.toContain("/api");
  host.stop();
});

test("the server lets only embed.html be framed", async ({ request }) => {
  for (const path of ["", "index.html", "crisscross.html", "embed.html/", "api", "embed.html"])
    expect((await request.get(path)).headers()["content-security-policy"], path).toBe(
      path === "embed.html" ? undefined : "frame-ancestors 'none'",
    );
});

test("an embedded puzzle has a way back only from what was opened over it", async ({
  player,
  page,
}) => {
  const back = page.getByRole("button", { name: /^Back to/ });
  await page.goto("embed.html#crossways?open=puzzle,easy,7&v=1");
  await expect(page.getByRole("heading", { name: "Easy puzzle" })).toBeVisible();
  await expect(back).toHaveCount(0);
  const puzzle = await board(page);
  await player.type("watch", "step");
  await back.click();
  await expect.poll(() => board(page)).toEqual(puzzle);
  await expect(back).toHaveCount(0);
});
