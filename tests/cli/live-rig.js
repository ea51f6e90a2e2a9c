// A server's surroundings, as a test sets them up: its clock, its disk and its database.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { program, root, serve, shell, temporaryFolder } from "../support/program.js";
import { ask, sql } from "./live-client.js";

export const DAY = 86_400;

/** Beside a site of one line, it has nothing to compress, and so starts at once. */
export function quickProgram() {
  const folder = temporaryFolder();
  mkdirSync(`${folder}/web`);
  writeFileSync(`${folder}/web/index.html`, "Crisscross");
  copyFileSync(program, `${folder}/crisscross`);
  return `${folder}/crisscross`;
}

const libraries = {};

function preloadable(name) {
  if (!libraries[name]) {
    libraries[name] = `${temporaryFolder()}/${name}.so`;
    const source = `${root}tests/cli/${name}.c`;
    const made = shell(`cc -D_GNU_SOURCE -shared -fPIC -o '${libraries[name]}' '${source}'`);
    expect(made.status, made.stderr).toBe(0);
  }
  return libraries[name];
}

/** An environment, in which the disk fails while DISK_FULL or DISK_BROKEN exists. */
export function failingDisk() {
  const folder = temporaryFolder();
  return {
    LD_PRELOAD: preloadable("failing_disk"),
    DISK_FULL: `${folder}/full`,
    DISK_BROKEN: `${folder}/broken`,
  };
}

/** The clock of a server that is started with `env`. All of its amounts are seconds. */
export function falseClock() {
  const file = `${temporaryFolder()}/clock`;
  const ahead = { date: 0, sinceBoot: 0, timers: 0 };
  function add(seconds, ...clocks) {
    for (const clock of clocks) ahead[clock] += seconds;
    writeFileSync(`${file}.new`, Object.values(ahead).join(" "));
    renameSync(`${file}.new`, file);
  }
  add(0);
  return {
    env: { LD_PRELOAD: preloadable("false_clock"), FALSE_CLOCK: file },
    shiftDate: (seconds) => add(seconds, "date"),
    /** As when a laptop sleeps: time passes, and no connection times out. */
    pass: (seconds) => add(seconds, "date", "sinceBoot"),
    /** Returns once the server, if one is running, has run the timers that this brings due. */
    async runTimers(server, seconds) {
      add(seconds, "timers");
      if (!server) return;
      for (const _ of ["wake it", "see it finish"]) await ask(server, "", { agent: false });
    },
  };
}

/** Adds copies of a stopped server's first game, until it holds `count`. */
export function fillWithGames(data, count) {
  const columns = sql(
    data,
    "SELECT group_concat(name) FROM pragma_table_info('games') WHERE cid > 0",
  );
  sql(
    data,
    `INSERT INTO games SELECT printf('%032d', value), ${columns}
     FROM (SELECT * FROM games LIMIT 1), generate_series((SELECT count(*) + 1 FROM games), ${count})`,
  );
}

/** Another program begins a transaction. Gives a function that ends it. */
export async function holdDatabase(data, begin) {
  const holder = spawn("sqlite3", ["-bail", data], { stdio: ["pipe", "pipe", "inherit"] });
  holder.stdin.write(`.timeout 5000\n${begin}; SELECT count(*) FROM games;\n`);
  await once(holder.stdout, "data");
  return () => Promise.all([once(holder, "exit"), holder.stdin.end()]);
}

/** Each test has a `server` of its own, with a false `clock`. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  server: async ({}, use) => {
    const clock = falseClock();
    const server = await serve(quickProgram(), { env: clock.env });
    await use(Object.assign(server, { clock }));
    await server.kill();
  },
});
