// Nothing that was acknowledged is lost, and nothing is stored that should not be.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, program, serve, temporaryFolder } from "../support/program.js";
import {
  ask,
  BIG_BOARD,
  create,
  follow,
  longGame,
  newKey,
  refusal,
  seat,
  serveHeard,
  sql,
  startGame,
} from "./live-client.js";
import { failingDisk, falseClock, holdDatabase, quickProgram } from "./live-rig.js";
import { openRoom } from "./room-client.js";

let server;
test.afterEach(() => server?.stop());

const movesOf = ({ record }) => record.split("\n\n")[1]?.trim().split(/\s/) ?? [];

// Thousands of checks use assert, since expect records each one as a step.
test("an acknowledged move survives each of 200 kills under load", async () => {
  const script = longGame().slice(0, 60);
  server = await serve(quickProgram());
  const tables = Array.from({ length: 8 }, () => ({}));
  const finished = [];
  let cutShort = 0;

  async function playUntilKilled(table, onMove) {
    for (;;) {
      if (table.acknowledged === script.length) finished.push(table.game);
      if (!(table.acknowledged < script.length)) {
        table.acknowledged = undefined;
        table.game = await startGame(server, BIG_BOARD);
        table.acknowledged = 0;
      }
      // After a kill this is the move that got no answer, which may or may not have been stored.
      const ply = table.acknowledged;
      const { status } = await table.game[ply % 2 ? "second" : "first"].move(ply, script[ply]);
      assert.equal(status, 200);
      table.acknowledged++;
      onMove();
    }
  }

  for (let kill = 0; kill < 200; kill++) {
    let playing;
    await new Promise((resolve, reject) => {
      playing = tables.map((table) =>
        playUntilKilled(table, resolve).catch((error) => {
          if (/^E(CONN|PIPE)/.test(error.code)) cutShort += error.code !== "ECONNREFUSED";
          else {
            reject(error);
            throw error;
          }
        }),
      );
    });
    await sleep(kill % 10);
    await server.kill();
    await Promise.all(playing);
    await server.restart();
    for (const { game, acknowledged } of tables.filter((table) => table.acknowledged >= 0)) {
      const moves = movesOf(await game.state());
      assert.ok([0, 1].includes(moves.length - acknowledged), `after kill ${kill}`);
      assert.deepEqual(moves, script.slice(0, moves.length));
    }
  }
  expect(cutShort).toBeGreaterThan(200);
  for (const game of finished) assert.deepEqual(movesOf(await game.state()), script);
  expect(sql(server.data, "PRAGMA integrity_check")).toBe("ok");
});

test("a full or failing disk refuses a move with its cause, and play resumes after it", async () => {
  const env = failingDisk();
  server = await serve(program, { env });
  const limitFiles = (size) =>
    spawnSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${size}:`]);
  const troubles = [
    ["disk is full", () => writeFileSync(env.DISK_FULL, ""), () => rmSync(env.DISK_FULL)],
    ["disk is full", () => limitFiles(1), () => limitFiles("unlimited")],
    // The write succeeds here, so this shows that the answer waits for the flush.
    ["disk has failed", () => writeFileSync(env.DISK_BROKEN, ""), () => rmSync(env.DISK_BROKEN)],
  ];
  const games = [];
  for (const [cause, begin, end] of troubles) {
    const game = await startGame(server);
    const stream = await follow(server, `/games/${game.id}/events`);
    await stream.next();
    begin();
    const replies = [game.first.move(0, "a1-a2"), game.first.move(0, "a1-a2"), create(server)];
    expect(await Promise.all(replies)).toEqual(Array(3).fill(refusal(503, cause)));
    expect(await game.state()).toMatchObject({ status: 200, ply: 0 });
    end();
    expect((await game.first.move(0, "c3-c4")).status).toBe(200);
    expect(movesOf(await stream.next())).toEqual(["c3-c4"]);
    games.push(game);
  }
  await server.restart();
  for (const game of games) expect(movesOf(await game.state())).toEqual(["c3-c4"]);
  expect(sql(server.data, "SELECT count(*) FROM games")).toBe("3");
});

test("after a start on a full disk, live play comes on once there is room", async () => {
  const env = failingDisk();
  server = await serve(quickProgram());
  const { id } = await create(server);
  await server.kill("SIGTERM");
  for (const [data, status] of [
    [server.data, 200],
    [undefined, 404],
  ]) {
    writeFileSync(env.DISK_FULL, "");
    server = await serveHeard({ env, data }, quickProgram());
    expect(await create(server)).toEqual(
      refusal(503, "Live play is off: the server's disk is full"),
    );
    rmSync(env.DISK_FULL);
    await expect.poll(async () => (await create(server)).status, { intervals: [100] }).toBe(201);
    expect((await ask(server, `/games/${id}`)).status).toBe(status);
    expect(await server.said()).toMatch(/disk is full.*\ncrisscross: Live play is on\.\n$/);
  }
});

test("a move waits five seconds for another program's lock, and holds up no reader", async () => {
  const clock = falseClock();
  server = await serve(quickProgram(), { env: clock.env });
  const { first, second, state } = await startGame(server);
  async function moveWhileLocked(player, ply, move, seconds) {
    const unlock = await holdDatabase(server.data, "BEGIN IMMEDIATE");
    const reply = player.move(ply, move);
    await clock.runTimers(server, 0);
    clock.pass(seconds);
    await clock.runTimers(server, 1);
    expect((await state()).ply).toBe(ply);
    await unlock();
    return reply;
  }
  expect(await moveWhileLocked(first, 0, "c3-c4", 2)).toMatchObject({ status: 200, ply: 1 });
  expect(await moveWhileLocked(second, 1, "a1-b1", 5)).toEqual(refusal(503, "locked"));
  expect((await second.move(1, "a1-b1")).status).toBe(200);
});

test("no key, invitation or address is in a state, the output or the database", async () => {
  server = await serveHeard();
  const { id, invite, first, second, state } = await startGame(server);
  const stream = await follow(server, "/events", { body: { games: [{ id, key: first.key }] } });
  const headers = { "X-Real-IP": "192.0.2.77" };
  const { pass } = await first.post("passes");
  expect((await seat(server, id).post("claim", { pass })).key).toBe(first.key);
  const replies = [
    await first.move(0, "c3-c4"),
    await second.post("join", { invite }),
    await ask(server, `/games/${id}/join`, { body: `{"invite":"${invite}`, key: first.key }),
    await ask(server, `/games/${id}/resign`, { body: {}, key: second.key, headers }),
    await state(),
  ];
  await stream.until(({ result }) => result);
  const folder = dirname(server.data);
  const stored = Buffer.concat(
    readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`)),
  );
  const all = Buffer.concat([stored, Buffer.from(JSON.stringify(replies) + stream.text)]);
  expect(stored.includes(id)).toBe(true);
  for (const secret of [first.key, second.key, invite, pass])
    expect([all.includes(secret), all.includes(secret, "hex")]).toEqual([false, false]);
  for (const address of ["127.0.0.1", "192.0.2.77"]) expect(all.includes(address)).toBe(false);

  // Nor does anything that is stored serve as a key or an invitation.
  for (const token of sql(server.data, "SELECT * FROM games").match(/[0-9a-f]{32}/g))
    expect((await seat(server, id, token).post("join", { invite: token })).status).toBe(403);
  expect(await server.said()).toBe("");
});

test("games are kept in the user's state folder, for that user alone", async () => {
  const HOME = temporaryFolder();
  const places = [
    [{ HOME, XDG_STATE_HOME: `${HOME}/a/b` }, `${HOME}/a/b/crisscross/live.db`],
    [{ HOME, XDG_STATE_HOME: "relative" }, `${HOME}/.local/state/crisscross/live.db`],
    [{}, `${HOME}/:memory:`, ":memory:"],
  ];
  server = await serveHeard({ data: null, env: { HOME }, args: ["--no-live"] });
  expect(await create(server)).toEqual(refusal(503, "--no-live"));
  expect([await server.said(), readdirSync(HOME)]).toEqual(["", []]);
  for (const [env, file, data = null] of places) {
    server = await serve(program, { data, env, cwd: HOME });
    const { id } = await create(server);
    await server.kill("SIGTERM");
    expect(sql(file, "SELECT id FROM games")).toBe(id);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  }
  expect(crisscross(["serve", "--data", ""]).stderr).toContain("--data needs the name of a file");
});

async function expectOff(options, cause) {
  const off = await serveHeard(options);
  try {
    expect((await fetch(off.url)).status).toBe(200);
    for (const path of ["", `/games/${newKey()}`, `/games/${newKey()}/events`, "/events"])
      expect(await ask(off, path)).toEqual(refusal(503, cause));
    expect((await create(off)).error).toMatch(/^Live play is off: [^/]+\.$/);
  } finally {
    off.stop();
  }
  expect(await off.said()).toContain(cause);
}

test("if the database cannot be used, it is left alone, and the site is served", async () => {
  const folder = temporaryFolder();
  writeFileSync(`${folder}/notes`, "These are somebody's notes.\n".repeat(40));
  sql(`${folder}/other`, "CREATE TABLE recipes (name)");
  for (const [name, cause] of [
    ["notes", "not a database"],
    ["other", "another program"],
  ]) {
    const before = readFileSync(`${folder}/${name}`);
    await expectOff({ data: `${folder}/${name}` }, cause);
    expect(readFileSync(`${folder}/${name}`).equals(before)).toBe(true);
  }
  await expectOff({ data: `${folder}/missing/live.db` }, "No such file or directory");
  await expectOff({ data: folder }, "Is a directory");
  await expectOff({ data: null, env: {} }, "no HOME");
  expect(readdirSync(folder).sort()).toEqual(["notes", "other"]);
});

test("a newer schema is refused untouched, even with its log still to be applied", async () => {
  server = await serve();
  await startGame(server);
  sql(server.data, "PRAGMA user_version = 4");
  await server.kill();
  const files = () => ["", "-wal"].map((ending) => readFileSync(server.data + ending, "hex"));
  const before = files();
  expect(before[1].length).toBeGreaterThan(0);
  await expectOff({ data: server.data }, "newer Crisscross (schema 4");
  expect(files()).toEqual(before);
});

test("a second server keeps off a database that is in use, even while the first restarts", async () => {
  server = await serve();
  const { first } = await startGame(server);
  await expectOff({ data: server.data }, "a running Crisscross server");
  const clock = falseClock();
  const second = await serveHeard({ data: server.data, env: clock.env }, quickProgram());
  await server.kill("SIGTERM");
  await clock.runTimers(second, 5);
  await server.restart();
  second.stop();
  expect((await first.move(0, "c3-c4")).status).toBe(200);
});

for (const schema of [1, 2])
  test(`schema ${schema} opens, and its games, keys and invitations go on`, async () => {
    const data = `${temporaryFolder()}/live.db`;
    const { keys, invite, states } = JSON.parse(fixture(`live-${schema}/games.json`));
    sql(data, fixture(`live-${schema}/database.sql`));
    server = await serveHeard({ data });
    for (const state of Object.values(states))
      expect(await ask(server, `/games/${state.id}`)).toMatchObject(state);
    const { waiting, rematch } = states;
    expect(await create(server, { record: "game: crossed-corners" }, keys.waiting)).toMatchObject({
      id: waiting.id,
      invite,
    });
    expect(await seat(server, waiting.id).post("join", { invite })).toMatchObject({ side: "o" });
    expect(
      await seat(server, rematch.id, keys.red).answer("take-back", true, rematch.revision),
    ).toMatchObject({ ply: 0 });
    expect((await seat(server, rematch.id, keys.blue).move(0, "b2-c2")).status).toBe(200);
    const { host } = await openRoom(server, ["Ann", "Bo"], { clock: { seconds: 60 } });
    expect((await host.post("rounds", { round: 1 })).games).toHaveLength(1);
  });

test("a game is removed after 180 idle days, and a damaged one spoils no other", async () => {
  server = await serveHeard();
  const [old, recent, played, damaged] = await Promise.all(
    [1, 2, 3, 4].map(() => startGame(server)),
  );
  const change = ({ id }, setting) =>
    sql(server.data, `UPDATE games SET ${setting} WHERE id = '${id}'`);
  change(old, "changed = changed - 181 * 86400");
  change(recent, "changed = changed - 179 * 86400");
  change(played, "changed = changed - 181 * 86400");
  change(damaged, "outcome = 9");
  await played.first.move(0, "c3-c4");
  await server.restart();
  expect(await old.state()).toEqual(refusal(404, "180 days"));
  expect(await damaged.first.move(0, "c3-c4")).toEqual(refusal(503, "damaged"));
  const games = [old, damaged, recent, played].map(({ id }) => ({ id }));
  const stream = await follow(server, "/events", { body: { games } });
  for (const expected of [
    { gone: true },
    { error: expect.stringContaining("damaged") },
    { ply: 0 },
    { ply: 1 },
  ])
    expect(await stream.next()).toMatchObject(expected);
  await server.kill("SIGTERM");
  expect(existsSync(`${server.data}-wal`)).toBe(false);
  expect(readFileSync(server.data).includes(old.id)).toBe(false);
});
