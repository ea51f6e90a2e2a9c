// crisscross backup and crisscross restore.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { crisscross, fixture, program, serve, temporaryFolder } from "../support/program.js";
import { ask, BIG_BOARD, create, longGame, sql, startGame } from "./live-client.js";
import { failingDisk, fillWithGames, quickProgram } from "./live-rig.js";

const run = promisify(execFile);
const modeOf = (file) => statSync(file).mode & 0o777;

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
  writeFileSync(backup, "Yesterday's backup", { mode: 0o644 });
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
  test.skip(process.getuid() !== 0, "It needs a second user.");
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
    expect(readdirSync(folder)).toEqual(["live.db"]);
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

test("a copy that cannot be made says why, and changes no file", () => {
  const cwd = temporaryFolder();
  sql(`${cwd}/live.db`, fixture("live-1/database.sql"));
  for (const name of ["newer", "backup", "damaged"])
    copyFileSync(`${cwd}/live.db`, `${cwd}/${name}`);
  sql(`${cwd}/newer`, "PRAGMA user_version = 99");
  const bytes = readFileSync(`${cwd}/live.db`);
  writeFileSync(`${cwd}/cut`, bytes.subarray(0, 5000));
  // Its index no longer matches its table.
  writeFileSync(`${cwd}/damaged`, bytes.toString("latin1").replace("b85a9", "b85a0"), "latin1");
  sql(`${cwd}/other`, "CREATE TABLE recipes (name)");
  writeFileSync(`${cwd}/notes`, "These are somebody's notes.\n".repeat(40));
  writeFileSync(`${cwd}/empty`, "");
  symlinkSync("backup", `${cwd}/link`);
  const full = failingDisk();
  writeFileSync(full.DISK_FULL, "");
  const files = () => readdirSync(cwd).map((name) => [name, readFileSync(`${cwd}/${name}`, "hex")]);
  const before = files();
  for (const [line, cause, env] of [
    ["restore missing --data live.db", "No such file"],
    ["restore notes --data live.db", "not a database"],
    ["restore other --data live.db", "another program"],
    ["restore newer --data live.db", "newer Crisscross"],
    ["restore empty --data live.db", "is empty"],
    ["restore cut --data live.db", "malformed"],
    ["restore damaged --data live.db", "is damaged"],
    ["restore backup --data live.db", "disk is full", full],
    ["backup new --data live.db", "disk is full", full],
    ["backup backup --data missing", "No such file"],
    ["backup missing/new --data live.db", "No such file"],
    ["backup live.db --data live.db", "same file"],
    ["backup link --data live.db", "ordinary file"],
    ["backup . --data live.db", "ordinary file"],
    ["backup new", "no HOME", {}],
  ]) {
    const { status, stderr } = crisscross(line, "", { cwd, env });
    expect([status, stderr], line).toEqual([1, expect.stringContaining(cause)]);
  }
  expect(files()).toEqual(before);
});
