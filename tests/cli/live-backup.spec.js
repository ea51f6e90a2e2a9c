// crisscross backup and crisscross restore.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { on, once } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, program, serve, temporaryFolder } from "../support/program.js";
import { ask, BIG_BOARD, create, longGame, sql, startGame } from "./live-client.js";
import { failingDisk, fillWithGames, holdDatabase, quickProgram } from "./live-rig.js";

const run = promisify(execFile);
const modeOf = (file) => statSync(file).mode & 0o777;
const filesIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]));

/** A folder with `backup`, which has three games, and `live.db`, restored from it. */
function folderWithGames() {
  const cwd = temporaryFolder();
  sql(`${cwd}/backup`, fixture("live-1/database.sql"));
  expect(crisscross("restore backup --data live.db", "", { cwd }).status).toBe(0);
  return cwd;
}

let server;
test.afterEach(() => server?.stop());

test("a busy server is backed up privately, and restored after a crash", async () => {
  server = await serve(quickProgram());
  const { first, second, state } = await startGame(server, BIG_BOARD);
  await server.kill("SIGTERM");
  fillWithGames(server.data, 30_000);
  await server.restart();
  const moves = longGame();
  for (let ply = 0; ply < 9; ply++) await (ply % 2 ? second : first).move(ply, moves[ply]);
  let busy = true;
  let writes = 0;
  async function keepWriting() {
    for (let revision = 100; busy; revision += 2, writes++)
      assert.equal((await first.post("restore", { revision })).revision, revision + 1);
  }
  const writing = keepWriting();
  const backup = `${temporaryFolder()}/backup.db`;
  writeFileSync(backup, "", { mode: 0o644 });
  const { stdout } = await run(program, ["backup", backup, "--data", server.data]);
  busy = false;
  await writing;
  expect(stdout).toMatch(/^Copied 30000 games from .*live\.db.* to .*backup\.db/);
  expect([writes > 0, modeOf(backup)]).toEqual([true, 0o600]);

  await second.move(9, moves[9]);
  const restore = () => crisscross(["restore", backup, "--data", server.data]);
  expect(restore()).toMatchObject({ status: 1, stderr: expect.stringContaining("a running") });
  expect((await state()).ply).toBe(10);
  await server.kill();
  expect(restore().status).toBe(0);
  await server.restart();
  expect((await state()).ply).toBe(9);
  expect(sql(server.data, "PRAGMA integrity_check")).toBe("ok");
});

test("the service's user can open what it or root has restored", async () => {
  test.skip(process.getuid() !== 0, "It needs root, to act as a second user.");
  const service = { uid: 65534, gid: 65534 };
  const [command, folder] = [quickProgram(), temporaryFolder()];
  chownSync(folder, service.uid, service.gid);
  chmodSync(folder, 0o700);
  const data = `${folder}/live.db`;
  server = await serve(command, { data, ...service });
  const { id } = await create(server);
  const cases = [
    [service, () => {}],
    [{}, () => writeFileSync(data, "A damaged database")],
    [{}, () => rmSync(data)],
    [{}, () => chownSync(data, 0, 0)],
  ];
  for (const [user, harm] of cases) {
    const backup = `${temporaryFolder()}/backup.db`;
    await run(command, ["backup", backup, "--data", data], user);
    expect([statSync(backup).uid, modeOf(backup)]).toEqual([user.uid ?? 0, 0o600]);
    const later = await create(server);
    await server.kill("SIGTERM");
    harm();
    await run(command, ["restore", backup, "--data", data], user);
    expect(readdirSync(folder).filter((name) => !name.endsWith("~"))).toEqual(["live.db"]);
    expect([statSync(data).uid, modeOf(data)]).toEqual([service.uid, 0o600]);
    await server.restart();
    expect((await ask(server, `/games/${id}`)).status).toBe(200);
    expect((await ask(server, `/games/${later.id}`)).status).toBe(404);
  }
});

test("a backup of schema 1, made by sqlite3, is restored to the usual place", async () => {
  const HOME = temporaryFolder();
  const { states } = JSON.parse(fixture("live-1/games.json"));
  sql(
    `${HOME}/old.db`,
    `PRAGMA journal_mode = WAL; ${fixture("live-1/database.sql")}\n.backup ${HOME}/backup.db`,
  );
  await run(program, ["restore", "backup.db"], { cwd: HOME, env: { HOME } });
  server = await serve(quickProgram(), { data: null, env: { HOME } });
  for (const state of Object.values(states))
    expect(await ask(server, `/games/${state.id}`)).toMatchObject(state);
});

test("a nightly backup replaces the last, but never a server's database or its log", async () => {
  const cwd = temporaryFolder();
  const inFolder = (line) => crisscross(line, "", { cwd });
  server = await serve(quickProgram(), { data: `${cwd}/live.db` });
  for (const games of ["1", "2"]) {
    await create(server);
    expect(inFolder("backup nightly --data live.db").status).toBe(0);
    expect(sql(`${cwd}/nightly`, "SELECT count(*) FROM games")).toBe(games);
  }
  const { id } = await create(server);
  for (const signal of ["SIGKILL", "SIGTERM"]) {
    for (const ending of ["-wal", "-shm", "-journal"])
      for (const line of ["backup LOG --data live.db", "restore nightly --data LOG"])
        expect(inFolder(line.replace("LOG", `live.db${ending}`)).stderr).toContain("'s log");
    await server.kill(signal);
    expect(inFolder("backup live.db --data nightly").stderr).toContain("a working database");
    expect(inFolder("restore live.db --data nightly").stderr).toContain("replace a backup");
    await server.restart();
    expect((await ask(server, `/games/${id}`)).status).toBe(200);
  }
});

test("a restore keeps what it replaces, with its log, and can be undone", async () => {
  const cwd = folderWithGames();
  const restore = (name) => crisscross(`restore ${name} --data new.db`, "", { cwd }).stdout;
  server = await serve(quickProgram(), { data: `${cwd}/new.db` });
  await create(server);
  await server.kill();
  const log = readFileSync(`${cwd}/new.db-wal`);
  expect(restore("backup")).toMatch(/^Copied 3 games .* kept as .*new\.db\.~1~/);
  expect(restore("new.db.~1~")).toMatch(/^Copied 1 game .* kept as .*new\.db\.~2~/);

  writeFileSync(`${cwd}/new.db`, "Damaged past knowing");
  expect(restore("backup")).toContain("new.db.~3~");
  expect(readFileSync(`${cwd}/new.db.~3~`, "utf8")).toBe("Damaged past knowing");
  writeFileSync(`${cwd}/new.db`, "");
  writeFileSync(`${cwd}/new.db-wal`, log);
  expect(restore("backup")).toContain("new.db.~4~");
  expect(readFileSync(`${cwd}/new.db.~4~-wal`).equals(log)).toBe(true);
  expect(sql(`${cwd}/new.db`, "SELECT count(*) FROM games")).toBe("3");
});

for (const line of ["backup new --data live.db", "restore live.db --data new"])
  test(`${line}: Ctrl-C leaves nothing, and the next run clears up after a kill`, async () => {
    const cwd = folderWithGames();
    sql(`${cwd}/live.db`, "PRAGMA journal_mode = DELETE");
    // While the source is locked the copy waits, so the signal cannot come too late.
    async function interrupt(signal) {
      const unlock = await holdDatabase(`${cwd}/live.db`, "BEGIN EXCLUSIVE");
      const watcher = watch(cwd);
      const copier = spawn(program, line.split(" "), { cwd });
      for await (const [, name] of on(watcher, "change")) if (name.endsWith("unfinished")) break;
      watcher.close();
      copier.kill(signal);
      const [ending] = await Promise.all([once(copier, "exit"), unlock()]);
      expect(ending).toEqual([null, signal]);
    }
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      await interrupt(signal);
      expect(readdirSync(cwd)).toEqual(["backup", "live.db"]);
    }
    await interrupt("SIGKILL");
    expect(readdirSync(cwd)).toContain("new.crisscross-unfinished");
    expect(crisscross(line, "", { cwd }).status).toBe(0);
    expect(readdirSync(cwd)).toEqual(["backup", "live.db", "new"]);
  });

test("a copy that cannot be made says why, and changes no file", () => {
  const cwd = folderWithGames();
  copyFileSync(`${cwd}/backup`, `${cwd}/newer`);
  sql(`${cwd}/newer`, "PRAGMA user_version = 99");
  const bytes = readFileSync(`${cwd}/backup`);
  const cuts = [1, 10, 200, 512, 4096, 5000];
  for (const cut of cuts) writeFileSync(`${cwd}/cut-${cut}`, bytes.subarray(0, -cut));
  for (const [name, right, wrong] of [
    ["bad-index", "b85a9", "b85a0"],
    ["bad-move", "c3-c4", "c3-z9"],
    ["lost-move", "c3-c4", "     "],
  ])
    writeFileSync(`${cwd}/${name}`, bytes.toString("latin1").replace(right, wrong), "latin1");
  writeFileSync(`${cwd}/backup.gz`, gzipSync(bytes));
  writeFileSync(`${cwd}/left.crisscross-unfinished`, bytes);
  sql(`${cwd}/other`, "CREATE TABLE recipes (name)");
  writeFileSync(`${cwd}/notes`, "These are somebody's notes.\n".repeat(40));
  writeFileSync(`${cwd}/empty`, "");
  symlinkSync("backup", `${cwd}/link`);
  const full = failingDisk();
  writeFileSync(full.DISK_FULL, "");
  const before = filesIn(cwd);
  for (const [line, cause, env] of [
    ["restore missing --data live.db", "the backup cannot be read (No such file"],
    ["restore . --data live.db", "the backup is not an ordinary file"],
    ["restore notes --data live.db", "the backup is not a database"],
    ["restore backup.gz --data live.db", "the backup is not a database"],
    ["restore other --data live.db", "the backup belongs to another program"],
    ["restore newer --data live.db", "the backup is from a newer Crisscross"],
    ["restore empty --data live.db", "the backup is empty"],
    ...cuts.map((cut) => [`restore cut-${cut} --data live.db`, "the backup is damaged"]),
    ["restore bad-index --data live.db", "the backup is damaged"],
    ["restore bad-move --data live.db", "968720d6ae018e1c9f5a34f5666148db"],
    ["restore lost-move --data live.db", "the backup is damaged, in game"],
    ["restore left.crisscross-unfinished --data left", "an unfinished copy"],
    ["restore backup --data other", "the data file belongs to another program"],
    ["backup backup --data bad-move", "the data file is damaged"],
    ["backup live.db --data backup", "a working database"],
    ["backup notes --data live.db", "not an earlier backup"],
    ["backup other --data live.db", "not an earlier backup"],
    ["restore backup --data notes", "disk is full", full],
    ["backup new --data backup", "disk is full", full],
    ["backup backup --data missing", "the data file cannot be read (No such file"],
    ["backup missing/new --data live.db", "the backup cannot be opened (No such file"],
    ["backup live.db --data live.db", "same file"],
    ["backup link --data live.db", "ordinary file"],
    ["backup . --data live.db", "ordinary file"],
    ["backup new", "no HOME", {}],
  ]) {
    const { status, stderr } = crisscross(line, "", { cwd, env });
    expect([status, stderr], line).toEqual([1, expect.stringContaining(cause)]);
  }
  expect(filesIn(cwd)).toEqual(before);
});
