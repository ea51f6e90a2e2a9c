// Runs the built program.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const program = `${root}build/crisscross`;
export const site = `${root}build/web`;

const OPTIONS = { encoding: "utf8", maxBuffer: 2 ** 28, timeout: 600_000 };
const folders = [];

/** `line` is split at spaces unless it is already a list. */
export function crisscross(line, input = "", options = {}) {
  const words = Array.isArray(line) ? line : line.split(" ").filter(Boolean);
  return spawnSync(program, words, { ...OPTIONS, input, ...options });
}

export function json(line, input = "") {
  const { status, stdout, stderr } = crisscross(line, input);
  if (status !== 0) throw new Error(`crisscross ${line} failed: ${stderr}`);
  return JSON.parse(stdout);
}

/** A shell script, in which $C is the program. */
export function shell(script, options = {}) {
  const env = { ...process.env, C: program, ...options.env };
  return spawnSync("bash", ["-ec", script], { ...OPTIONS, ...options, env });
}

export function fixture(name) {
  return readFileSync(`${root}tests/fixtures/${name}`, "utf8");
}

/** A folder that any user may write in. It is removed when this process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(`${tmpdir()}/crisscross-`);
  chmodSync(folder, 0o777);
  if (folders.push(folder) === 1)
    process.on("exit", () => {
      for (const path of folders) rmSync(path, { recursive: true, force: true });
    });
  return folder;
}

/**
 * Starts `serve`, by default on a free port with a database of its own. `data: null` leaves --data
 * out, `args` are further arguments, and the other options are spawn's.
 */
export async function serve(command = program, options = {}) {
  const { data = `${temporaryFolder()}/live.db`, port = 0, host, args = [], ...rest } = options;
  const words = [...(data ? ["--data", data] : []), ...(host ? ["--host", host] : []), ...args];
  const server = {
    data,
    port,
    stop: () => server.child.kill(),
    /** Returns once it has gone. */
    async kill(signal = "SIGKILL") {
      const { child } = server;
      if (child.exitCode === null && child.signalCode === null && child.kill(signal))
        await once(child, "exit");
    },
    /** Starts it again with the same port and database, killing it first if it still runs. */
    async restart() {
      await server.kill();
      await start();
    },
  };
  async function start() {
    const [file, ...before] = [command].flat();
    server.child = spawn(file, [...before, "serve", "--port", String(server.port), ...words], {
      stdio: ["ignore", "pipe", "inherit"],
      ...rest,
    });
    const line = await new Promise((resolve, reject) => {
      server.child.on("error", reject);
      server.child.stdout.once("data", resolve);
      server.child.stdout.once("end", () => reject(new Error("The server did not start.")));
    });
    server.url = String(line).trim();
    server.port = Number(new URL(server.url).port);
  }
  await start();
  return server;
}
