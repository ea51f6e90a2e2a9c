// What could lose a seat, a move or a result, in real browsers. tests/c/live_model_test.c tries the
// same at random.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { startGame } from "../cli/live-client.js";
import { expect, Friend, test } from "../support/friends.js";
import { fillStorage, store } from "../support/page.js";
import { crisscross, fixture, program, serve, shell, temporaryFolder } from "../support/program.js";

const storedText = async (person) => JSON.stringify(await person.stored());
const keyOf = async (person) => /kept-key: (\w+)/.exec(await storedText(person))[1];

function backUp(host) {
  const file = `${temporaryFolder()}/backup.db`;
  expect(crisscross(["backup", file, "--data", host.data]).status).toBe(0);
  return async () => {
    await host.kill();
    expect(crisscross(["restore", file, "--data", host.data]).status).toBe(0);
    await host.restart();
  };
}

test("a restored server gets back its moves, a take-back and a result", async ({ pair, host }) => {
  const { ann, bo, id } = pair;
  const state = async () => (await fetch(`${host.url}api/games/${id}`)).json();
  await ann.move("c3-c4", bo);
  const restore = backUp(host);
  await bo.move("b2-c2", ann);
  await bo.type("undo");
  await ann.button("Allow the take-back").click();
  await bo.told("Took back");
  await bo.move("c2-d2", ann);
  await ann.move("c4-c5", bo);
  await restore();
  await bo.type("a1-b1");
  await ann.told("Blue blocks your A1 to A2");
  await ann.type("resign");
  await bo.told("Bo 1, Ann 0");
  const { record } = await state();
  await ann.page.close();
  await restore();
  await expect.poll(async () => (await state()).record).toBe(record);
  expect(await bo.type("score all")).toContain("you won 1");
});

test("two servers under one origin stay apart", async ({ newcomer, host }) => {
  const other = await serve();
  const sentToOther = [];
  const proxy = createServer((asked, reply) => {
    const target = asked.url.startsWith("/a/") ? host : other;
    const { method, headers } = asked;
    if (target === other) sentToOther.push(headers.authorization);
    if (target === other) asked.on("data", (body) => sentToOther.push(String(body)));
    const passed = request(target.url + asked.url.slice(3), { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    asked.pipe(passed.on("error", () => reply.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${proxy.address().port}/`;
  const [ann, bo] = [await newcomer(), await newcomer()];
  await ann.open(`${site}a/#crossways`);
  await bo.accept(await ann.invite());
  await ann.told("has accepted");
  await ann.open(`${site}b/#crossways`);
  await ann.told(`This game is played at ${site}a/`);
  expect(await ann.type("c3-c4")).toContain("played on another site");
  await ann.press("Go on by links");
  await ann.open(`${site}a/#crossways`);
  await ann.told(", live.");
  await ann.type("c3-c4");
  await bo.told("Red blocks your C3 to D3.");
  expect(sentToOther.join()).not.toContain(await keyOf(ann));
  proxy.close().closeAllConnections();
  await other.kill();
});

test("a seat follows its server to a new address when the person says so", async ({
  pair,
  newcomer,
  host,
}) => {
  const { ann, bo } = pair;
  await ann.yourGames();
  const backup = (await ann.download(ann.button("Back up everything"))).text;
  const moved = await newcomer();
  await moved.page.goto(`http://localhost:${host.port}/#games`);
  await moved.import(backup);
  await moved.button("Open").click();
  await moved.told(`This game is played at ${host.url}`);
  await moved.press("Its server has moved here");
  await moved.type("c3-c4");
  await bo.told("Red blocks your C3 to D3.");
  await moved.yourGames();
  await moved.import(backup);
  await expect(moved.page.getByText("had everything already")).toBeVisible();
});

test("a game stays with its friend when a restored server seats another", async ({
  newcomer,
  host,
}) => {
  const [ann, bo, cy] = [await newcomer(), await newcomer(), await newcomer()];
  await ann.open("#crossways");
  const link = await ann.invite();
  const restore = backUp(host);
  await bo.accept(link, "Bo");
  await ann.told("Bo has accepted");
  await ann.move("c3-c4", bo);
  await bo.move("b2-c2", ann);
  await ann.type("resign");
  await bo.told("Bo 1");
  for (const person of [ann, bo]) await person.page.goto("icon.svg");
  await restore();
  await cy.accept(link, "Cy");
  await ann.page.goto("./#games");
  await expect(ann.rows.filter({ hasText: "against Cy, 0 moves" })).toHaveCount(1);
  await cy.type("resign");
  await expect(ann.rows.filter({ hasText: /won against Cy.*Not in the score/ })).toHaveCount(1);
  await expect(ann.rows.filter({ hasText: /Bo won, 2 moves(?!.*Not in the)/ })).toHaveCount(1);
  await bo.page.goto("./#crossways");
  await bo.told("The server no longer has this game.");
  await bo.yourGames();
  await expect(bo.rows).toHaveText([/Bo won.*2 moves(?!.*Not in the)/]);
});

test("seats from release 1.0 go on, and a copy that it made is dropped", async ({ newcomer }) => {
  const data = `${temporaryFolder()}/live.db`;
  const input = `${fixture("live-1/in-play.sql")} UPDATE games SET changed = unixepoch();`;
  expect(shell(`sqlite3 '${data}'`, { input }).status).toBe(0);
  const host = await serve(program, { data });
  const stored = JSON.parse(fixture("format-2/live-storage.json"));
  const [ann, bo] = [await newcomer({ baseURL: host.url }), await newcomer({ baseURL: host.url })];
  await store(ann.page, stored.ann);
  await store(bo.page, stored.bo);
  await ann.open("./#crossways");
  await bo.open("./#crossways");
  await ann.type("c4-c5");
  await bo.told("Red blocks your C4 to D4.");
  await bo.type("resign");
  await bo.told("Ann 1");
  const key = await keyOf(ann);
  await bo.yourGames();
  await expect(bo.rows).toHaveCount(1);
  await ann.told("Ann 1");
  await ann.yourGames();
  await ann.button("Delete").click();
  expect(await storedText(ann)).not.toContain(key);
  await host.kill();

  const watcher = await newcomer();
  await watcher.page.goto("./#games");
  await watcher.import(fixture("format-2/watched-download.txt"));
  await watcher.told("Two people are playing.");
});

test("resigning asks first, and an open invitation is withdrawn instead", async ({ pair }) => {
  const { ann, bo } = pair;
  await (await ann.reach("Resign")).click();
  await ann.button("Keep playing").click();
  await ann.move("c3-c4", bo);
  await ann.resign();
  await bo.told("Bo 1, Ann 0");

  const link = await ann.invite();
  await ann.page.keyboard.press("Escape");
  await bo.page.goto(link);
  await bo.button("Accept").waitFor();
  await ann.press("Withdraw the invitation");
  await bo.told("This invitation has been withdrawn");
  await expect(bo.page.getByRole("dialog")).toHaveCount(0);
  await ann.told("The invitation is withdrawn.");
  expect((await ann.type("score all")).match(/won \d/g).sort()).toEqual([
    "won 0",
    "won 0",
    "won 0",
    "won 1",
  ]);
  await ann.yourGames();
  await expect(ann.rows).toHaveCount(1);
});

test("a pass moves a seat once, and no link holds the key", async ({ pair, newcomer }) => {
  const { ann, bo } = pair;
  await ann.move("c3-c4", bo);
  await (await bo.reach("Move to another browser")).click();
  const link = await bo.link();
  expect(link).not.toContain(await keyOf(bo));
  const [moved, next] = [await newcomer(), await newcomer()];
  await moved.open(link);
  await moved.type("b2-c2");
  await ann.told("Blue blocks your B2 to B3.");
  await next.page.goto(link);
  await expect(next.notices).toContainText(["This link cannot be opened."]);
  expect(await storedText(next)).not.toContain("kept");
});

test("with 101 games in play, the one that is open is heard", async ({ newcomer, host }) => {
  const games = [];
  for (let i = 0; i < 101; i++) games.push(await startGame(host));
  const bo = await newcomer();
  await bo.open("#crossways");
  for (const { id, second } of games) {
    await bo.page.evaluate(
      (hash) => location.assign(hash),
      `#crossways/live/${id}/seat/${second.key}`,
    );
    await bo.page.waitForFunction(() => location.hash === "#crossways");
  }
  const tab = new Friend(await bo.page.context().newPage());
  await tab.open(`#crossways/live/${games[0].id}`);
  for (const [person, game] of [
    [tab, games[0]],
    [bo, games[100]],
  ]) {
    await game.first.move(0, "c3-c4");
    await person.told("Red blocks your C3 to D3.");
  }
});

test("an engine that fails to load gives an error, and no other game", async ({
  pair: { ann },
}) => {
  const before = await ann.stored();
  await ann.page.route("**/*.wasm", (route) => route.abort(), { times: 2 });
  await ann.page.reload();
  await expect(ann.notices).toContainText(["could not load its engine"]);
  await expect(ann.box).toBeHidden();
  expect(await ann.stored()).toEqual(before);
});

test("with storage full, a warning comes before a seat is taken", async ({ newcomer, host }) => {
  const [ann, bo, cy] = [await newcomer(), await newcomer(), await newcomer()];
  await ann.open("#crossways");
  const link = await ann.invite();
  await bo.page.addInitScript(fillStorage);
  await bo.page.goto(link);
  await expect(bo.page.getByRole("dialog")).toContainText("you will lose your seat");

  await cy.page.goto(link);
  await cy.button("Just watch").click();
  await cy.page.evaluate(fillStorage);
  await cy.type("accept");
  await cy.button("Accept anyway").waitFor();
  const { seated } = await (
    await fetch(`${host.url}api/games/${/live\/(\w+)/.exec(link)[1]}`)
  ).json();
  expect(seated.blue).toBe(false);
  await cy.button("Accept anyway").click();
  await ann.told("has accepted");
});

test("a server that refuses a game leads to one by links", async ({ newcomer }) => {
  const ann = await newcomer();
  await ann.open("#crossways");
  await ann.page.route("**/api/games", (route) =>
    route.fulfill({ status: 429, json: { error: "Too many." } }),
  );
  await (await ann.reach("Play a friend")).click();
  await ann.button("Invite").click();
  await ann.button("Play by links instead").click();
  expect(await ann.link()).toContain("from=red");
});

test("Share gives an address that others can open, or says that it has none", async ({
  newcomer,
}) => {
  const ann = await newcomer();
  await ann.open("#crossways");
  await (await ann.reach("Share, save or print")).click();
  await expect(
    ann.page.getByText("This link only works on this computer.", { exact: true }),
  ).toBeVisible();
  await ann.page.keyboard.press("Escape");
  const json = { live: true, address: "http://192.0.2.1:8080/" };
  await ann.page.route("**/api", (route) => route.fulfill({ json }));
  expect((await ann.shared()).link).toContain(`${json.address}#crossways`);
});

test("a live link opens from the import box, if it is this site's", async ({ pair, newcomer }) => {
  const cy = await newcomer();
  await cy.page.goto("./#games");
  await cy.import(`Join me: https://example.org/#${pair.link.split("#")[1]}`);
  await expect(cy.page.getByText("That live game is played at https://example.org/")).toBeVisible();
  await cy.import(`Join me: ${pair.link}`);
  await cy.told("You are watching live.");
});
