// Idle games are removed, with all trace of them, and a wrong date removes none.

import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "@playwright/test";
import { fixture, temporaryFolder } from "../support/program.js";
import { ask, create, newKey, seat, serveHeard, sql, startGame } from "./live-client.js";
import { DAY, falseClock, holdDatabase, quickProgram } from "./live-rig.js";

const YEARS = 3650 * DAY;

let server;
let clock;
let start;
test.beforeEach(() => {
  const options = { data: `${temporaryFolder()}/live.db` };
  const program = quickProgram();
  clock = falseClock();
  start = async (data = options.data) => {
    server = await serveHeard({ data, env: clock.env }, program);
  };
});
test.afterEach(() => server.stop());

/** Stops the server for a while, by the date. Gives what the run before had said. */
async function restartAfter(seconds) {
  const said = await server.said();
  clock.shiftDate(seconds);
  await start(server.data);
  return said;
}

async function runFor(days) {
  clock.pass(days * DAY);
  await clock.runTimers(server, 1);
}

/** The names of those that the server still has. */
async function kept(games) {
  const names = [];
  for (const [name, { id }] of Object.entries(games))
    if ((await ask(server, `/games/${id}`)).status === 200) names.push(name);
  return names;
}

test("a game lasts 180 idle days, and an invitation 14", async () => {
  await start();
  const games = { idle: await startGame(server), played: await startGame(server) };
  games.invitation = await create(server);
  await runFor(13.5);
  expect(await kept(games)).toEqual(["idle", "played", "invitation"]);
  await games.played.first.move(0, "c3-c4");
  await runFor(1);
  expect(await kept(games)).toEqual(["idle", "played"]);
  await runFor(165);
  expect(await restartAfter(0)).toBe("crisscross: Removed 1 idle game.\n");
  expect(await kept(games)).toEqual(["idle", "played"]);
  await runFor(1);
  expect(await kept(games)).toEqual(["played"]);
});

for (const [wrong, error, words] of [
  ["ahead", YEARS, "Kept 2 games that would be idle by today's date. It is 3650.0 days after"],
  ["behind", -YEARS, "The date has gone back by 3650.0 days"],
])
  test(`a date that is years ${wrong} for one run removes nothing, then or later`, async () => {
    await start();
    const games = { old: await startGame(server) };
    await runFor(179);
    games.recent = await create(server);
    for (const seconds of [0, 0, error]) await restartAfter(seconds);
    games.meanwhile = await startGame(server);
    games.invitation = await create(server);
    expect(await restartAfter(-error)).toContain(words);
    for (let run = 0; run < 3; run++) await restartAfter(0);
    expect(await kept(games)).toEqual(["old", "recent", "meanwhile", "invitation"]);
    await runFor(15);
    expect(await kept(games)).toEqual(["meanwhile"]);
    await runFor(166);
    expect(await kept(games)).toEqual([]);
  });

test("nor does a wrong date at the first start, or one that is put right during a run", async () => {
  clock.shiftDate(-YEARS);
  await start();
  const games = { invitation: await create(server) };
  for (const seconds of [YEARS, 0, 0, YEARS]) await restartAfter(seconds);
  clock.shiftDate(-YEARS);
  for (let run = 0; run < 3; run++) await restartAfter(0);
  expect(await kept(games)).toEqual(["invitation"]);
});

for (const [wrong, shifts] of [
  ["stays ahead", [0, YEARS, 0, 0]],
  ["is ahead for two runs", [0, YEARS, 0, -YEARS, 0]],
  ["is behind for two runs", [-YEARS, 0, YEARS, 0]],
])
  test(`a date that ${wrong} takes half of a game's days at most`, async () => {
    await start();
    const games = { game: await startGame(server), invitation: await create(server) };
    for (const seconds of shifts) await restartAfter(seconds);
    const left = [];
    for (const days of [6, 2, 81, 2]) {
      await runFor(days);
      left.push(await kept(games));
    }
    expect(left).toEqual([["game", "invitation"], ["game"], ["game"], []]);
  });

test("on a server that is run once a month, and killed, games expire a few starts late", async () => {
  await start();
  const games = { game: await startGame(server), invitation: await create(server) };
  await runFor(1);
  const left = [];
  for (let month = 1; month <= 8; month++) {
    await server.kill();
    await restartAfter(31 * DAY);
    left.push((await kept(games)).length);
  }
  expect(left).toEqual([2, 2, 2, 1, 1, 1, 1, 0]);
});

for (const error of [YEARS, -YEARS])
  test(`schema 1's games outlast an upgrade on a date ${error / DAY} days out`, async () => {
    const data = `${temporaryFolder()}/live.db`;
    const { states } = JSON.parse(fixture("live-1/games.json"));
    sql(data, `${fixture("live-1/database.sql")} UPDATE games SET changed = unixepoch();`);
    clock.shiftDate(error);
    await start(data);
    for (const seconds of [-error, 0, 0]) await restartAfter(seconds);
    expect(await kept(states)).toEqual(["waiting", "finished", "rematch"]);
    await runFor(181);
    expect(await kept(states)).toEqual([]);
  });

test("removed names leave the files while the server runs, once nobody is reading", async () => {
  await start();
  const names = ["Withdrawn Wanda", "Expired Edna", "Staying Stella"];
  const folder = dirname(server.data);
  function namesInFiles() {
    const files = readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`));
    return names.filter((name) => files.some((bytes) => bytes.includes(name)));
  }
  await create(server, { name: names[1] });
  await runFor(10);
  const key = newKey();
  const { id } = await create(server, { name: names[0] }, key);
  await create(server, { name: names[2] });
  // Copies in unused space, such as SQLite leaves now and then when it splits a page.
  sql(server.data, "PRAGMA secure_delete = 0; CREATE TABLE t AS SELECT * FROM games; DROP TABLE t");

  const endReading = await holdDatabase(server.data, "BEGIN");
  await seat(server, id, key).post("withdraw");
  await runFor(1);
  expect(namesInFiles()).toEqual(names);
  await endReading();
  await runFor(1);
  expect(namesInFiles()).toEqual(names.slice(1));
  await runFor(3);
  expect(namesInFiles()).toEqual(names.slice(2));
});
