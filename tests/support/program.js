// Runs the built program.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const program = `${root}build/crisscross`;
export const site = `${root}build/web`;

const OPTIONS = { encoding: "utf8", maxBuffer: 2 ** 28, timeout: 600_000 };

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

/** Starts `serve` on a free port. */
export async function serve(command = program, options = {}) {
  const child = spawn(command, ["serve", "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), child, stop: () => child.kill() };
}
