// Rooms, through the live API.

import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { crisscross, fixture, root, serve, temporaryFolder } from "../support/program.js";
import { ask, follow, newKey, refusal, send, sql } from "./live-client.js";
import { DAY, quickProgram, test } from "./live-rig.js";
import { finishGames, holder, NOUGHTS, openRoom, pointsOf } from "./room-client.js";

const names = (count) => Array.from({ length: count }, (_, i) => `Pupil ${i}`);
const stream = (server, id, key) => follow(server, "/events", { body: { games: [{ id, key }] } });

test("an odd class meets strangers and each sits out once, though the server is killed", async ({
  server,
}) => {
  const { host, players } = await openRoom(server, names(5), { rounds: 5 });
  const [met, rested] = [new Set(), new Set()];
  for (let round = 1; round <= 5; round++) {
    const started = await host.post("rounds", { round });
    await server.restart();
    expect(await host.post("rounds", { round })).toEqual(started);
    expect(await host.post("rounds", { round: round + 1 })).toEqual(refusal(409, "2 games still"));
    for (const { players: pair } of started.pairings) met.add(pair.toSorted().join());
    if (round <= 3) expect(met.size).toBe(2 * round);
    rested.add(started.sitting_out);
    expect((await players[started.sitting_out - 1].room()).yours).toBeNull();
    await finishGames(players);
  }
  expect(rested.size).toBe(5);
  const points = (await host.room()).players.map((player) => player.points);
  expect(points).toEqual(points.toSorted((one, another) => another - one));
  expect(points.reduce((sum, each) => sum + each)).toBe(15);
  expect(await host.post("rounds", { round: 6 })).toEqual(refusal(409, "its 5 rounds"));
});

test("a draw is half, and a round of two games gives each a start", async ({ server }) => {
  const { host, players } = await openRoom(server, ["Ann", "Bo", "Cy"], { games_a_round: 2 });
  const { pairings, sitting_out } = await host.post("rounds", { round: 1 });
  const [x, o] = pairings[0].players.map((number) => players[number - 1]);
  const seats = [await x.game(), await o.game()];
  for (const [ply, move] of "b2 a1 a2 c2 b1 b3 c1 a3 c3".split(" ").entries())
    expect((await seats[ply % 2].move(ply, move)).status).toBe(200);
  expect(await seats[0].offer("rematch")).toEqual(refusal(409, "the host starts"));
  expect([(await x.room()).yours.side, (await o.room()).yours.side]).toEqual(["o", "x"]);
  await finishGames(players);
  const room = await host.room();
  expect(room.games).toHaveLength(2);
  expect(pointsOf(room)).toEqual({
    [x.name]: 0.5,
    [o.name]: 1.5,
    [players[sitting_out - 1].name]: 2,
  });
});

test("only members see a room, and only its host runs it", async ({ server }) => {
  const { code, id, host, players } = await openRoom(server, ["Ann", "Bo"]);
  const stranger = holder(server, code);
  const { games } = await host.post("rounds", { round: 1 });
  for (const part of ["", "/standings", "/games"]) {
    expect((await ask(server, `/rooms/${code}${part}`)).status).toBe(401);
    expect((await ask(server, `/rooms/${code}${part}`, { key: stranger.key })).status).toBe(403);
  }
  expect(await (await stream(server, id, stranger.key)).next()).toEqual({ id, gone: true });
  expect(JSON.stringify(await ask(server, `/games/${games[0]}`))).not.toMatch(
    new RegExp(`${code}|${id}`),
  );
  for (const route of ["rounds", "players", "remove", "computers", "end", "lock", "show", "close"])
    expect(await players[0].post(route)).toEqual(refusal(403, "Only the host"));

  const heard = await stream(server, id, players[0].key);
  expect(await heard.next()).toMatchObject({ code, round: 1 });
  await host.post("remove", { number: players[0].number });
  expect(await heard.next()).toEqual({ id, gone: true });
  expect(await players[0].room()).toEqual(refusal(403, "removed you"));
  expect(await players[0].post("join", { name: "Ann" })).toEqual(refusal(403, "removed you"));
  expect(pointsOf(await host.room())).toEqual({ Bo: 1 });
  expect(await host.post("rounds", { round: 2 })).toEqual(refusal(409, "two players"));
});

test("people share a name, come late, leave and return, and the host sets things right", async ({
  server,
}) => {
  const { code, host, players } = await openRoom(server, ["Sam", " sam "], {
    clock: { seconds: 60 },
  });
  expect(pointsOf(await players[0].post("join", { name: "Again" }))).toEqual({
    Sam: 0,
    "sam 2": 0,
  });
  await host.post("players", { number: 2, extra: 30 });
  const { games } = await host.post("rounds", { round: 1 });
  const { side } = (await players[1].room()).yours;
  await host.post("players", { number: 2, name: "Samira" });
  expect(await ask(server, `/games/${games[0]}`)).toMatchObject({
    names: { [side]: "Samira" },
    clock: { [side]: 90_000 },
  });

  const late = holder(server, code.toLowerCase());
  await host.post("lock", { locked: true });
  expect(await late.post("join", { name: "Cy" })).toEqual(refusal(403, "locked"));
  await host.post("lock", { locked: false });
  expect(await late.post("join", { name: " " })).toEqual(refusal(422, "needs a name"));
  expect(await late.post("join", { name: "Cy" })).toMatchObject({ status: 200, yours: null });

  expect(await host.post("end", { game: games[0], winner: 3 })).toEqual(
    refusal(422, "not a game of"),
  );
  await host.post("end", { game: games[0], winner: 2 });
  expect((await ask(server, `/games/${games[0]}`)).record).toContain("forfeit: host");
  await players[1].post("leave");
  const { pairings } = await host.post("rounds", { round: 2 });
  expect(pairings[0].players.toSorted()).toEqual([1, 3]);
  expect(pointsOf(await players[1].post("join"))).toEqual({ Samira: 1, Sam: 0, Cy: 0 });
  expect(await host.post("show", { link: "https://example.org/" })).toEqual(
    refusal(422, "follows the #"),
  );
  expect((await host.post("show", { link: "gomoku/help" })).showing.link).toBe("gomoku/help");
});

test("a player who goes loses both games of a round", async ({ server }) => {
  const { host, players } = await openRoom(server, ["Ann", "Bo"], { games_a_round: 2 });
  await host.post("rounds", { round: 1 });
  await players[0].post("leave");
  expect(pointsOf(await host.room())).toEqual({ Bo: 2, Ann: 0 });
});

test("the standings are CSV in which names stay text, and the games are one file", async ({
  server,
}) => {
  const hostile = ['=1+"1"', "007", "Zoë, B", "resigned: x # a1"];
  const { code, host, players } = await openRoom(server, hostile);
  const file = async (name) =>
    text(await send(server, `/rooms/${code}/${name}`, { key: host.key }));
  expect(await file("standings")).toBe(
    `\ufeffRank,Name,Points,Won,Drawn,Lost,Sat out\r\n${['"\'=1+""1"""', '"\'007"', '"Zoë, B"', '"resigned: x # a1"'].map((name) => `1,${name},0,0,0,0,0\r\n`).join("")}`,
  );
  await host.post("rounds", { round: 1 });
  await finishGames(players);
  const path = `${temporaryFolder()}/games.txt`;
  const games = await file("games");
  writeFileSync(path, games);
  for (const name of hostile) expect(games).toContain(`: ${name}\n`);
  const { stdout, stderr } = crisscross(["review", path, "--json"]);
  expect([stdout.trim().split("\n").length, stderr]).toEqual([2, ""]);
});

test("guessing is limited, and a class behind one address still gets in", async ({ server }) => {
  const [school, elsewhere] = ["192.0.2.1", "192.0.2.2"].map((ip) => ({ "X-Real-IP": ip }));
  const { code } = await openRoom(server, []);
  const join = (to, from) => holder(server, to, newKey(), from).post("join", { name: "Sam" });
  expect((await join(code, school)).status).toBe(200);
  for (const from of [school, elsewhere]) {
    const statuses = [];
    while (statuses.at(-1) !== 429) statuses.push((await join("AAAAAA", from)).status);
    expect(statuses.length).toBeGreaterThan(100);
    expect(statuses.length).toBeLessThan(130);
  }
  server.clock.pass(-30); // so that no guess comes back while this runs
  expect((await join(code, school)).status).toBe(200);
  expect(await join(code, elsewhere)).toEqual(refusal(429, "wrong codes"));
  expect((await holder(server, code, newKey(), elsewhere).room()).status).toBe(429);
  server.clock.pass(120);
  expect((await join(code, elsewhere)).status).toBe(200);
});

test("a room has limits, is opened once, and is removed when closed or idle", async ({
  server,
}) => {
  const { code, id, host } = await openRoom(server, names(200));
  const open = (body, key = newKey()) =>
    ask(server, "/rooms", { body: { record: NOUGHTS, ...body }, key });
  expect(await holder(server, code).post("join", { name: "Cy" })).toEqual(refusal(409, "full"));
  expect((await host.post("rounds", { round: 1 })).games).toHaveLength(100);
  expect(await open({}, host.key)).toMatchObject({ status: 201, code });
  expect(await open({ rounds: 2 }, host.key)).toEqual(refusal(409, "another room"));
  expect(await open({ rounds: 31 })).toEqual(refusal(400, "from 1 to 30"));
  const closed = await openRoom(server, ["Ann"]);
  await closed.host.post("close");
  expect((await closed.players[0].room()).status).toBe(404);

  const heard = await stream(server, id, host.key);
  server.clock.pass(29 * DAY);
  await server.clock.runTimers(server, 2);
  expect((await host.room()).status).toBe(200);
  server.clock.pass(2 * DAY);
  await server.clock.runTimers(server, 2);
  await heard.until(({ gone }) => gone);
  expect(
    sql(server.data, "SELECT count(*) FROM members UNION ALL SELECT count(*) FROM games"),
  ).toBe("0\n100");
});

test("a computer level and the example bot play a room's rounds, across a restart", async ({
  server,
}) => {
  const { code, id, host } = await openRoom(server, [], { rounds: 2 });
  expect(await host.post("computers", { level: "genius" })).toMatchObject({ status: 422 });
  for (const _ of ["once", "again"]) await host.post("computers", { level: "Hard" });
  let heard = await stream(server, id, host.key);
  const bot = promisify(execFile)("python3", [
    `${root}examples/bot.py`,
    `${server.url}#room/${code}`,
  ]);
  await heard.until(({ players }) => players.length === 2);
  for (const round of [1, 2]) {
    await host.post("rounds", { round });
    if (round === 2) await server.restart();
    heard = await stream(server, id, host.key);
    await heard.until(({ pairings }) => pairings[0].over);
  }
  expect(pointsOf(await host.room())).toEqual({ Hard: 1, "Starter bot": 1 });
  expect((await bot).stdout.match(/Result: draw/g)).toHaveLength(2);
});

test("a room in a database of schema 3 opens whole, and plays on", async () => {
  const { keys, room } = JSON.parse(fixture("live-3/room.json"));
  const data = `${temporaryFolder()}/live.db`;
  sql(data, fixture("live-3/database.sql"));
  const server = await serve(quickProgram(), { data });
  expect(await holder(server, room.code, keys.host).room()).toMatchObject(room);
  const mover = await holder(server, room.code, keys.mover).game();
  expect(await mover.move(2, "c3")).toMatchObject({ running: true, said: { phrase: "Good luck" } });
  await server.kill();
});
