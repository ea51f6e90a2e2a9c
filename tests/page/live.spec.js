// Two browsers against the real server, on the straight path and off it.

import { rmSync } from "node:fs";
import { chromium } from "@playwright/test";
import { headlessOptions } from "../support/chromium.js";
import { expect, Friend, test } from "../support/friends.js";
import { staticHost } from "../support/host.js";
import { PHONE } from "../support/page.js";

const stateOf = async (host, id) => (await fetch(`${host.url}api/games/${id}`)).json();

test("an invited friend learns the goal and how to move", async ({ newcomer }) => {
  const [ann, bo] = [await newcomer(PHONE), await newcomer(PHONE)];
  await ann.page.goto("");
  await bo.page.goto(await ann.invite({ name: "Ann" }));
  const dialog = bo.page.getByRole("dialog");
  await expect(dialog).toHaveAccessibleDescription(
    /^Ann invites you.* left edge to the right.* Tap the gap.* type its two dots.* in this browser/,
  );
  await expect(dialog.locator(".spot.winning.side-1")).toHaveCount(5);
});

test("two phones play from one link, review, and have a rematch", async ({ newcomer }) => {
  const [ann, bo] = [await newcomer(PHONE), await newcomer(PHONE)];
  const name = "<i>Bo</i> # b2:";
  await ann.page.goto("");
  const link = await ann.invite({ name: "Ann", choose: [["Size", "3"]] });
  await expect(ann.page.getByRole("img", { name: "The link as a QR code" })).toBeVisible();
  await expect(ann.page.getByRole("dialog")).toContainText("only works on this computer");
  await bo.accept(link, name);
  await ann.told(`${name} has accepted, and plays Blue.`);
  await expect(ann.page.getByRole("dialog")).toHaveCount(0);
  await expect(ann.page.locator("#seats")).toContainText(`${name} Blue, online`);
  for (const line of ["hint", "values", "review", "proof", "watch", "setup"])
    expect(await bo.type(line)).toBe("The coach is off until a live game ends.");
  expect(await bo.type("a1-b1")).toBe("It is your friend's turn, not yours.");

  for (const [mover, other, place] of [
    [ann, bo, "A1 to A2"],
    [bo, ann, "C1 to D1"],
    [ann, bo, "A2 to A3"],
    [bo, ann, "C2 to D2"],
    [ann, bo, "A3 to A4"],
  ]) {
    await expect(mover.page).toHaveTitle(/^Your turn/);
    await expect(other.page).toHaveTitle(/'s turn/);
    await other.hear(() => mover.place(place).tap());
  }
  await ann.told(`You win! Ann 1, ${name} 0.`);
  const { record } = await bo.shared();
  expect(record).toContain(`blue: ${name}\n`);
  expect(await bo.press("Review")).toContain("From the start, with best play, Red wins.");
  await ann.button("Rematch").tap();
  await bo.button("Accept the rematch").tap();
  await bo.told("Rematch. Crossways, 3 by 3. You are Blue, against Ann, live.");
  await expect(ann.page).toHaveTitle(`${name}'s turn – Crossways – Crisscross`);
  await ann.type("resign");
  await bo.told(`${name} 1, Ann 1.`);
  await bo.yourGames();
  await expect(bo.rows).toHaveCount(2);
  await bo.import(record);
  await expect(bo.page.locator("main i")).toHaveCount(0);
});

test("a designed layout is played live", async ({ newcomer }) => {
  const [ann, bo] = [await newcomer(), await newcomer()];
  await ann.open("#tic-tac-toe");
  await ann.type("board x.../..../...o");
  const choose = [
    ["Board", "This setup"],
    ["Who starts", "O"],
  ];
  await bo.accept(await ann.invite({ choose }));
  await ann.told("Your friend has accepted, and plays O.");
  await bo.type("b2");
  await ann.told("O takes B2. Your turn.");
  await expect(bo.page.locator(".shown .taken")).toHaveCount(3);
});

test("offers reach one who listens and one who looks", async ({ pair: { ann, bo } }) => {
  await ann.move("c3-c4", bo);
  await bo.move("b2-c2", ann);
  await ann.press("Undo");
  await bo.told("Ann asks for a take-back. Choose accept or decline.");
  await bo.type("decline");
  await ann.told("Bo declined the take-back.");
  await bo.type("undo");
  await expect(ann.page).toHaveTitle(/^Take-back\?/);
  await ann.reload();
  await ann.button("Allow the take-back").click();
  await bo.told("Took back B2 to C2. Your turn.");
  await bo.move("c2-d2", ann);
  await ann.press("Undo");
  await bo.button("Decline").waitFor();
  await ann.press("Withdraw the take-back");
  await bo.told("Ann has withdrawn that.");
  await ann.resign();
  await ann.button("Rematch").click();
  await bo.told("Ann asks for a rematch. Choose accept or decline.");
  await bo.type("yes");
  await ann.told("Rematch. Crossways");
});

test("a game in play is not deleted, and calls to someone who has gone elsewhere", async ({
  pair: { ann, bo },
}) => {
  await bo.yourGames();
  await bo.button("Delete").click();
  await expect(bo.notices).toContainText(["That live game is still going on."]);
  await bo.button("Dismiss").click();
  await bo.open("#tic-tac-toe");
  await ann.type("c3-c4");
  await expect(bo.page).toHaveTitle(/^Your turn against Ann in Crossways\./);
  await ann.type("resign");
  await ann.button("Rematch").click();
  await bo.page.getByRole("link", { name: "all games" }).click();
  await expect(bo.notices).toContainText(["Ann asks for a rematch in Crossways."]);
  await bo.button("Open").click();
  await bo.button("Accept the rematch").click();
  await ann.told("Rematch. Crossways");
  await expect(bo.notices).toHaveCount(0);
});

test("a private link that is older than the rematch still leads to it", async ({
  pair: { ann, bo },
  newcomer,
}) => {
  await (await bo.reach("Move to another browser")).click();
  const seat = await bo.link();
  await bo.page.keyboard.press("Escape");
  await ann.type("resign");
  await ann.button("Rematch").click();
  await bo.button("Accept the rematch").click();
  await ann.told("Rematch. Crossways");
  const elsewhere = await newcomer();
  await elsewhere.page.goto(seat);
  await elsewhere.told("A rematch has begun.");
  await elsewhere.button("Go to the rematch").click();
  await expect(elsewhere.page).toHaveTitle(/^Your turn/);
  await elsewhere.type("b2-c2");
  await ann.told("Blue blocks your B2 to B3.");
});

test("a reload, a dropped network and a restarted server lose nothing", async ({ pair, host }) => {
  const { ann, bo } = pair;
  await bo.page.context().setOffline(true);
  await bo.told("The server cannot be reached.");
  await expect(async () => {
    await host.runTimers(3); // the grace that the server gives a player to come back
    expect(await ann.timesTold("Bo is away.")).toBe(1);
  }).toPass({ timeout: 15_000 });
  await ann.type("c3-c4");
  await bo.page.context().setOffline(false);
  await bo.told("Red blocks your C3 to D3.");
  await ann.told("Bo is online.");

  await host.kill();
  await expect(bo.page.locator("#seats")).toContainText("offline");
  await bo.type("b2-c2");
  await bo.told("Not sent yet");
  await ann.told("The server cannot be reached.");
  await host.restart();
  await ann.told("Blue blocks your B2 to B3.");
  expect(await bo.timesTold("Red blocks your C3 to D3.")).toBe(1);
  await bo.reload();
  await ann.type("c4-c5");
  await bo.told("Red blocks your C4 to D4.");
  expect(await ann.timesTold("Blue blocks your B2 to B3.")).toBe(1);
});

test("a phone that slept on a dead stream catches up when it wakes", async ({ pair }) => {
  const { ann, bo } = pair;
  await bo.page.route("**/api/events", () => {}, { times: 1 });
  const dead = bo.page.waitForRequest("**/api/events");
  await bo.reload();
  await dead;
  await ann.type("c3-c4");
  await bo.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await bo.told("Red blocks your C3 to D3.");
  await bo.move("b2-c2", ann);
  expect(await bo.timesTold("Red blocks your C3 to D3.")).toBe(1);
});

test("a request whose reply is lost happens once", async ({ newcomer, host }) => {
  const [ann, bo] = [await newcomer(), await newcomer()];
  const loseReply = (friend, route) =>
    friend.page.route(`**/api/games${route}`, (sent) => sent.fetch().then(() => sent.abort()), {
      times: 1,
    });
  await ann.open("#crossways");
  await loseReply(ann, "");
  await (await ann.reach("Play a friend")).click();
  await ann.button("Invite").click();
  await expect(ann.page.getByRole("dialog")).toContainText("The server did not answer.");
  await ann.button("Invite").click();
  const link = await ann.link();
  await loseReply(bo, "/*/join");
  await bo.accept(link);
  await ann.told("has accepted");
  await loseReply(ann, "/*/moves");
  await ann.move("c3-c4", bo);
  await bo.type("b2-c2");
  await ann.told("Blue blocks your B2 to B3.");
  await ann.type("c4-c5");
  await bo.told("Red blocks your C4 to D4.");
  expect((await stateOf(host, /live\/(\w+)/.exec(link)[1])).ply).toBe(3);
  expect(await ann.timesTold("You drew C3 to C4.")).toBe(1);
});

test("looking at an invitation takes no seat, and whoever comes late watches", async ({
  newcomer,
}) => {
  const [ann, bo, cy] = [await newcomer(), await newcomer(), await newcomer()];
  const sent = [];
  await ann.open("#crossways");
  const link = await ann.invite({ name: "Ann" });
  expect((await fetch(link)).status).toBe(200);
  cy.page.on("request", (request) => sent.push(request.url()));
  await cy.page.goto(link);
  await cy.button("Accept").waitFor();
  await bo.accept(link, "Bo");
  await cy.told("Bo has accepted, and plays Blue. You are watching live.");
  await ann.move("c3-c4", cy);
  expect(await cy.type("b2-c2")).toBe("You are only watching this game.");
  await cy.page.goto("about:blank");
  await cy.open(link);
  await cy.told("You are watching live.");
  expect(sent.filter((url) => url.split("#")[0].includes(link.slice(-32)))).toEqual([]);
});

test("eight games in eight tabs all stay live", async ({ newcomer, host }) => {
  const first = await newcomer();
  const tabs = [];
  for (let i = 0; i < 8; i++) {
    const tab = i ? new Friend(await first.page.context().newPage()) : first;
    await tab.open("#tic-tac-toe");
    const link = await tab.invite({ choose: [["Who starts", "O"]] });
    await tab.page.keyboard.press("Escape");
    tabs.push([tab, ...link.match(/[0-9a-f]{32}/g)]);
  }
  // The tab that holds the stream goes away.
  await (await first.page.context().newPage()).goto("#tic-tac-toe");
  await expect(first.page.context().pages().at(-1)).toHaveTitle(/'s turn/);
  await first.page.context().pages().at(-1).close();
  for (const [i, [tab, id, invite]] of tabs.entries()) {
    const post = (route, body) =>
      fetch(`${host.url}api/games/${id}/${route}`, {
        method: "POST",
        headers: { Authorization: `Bearer ${"0123456789abcdef".repeat(2)}` },
        body: JSON.stringify(body),
      });
    const square = `${"abc"[i % 3]}${1 + Math.floor(i / 3)}`;
    await post("join", { invite });
    await post("moves", { ply: 0, move: square });
    await tab.told(`O takes ${square.toUpperCase()}.`);
    expect(await tab.timesTold("O takes")).toBe(1);
  }
});

test("a seat moves by its private link and by a backup, and never by a record", async ({
  pair: { ann, bo },
  newcomer,
}) => {
  await ann.move("c3-c4", bo);
  await (await bo.reach("Move to another browser")).click();
  const seat = await bo.link();
  const key = /kept-key: (\w+)/.exec(JSON.stringify(await bo.stored()))[1];
  await bo.page.keyboard.press("Escape");
  expect(JSON.stringify(await bo.shared())).not.toContain(key);
  await bo.yourGames();
  expect((await bo.download(bo.button("Download"))).text).not.toContain(key);
  const backup = (await bo.download(bo.button("Back up everything"))).text;
  await bo.page.close();

  const elsewhere = await newcomer();
  await elsewhere.page.goto(seat);
  await elsewhere.told("You are Blue, against Ann, live.");
  expect(elsewhere.page.url()).not.toContain("/pass/");
  await elsewhere.type("b2-c2");
  await ann.told("Blue blocks your B2 to B3.");
  await ann.type("c4-c5");

  // This browser has watched the game before it gets the seat.
  const restored = await newcomer();
  await restored.open(seat.split("/pass/")[0]);
  await restored.yourGames();
  await restored.import(backup);
  await expect(restored.rows).toContainText(["3 moves. Your turn."]);
  await restored.page.getByRole("link", { name: "all games" }).click();
  await expect(restored.page).toHaveTitle("Your turn – Crisscross");
  await restored.page.locator("#waiting-games button").click();
  await restored.type("c2-d2");
  await ann.told("Blue blocks your C2 to C3.");
});

test("a game outlasts its server, and goes on by links", async ({ pair: { ann, bo }, host }) => {
  await ann.move("c3-c4", bo);
  await host.kill();
  for (const ending of ["", "-wal", "-shm"]) rmSync(host.data + ending, { force: true });
  await host.restart();
  await bo.told("The server no longer has this game. Its moves are kept here.");
  await bo.press("Go on by links");
  await bo.type("b2-c2");
  await bo.button("Send the link").click();
  await ann.page.goto(await bo.link());
  await ann.told("You are Red, against Bo by link.");
  await ann.type("resign");
  await ann.button("Send the link").click();
  await bo.page.goto(await ann.link());
  await bo.told("You 1, Your friend 0.");
  await ann.yourGames();
  await expect(ann.rows).toHaveText([/Bo won, 2 moves\./]);
  await expect(ann.rows).not.toContainText(["Not in the score"]);
});

test("it all works over plain HTTP", async ({ host }) => {
  const browser = await chromium.launch({
    ...headlessOptions,
    args: [
      ...headlessOptions.args,
      "--no-proxy-server",
      "--host-resolver-rules=MAP school.test 127.0.0.1",
    ],
  });
  try {
    const [ann, bo] = [new Friend(await browser.newPage()), new Friend(await browser.newPage())];
    await ann.open(`http://school.test:${host.port}/#crossed-corners`);
    expect(await ann.page.evaluate(() => isSecureContext)).toBe(false);
    const link = await ann.invite();
    await expect(ann.page.getByText("link only works on this computer")).toBeHidden();
    await ann.button("Copy link").click();
    await expect(ann.page.getByRole("dialog").getByRole("status")).toHaveText("Copied.");
    await bo.accept(link);
    await ann.told("has accepted");
    await ann.type("b3");
    await bo.told("X takes B3");
  } finally {
    await browser.close();
  }
});

test("with no server, friends keep their colours and names from link to link", async ({
  newcomer,
}) => {
  const site = await staticHost();
  const [ann, bo] = [await newcomer(), await newcomer()];
  const send = async (from, to) => {
    await from.button("Send the link").click();
    const link = await from.link();
    await from.page.keyboard.press("Escape");
    await to.page.goto(link);
  };
  await ann.open(`${site.url}#crossways`);
  await bo.open(await ann.invite({ name: "Ann" }));
  await bo.told("You are Blue, against Ann by link.");
  await bo.told("Your friend moves first, and then sends you a new link.");
  expect(await bo.type("b2-c2")).toBe("It is your friend's turn, not yours.");
  await ann.page.keyboard.press("Escape");
  await ann.type("c3-c4");
  await send(ann, bo);
  await bo.told("Red blocks your C3 to D3. Your turn.");
  await bo.type("a1-b1", "undo", "b2-c2");
  await bo.button("Send the link").click();
  await bo.page.getByRole("textbox", { name: "Your name" }).fill("Bö, & co");
  await bo.page.keyboard.press("Escape");
  await send(bo, ann);
  await ann.told("You are Red, against Bö, & co by link.");
  await ann.type("resign", "rematch");
  await send(ann, bo);
  await bo.told("You are Blue, against Ann by link. Goal: left to right. Your turn.");
  await ann.yourGames();
  await expect(ann.rows).toHaveCount(2);
  site.stop();
});

test("a network of one's own is played live, parallel edges and all", async ({ newcomer }) => {
  const [ann, bo] = [await newcomer(), await newcomer()];
  await ann.open("#switching?edges=s-a,s-a,a-t,a-t&v=1");
  await bo.accept(await ann.invite({ name: "Ann", choose: [["Network", "This setup"]] }), "Bo");
  await ann.told("Bo has accepted");
  await ann.move("s-a", bo);
  await bo.move("a-t", ann);
  await ann.move("t-a", bo);
  await bo.told("Red wins.");
  await expect(bo.page.locator(".shown .secured")).toHaveCount(2);
});
