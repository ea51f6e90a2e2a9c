import { readFileSync } from "node:fs";
import { expect, Player, test } from "../support/page.js";
import { fixture } from "../support/program.js";

const RECORD = fixture("format-1/records/crossways.txt");

test("two people play by sending links back and forth", async ({ player, browser }) => {
  const elsewhere = await browser.newContext();
  const friend = new Player(await elsewhere.newPage());
  const requested = [];
  elsewhere.on("request", (request) => requested.push(request.url()));
  await player.open("#tic-tac-toe");
  await player.type("level human");
  let [mover, waiter] = [player, friend];
  for (const move of ["a1", "b1", "a2", "b2", "a3", "undo", "c3", "b3"]) {
    await mover.type(move);
    if (move === "a3" || move === "undo") continue;
    await waiter.page.goto((await mover.shared()).link);
    await expect(waiter.replies).toContainText([`takes ${move.toUpperCase()}`]);
    [mover, waiter] = [waiter, mover];
  }
  await expect(player.replies).toContainText(["O wins."]);
  expect(requested.join()).not.toContain("moves=");
  // Both keep the finished game, and neither a copy from every turn.
  for (const [{ page }, row] of [
    [player, "Your friend won"],
    [friend, "You won against your friend"],
  ]) {
    await page.goto(new URL("#games", page.url()).href);
    await expect(page.getByRole("listitem")).toContainText([row]);
    await expect(page.getByRole("listitem")).toHaveCount(1);
  }
  await elsewhere.close();
});

test("a link opened in mid-game leaves that game waiting", async ({ player, page }) => {
  await player.open("#crossways");
  const last = await player.type("c3-c4");
  await page.goto("#crossways?size=3&moves=a1-a2&v=1");
  await expect(player.replies).toContainText(["Opened from a link. Crossways, 3 by 3"]);
  await player.type("b2-c2");
  await player.reload();
  await expect(player.replies).toContainText(["2 moves so far"]);
  expect(await player.press("Back to your game")).toContain(last);
});

// Every later release must pass this with the fixture unchanged.
for (const row of fixture("format-1/links.tsv").trim().split("\n")) {
  const [link, heard] = row.split("\t");
  test(`the link ${link} opens whole`, async ({ player }) => {
    await player.open(`#${link}`);
    await expect(player.replies).toContainText([heard]);
    expect(new URL((await player.shared()).link).hash).toBe(`#${link}`);
  });
}

for (const [fault, link, cause] of [
  ["that is oversized", `crossways?moves=${"c3-c4,".repeat(200_000)}&v=1`, "the limit is 16 KiB"],
  ["with markup", "crossways?size=<img/src=x>&v=1", '"<img/src=x>"'],
])
  test(`a link ${fault} says so and changes nothing`, async ({ player, page }) => {
    await player.open("#crossways");
    await player.type("c3-c4");
    const before = await player.everything();
    await page.evaluate((fragment) => location.assign(`#${fragment}`), link);
    await expect(player.replies).toContainText([cause]);
    await expect(page.locator("img")).toHaveCount(0);
    expect(await player.everything()).toEqual(before);
  });

test("a record is imported by paste or from a UTF-16 file, and exported whole", async ({
  player,
  page,
}) => {
  const buffer = Buffer.from(`\ufeff${RECORD.replaceAll("\n", "\r\n")}`, "utf16le");
  for (const bringIn of [
    async () => {
      await page.getByLabel("Paste a record").fill(RECORD);
      await player.button("Import").click();
    },
    () => page.getByLabel("open a file").setInputFiles({ name: "a.txt", mimeType: "", buffer }),
  ]) {
    await page.goto("#games");
    await bringIn();
    await expect(player.replies).toContainText(["Loaded. Crossways, 3 by 3"]);
    await (await player.reach("Share, save or print")).click();
    await page.getByText("Save or print", { exact: true }).click();
    const download = page.waitForEvent("download");
    await player.button("Download").click();
    expect(readFileSync(await (await download).path(), "utf8")).toBe(RECORD);
  }
});

test("a bad import names the line and changes nothing", async ({ player, page }) => {
  await player.open("#crossways");
  await player.type("c3-c4");
  const before = await player.everything();
  await page.goto("#games");
  const bad = "game: crossways\n\nc3-c4 <b>x</b>";
  await page.getByLabel("Paste a record").fill(bad);
  await player.button("Import").click();
  await expect(page.getByRole("status")).toContainText('Line 3: Cannot read "<b>x</b>"');
  await expect(page.getByLabel("Paste a record")).toHaveValue(bad);
  const huge = { name: "a.txt", mimeType: "", buffer: Buffer.alloc(8_000_000, "#") };
  await page.getByLabel("open a file").setInputFiles(huge);
  await expect(page.getByRole("status")).toContainText("the limit is 1 MiB");
  await player.open("#crossways");
  expect(await player.everything()).toEqual(before);
});

test("a finished game and a blank board each print on one page", async ({ player, page }) => {
  const pages = async () => String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g);
  await player.open("#crossways?size=2&moves=a1-a2,b1-c1,a2-a3&v=1");
  await page.evaluate(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  for (const [name, lines, moves] of [
    ["Print", 3, ["RedBlue", "1.a1-a2b1-c1", "3.a2-a3"]],
    ["Print a blank board", 0, []],
  ]) {
    await page.emulateMedia({ media: "screen" });
    await (await player.reach("Share, save or print")).click();
    await page.getByText("Save or print", { exact: true }).click();
    await player.button(name).click();
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".board:visible")).toHaveCount(1);
    await expect(page.locator(".board:visible .taken")).toHaveCount(lines);
    await expect(page.locator("tr:visible")).toHaveText(moves);
    await expect(page.locator("button:visible")).toHaveCount(0);
    expect(await pages()).toHaveLength(1);
  }
});

test("an address opens whatever a chat program put after it", async ({ player, page }) => {
  for (const [address, heard] of [
    ["#crossways.", /^Crossways, 5 by 5/],
    ["#tic-tac-toe?fbclid=AbC", /^Tic-Tac-Toe/],
    [
      "#crossways?size=3&amp;moves=a1-a2&amp;v=1&utm_source=x\u3002",
      /^Opened from a link.* 3 by 3/,
    ],
  ]) {
    await page.goto("about:blank");
    await player.open(address);
    await expect(player.replies).toHaveText([heard]);
  }
});

test("Import takes a message with a link, and gives a record's warnings", async ({
  player,
  page,
}) => {
  const puzzle = fixture("format-1/links.tsv").split("\n")[1].split("\t")[0];
  await player.open("#four-patch");
  for (const [pasted, heard] of [
    ["Your go (https://example.org/#tic-tac-toe?moves=a1&v=1)", "against your friend by link"],
    ["https://example.org/#tic-tac-toe?moves=a1,b2,c3&v=1", "3 moves so far"],
    [`Try this: https://example.org/#${puzzle}!`, "Medium puzzle"],
    ["game: tic-tac-toe\nRoom: B2\n\na1", "Line 2: Did not play b2"],
  ]) {
    await player.yourGames();
    await page.getByLabel("Paste a record").fill(pasted);
    await player.button("Import").click();
    await expect(player.replies).toContainText([heard]);
  }
  await player.yourGames();
  await expect(player.rows).toHaveCount(2);
});
