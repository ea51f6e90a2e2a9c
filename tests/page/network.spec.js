// The switching game on the page: playing a network, drawing one, and passing it on.

import {
  centreOf,
  expect,
  gesture,
  MOTION,
  PHONE,
  pairNextTaps,
  secondTab,
  stepsBetween,
  test,
} from "../support/page.js";

test.use(MOTION);

const BRIDGE = "#switching?network=bridge&v=1";
const point = (page, name) =>
  page.getByRole("gridcell", { name: new RegExp(`^${name}[.,] [^o]`) }).locator(".dot");
const at = (page, name) => centreOf(point(page, name));

async function openEditor(player) {
  await player.page.goto("#teach");
  await player.button("Draw a network").click();
  await expect(player.replies).toContainText(["No path joins the terminals"]);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an edge is taken by a tap, a drag, or a tap on each point", async ({ player, page }) => {
    await player.open(BRIDGE);
    await player.type("level human");
    expect(await player.hear(() => player.place("A to B").tap())).toMatch(/^Red secured A to B/);
    const drag = stepsBetween(await at(page, "S"), await at(page, "A"));
    expect(await player.hear(() => gesture(page, ...drag))).toMatch(/^Blue cut S to A/);
    await point(page, "B").tap();
    expect(await player.hear(() => point(page, "S").tap())).toMatch(/^Red secured S to B/);
    await player.reload();
    await expect(page.locator(".shown .secured")).toHaveCount(2);
    await page.goto("");
    await expect(page.locator("#waiting .severed")).toHaveCount(1);
  });

  test("a double tap adds one point", async ({ player, page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await openEditor(player);
    const board = page.locator("#viewport");
    const { x, y, width, height } = await board.boundingBox();
    await pairNextTaps(page);
    const tap = () => page.touchscreen.tap(x + 0.9 * width, y + 0.9 * height);
    await player.hear(tap);
    await tap();
    const said = await player.type("board");
    expect(said).toContain("Not joined to anything: A.");
  });

  test("a network is drawn by touch, says who wins, and is kept", async ({ player, page }) => {
    await openEditor(player);
    const [s, t] = [await at(page, "S"), await at(page, "T")];
    const above = { x: (s.x + t.x) / 2, y: s.y - 90 };
    expect(await player.hear(() => page.touchscreen.tap(above.x, above.y))).toMatch(/point A,/);
    await point(page, "S").tap();
    expect(await player.hear(() => point(page, "A").tap())).toMatch(/^Added S to A/);
    await player.hear(() => gesture(page, ...stepsBetween(above, t)));
    await expect(page.locator("#panel-text")).toContainText("Blue wins, whoever moves first");
    const below = { x: above.x, y: s.y + 90 };
    await player.hear(() => gesture(page, ...stepsBetween(above, below)));
    await player.reload();
    expect(Math.abs((await at(page, "A")).y - below.y)).toBeLessThan(4);
    await point(page, "A").tap();
    await player.press("End here");
    await expect(page.locator("#panel-text")).toContainText("whoever moves first wins");
    await player.press("Undo");
    expect(await player.hear(() => player.place("S to A").tap())).toMatch(/again to erase/);
    expect(await player.hear(() => player.place("S to A").tap())).toMatch(/^Erased S to A/);
    expect(await player.press("Play it")).toMatch(/nothing to play/);
  });
});

test("undo outlasts a look at Help, and has the usual keys", async ({ player, page }) => {
  await openEditor(player);
  await player.type("s-a a-t s-t");
  await player.type("erase a");
  await page.getByRole("link", { name: "Help" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("How to play");
  await page.goBack();
  await expect(player.replies).toHaveCount(1);
  expect(await player.hear(() => page.keyboard.press("Control+z"))).toContain('Undone: "erase a"');
  await expect(player.place("S to A")).toBeAttached();
  expect(await player.hear(() => page.keyboard.press("Control+Shift+z"))).toContain("Redone");
  await expect(player.place("S to A")).toHaveCount(0);
});

test("a small proof outlasts a reload, and leads back to the drawing", async ({ player, page }) => {
  await openEditor(player);
  await player.type("s-a a-t s-t s-t");
  await player.type("proof");
  await player.press("Use a smaller board");
  await player.button("More").click();
  await player.button("Share, save or print").click();
  await expect(page.getByRole("dialog")).not.toContainText("Whoever opens the link plays");
  await player.reload();
  await expect(player.button("Next")).toBeVisible();
  expect(await player.press("Back to your setup")).toContain("3 points and 4 edges");
  await expect(page.locator("#submit")).toHaveText("Enter");
});

test("a proof that came by link outlasts a reload, until it is closed", async ({ player }) => {
  await player.open("#crossways?size=3&first=red&open=proof&v=1");
  await expect(player.button("Next")).toBeVisible();
  await player.reload();
  await expect(player.button("Next")).toBeVisible();
  await player.press("Close");
  await player.reload();
  await expect(player.button("Hint")).toBeVisible();
});

test("a long name stays inside the board", async ({ player, page }) => {
  await openEditor(player);
  await player.type("edges wwwwwwwwwwwwwww-a a-copenhagen terminals wwwwwwwwwwwwwww copenhagen");
  const board = await page.locator("svg.network:visible").first().boundingBox();
  const names = await page.locator(".point .long:visible").all();
  expect(names).toHaveLength(2);
  for (const name of names) {
    const { x, width } = await name.boundingBox();
    expect(x).toBeGreaterThanOrEqual(board.x - 1);
    expect(x + width).toBeLessThanOrEqual(board.x + board.width + 1);
  }
});

test("the keyboard reaches every edge, and keeps its place while drawing", async ({
  player,
  page,
}) => {
  await player.open(BRIDGE);
  await player.type("level human");
  const focused = page.locator(":focus");
  await page.getByRole("gridcell", { name: /^S, a terminal/ }).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(focused).toHaveAccessibleName("B to T, open");
  expect(await player.hear(() => page.keyboard.press("Enter"))).toMatch(/secured B to T/);
  await player.type("setup");
  await page.getByRole("gridcell", { name: /^A\. / }).focus();
  expect(await player.hear(() => page.keyboard.press("Shift+ArrowDown"))).toMatch(/19 down/);
  await expect(focused).toHaveAccessibleName(/^A\. Open to S, B, T/);
  expect(await player.hear(() => page.keyboard.press("Delete"))).toMatch(/^Erased A/);
});

test("a pasted network goes by link, and one too large for that as a file", async ({
  player,
  page,
  context,
}) => {
  await openEditor(player);
  expect(await player.type("paris-rome, rome-oslo, oslo-paris")).toMatch(/3 points and 3 edges/);
  await player.box.evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1 2 5\n2 3 7\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  expect(await player.hear(() => player.box.press("Enter"))).toMatch(/^Cannot tell what "5"/);
  const friend = await secondTab(context, (await player.shared()).link);
  await expect(friend.place("Paris to Rome")).toBeAttached();

  const name = (index) => `station${index % 200}`;
  const edges = Array.from(
    { length: 1200 },
    (_, i) => `${name(i)}-${name(i + 1 + Math.floor(i / 200))}`,
  );
  await player.yourGames();
  await player.button("Import").click();
  await player.import(`game: switching\nedges: ${edges.join(" ")}`);
  await expect(page.locator(".shown .wire")).toHaveCount(1200);
  expect(await player.type("level perfect", await player.example())).toMatch(/Blue cut/);
  await (await player.reach("Share, save or print")).click();
  await expect(page.getByRole("dialog")).toContainText(/too (large|long) for a link/i);
});

test("the game is on the teachers' screen, and the first screen loads no extras", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("");
  await expect(page.getByRole("link", { name: "Crossways" })).toBeVisible();
  await expect(page.locator("#home")).not.toContainText("Switching");
  expect(fetched.join()).not.toMatch(/extras-/);
});
