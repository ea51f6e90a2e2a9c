// A room, and clocks, between people in different browsers.

import axe from "axe-core";
import { holder, openRoom as openByApi } from "../cli/room-client.js";
import { expect, Friend, test } from "../support/friends.js";
import { PHONE } from "../support/page.js";

const progress = ({ page }) => page.locator("#room-progress");

async function expectAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

async function openRoom(teacher) {
  await teacher.page.goto("#room/new");
  await teacher.page.getByRole("combobox", { name: "Game" }).selectOption("Four-in-a-Row");
  await teacher.button("Open the room").click();
  await expect(progress(teacher)).toHaveText("Nobody has joined yet.");
  return teacher.page.locator("#room-code").textContent();
}

async function join(pupil, code, name) {
  await pupil.page.getByRole("textbox", { name: "Code" }).fill(code);
  await pupil.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await pupil.button("Join").click();
}

test("a class joins by a code, plays with one press, and follows its host", async ({
  newcomer,
  host,
}) => {
  const [teacher, ann] = [await newcomer(), await newcomer(PHONE)];
  const code = await openRoom(teacher);
  await ann.page.goto("");
  await ann.page.getByRole("link", { name: "Join a room" }).click();
  await join(ann, "AAA AAA", "<b>Ann");
  await expect(ann.page.locator("#join-form")).toContainText("No room has that code");
  await join(ann, code.toLowerCase(), "<b>Ann");
  const bo = holder(host, code.replace(" ", ""));
  await bo.post("join", { name: "Bo" });
  await expect(ann.page.locator("#room-news")).toContainText(
    "2 players have joined. You are in, as <b>Ann.",
  );

  await teacher.button("Start round 1").click();
  await ann.told("against Bo, live");
  const starts = (await bo.room()).yours.side === "yellow";
  if (!starts) await ann.hear(async () => (await bo.game()).move(0, "a"));
  await ann.type("d");
  await expect(teacher.page.locator("#room-boards .taken")).toHaveCount(starts ? 1 : 2);
  await expect(ann.button("New game")).toBeHidden();
  await ann.button("The room").click();
  await ann.button("Go to your game").click();
  await expect(ann.button("The room")).toBeVisible();
  await expectAccessible(teacher);

  await host.restart();
  await teacher.page.reload();
  await teacher.button("Start round 2").click();
  await expect(teacher.notices).toContainText("1 game still to finish");
  await teacher.page.getByRole("button", { name: /^End the game/ }).click();
  await teacher.button("<b>Ann wins").click();
  await ann.told("You win by the host's decision");
  await expect(teacher.notices).toHaveCount(0);
  await ann.button("Back to the room").click();
  await expect(ann.page.locator("#room-standings tr").first()).toHaveText(/^1<b>Ann you1$/);
  await ann.page.reload();
  await expect(progress(ann)).toHaveText("Round 1 is over.");
  await expectAccessible(ann);
  const { name, text } = await teacher.download(teacher.button("Download the standings"));
  expect([name.slice(-4), text]).toEqual([
    ".csv",
    expect.stringContaining(`1,"'<b>Ann",1,1,0,0,0`),
  ]);

  await teacher.button("Show everyone").click();
  await teacher.button("An easy puzzle").click();
  await ann.told("Easy puzzle");
  await teacher.page.getByRole("link", { name: "Back to the room" }).click();
  await teacher.button("<b>Ann").click();
  await teacher.button("Remove").click();
  await teacher.page
    .getByRole("dialog", { name: "Remove <b>Ann?" })
    .getByRole("button", { name: "Remove" })
    .click();
  await expect(ann.notices).toContainText("The host has removed you");
  await ann.yourGames();
  await expect(ann.rows.filter({ hasText: "Bo lost when the host ended the game" })).toHaveCount(1);
});

test("an invitation has an even start and a clock, which warns once and ends the game", async ({
  newcomer,
  host,
}) => {
  const [ann, bo] = [await newcomer(), await newcomer(PHONE)];
  await ann.open("#crossways");
  const more = [
    ["Head start", "Even start"],
    ["Minutes each", "10"],
    ["Twice the time for", "Your friend"],
  ];
  await bo.accept(await ann.invite({ name: "Ann", more }), "Bo");
  await bo.told("Even start: ");
  expect(await bo.type("time")).toContain("You have 20 minutes. Ann has 10 minutes.");
  await expect(bo.page.locator("#near-seat .clock")).toHaveText("20:00");
  await ann.told("Bo has accepted");
  await ann.move(await ann.example(), bo);
  await bo.move(await bo.example(), ann);

  await host.runTimers(571);
  await (await bo.reach("Say something")).click();
  await bo.button("Good luck").click();
  await ann.told('Bo says "Good luck". Hurry! You have');
  await ann.type("say thanks");
  await bo.told('Ann says "Thanks"');
  await host.runTimers(30);
  await bo.told("You win on time");
  await ann.told("Blue wins on time");
  expect(await ann.timesTold("Hurry")).toBe(1);
  expect((await ann.shared()).record).toContain("forfeit: time");

  await ann.type("rematch");
  await bo.type("rematch");
  await bo.told("Rematch. ");
  expect(await bo.timesTold("Even start: ")).toBeGreaterThan(1);
});

test("a game whose other player has long gone is ended without resigning", async ({
  pair: { ann, bo },
  host,
}) => {
  await ann.move("c3-c4", bo);
  expect(await ann.type("claim")).toContain("three days");
  await bo.page.close();
  host.pass(4 * 86_400);
  await ann.reload();
  await ann.button("Your friend has left: claim the win").click();
  await ann.told("You win by default");
});

test("a pupil who wanders off, opens a new tab or leaves is not lost", async ({
  newcomer,
  host,
}) => {
  const {
    code,
    host: teacher,
    players,
  } = await openByApi(host, ["Bo"], { record: "game: crossways", rounds: 2 });
  const ann = await newcomer(PHONE);
  await ann.page.goto(`#room/${code}`);
  await join(ann, code, "Ann");
  await ann.button("Leave the room").click();
  await ann.button("Leave").click();
  await expect(ann.notices).toContainText("You have left");
  await ann.page.goto(`#room/${code}`);
  await ann.button("Join").click();
  await expect(progress(ann)).toHaveText("2 players have joined.");

  await teacher.post("show", { link: "crossways?open=proof,small&v=1" });
  await ann.told("Proof.");
  const tab = new Friend(await ann.page.context().newPage());
  await ann.page.close();
  await tab.page.goto("");
  await expect(tab.page.getByRole("link", { name: "Your room" })).toBeVisible();
  await tab.button("Play").first().click();
  await tab.told("against Medium");

  for (const round of [1, 2]) {
    await tab.page.goto("#games");
    await teacher.post("rounds", { round });
    await tab.told("against Bo, live");
    await expect(tab.page.locator("#turn")).toContainText("turn");
    const bo = await players[0].game();
    if ((await players[0].room()).yours.side === "red") await tab.hear(() => bo.move(0, "c3-c4"));
    await tab.type("new");
    await expect(tab.notices).toContainText("Your turn against Bo");
    await bo.post("resign");
    await expect(tab.notices.filter({ hasText: "Your turn" })).toHaveCount(0);
  }
  await expect(tab.notices).toContainText("That was the last round. Ann wins!");
});
