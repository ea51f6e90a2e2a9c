// No engine outlives its match.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { program, shell } from "../support/program.js";

// It ignores signals, quit and the end of its input. It has a child in its process group, and an
// orphan in another session. All three give up after a minute, in case a test fails.
const STUBBORN = `
trap '' INT TERM HUP PIPE
sleep 60 & child=$!
orphan=$(setsid sleep 60 >/dev/null & echo $!)
echo $$ $child $orphan >>pids
while read command rest; do
  if [ $command = genmove ]; then eval "$ON_GENMOVE"; else printf '=\\n\\n'; fi
done
exec sleep 60`;
const RESIGN = "printf '= resign\\n\\n'";
const THINK = "exec sleep 60";

function startMatch(onGenmove, launcher = []) {
  const cwd = test.info().outputPath("work");
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/engine.sh`, STUBBORN);
  writeFileSync(`${cwd}/pids`, "");
  const [command, ...words] = [...launcher, program, "match", "crossways", "easy"];
  const match = spawn(command, [...words, "gtp:sh engine.sh", "--games=4", "--jobs=2"], {
    cwd,
    env: { ...process.env, ON_GENMOVE: onGenmove },
    stdio: "ignore",
    detached: true,
  });
  const pids = () => readFileSync(`${cwd}/pids`, "utf8").match(/\d+/g) ?? [];
  return {
    match,
    pids,
    ended: once(match, "exit"),
    bothStarted: () => expect.poll(() => pids().length).toBe(6),
    survivors: () => pids().filter((pid) => existsSync(`/proc/${pid}`)),
  };
}

for (const [ending, onGenmove, status] of [
  ["finishes", RESIGN, 0],
  ["is refused", "printf '? no\\n\\n'", 1],
])
  test(`nothing is left when a match ${ending}`, async () => {
    const { pids, ended, survivors } = startMatch(onGenmove);
    expect(await ended).toEqual([status, null]);
    expect(pids().length).toBeGreaterThan(2);
    expect(survivors()).toEqual([]);
  });

for (const [target, sign] of [
  ["the match", 1],
  ["its whole job", -1],
])
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
    test(`nothing is left after ${signal} to ${target}`, async () => {
      const { match, bothStarted, ended, survivors } = startMatch(THINK);
      await bothStarted();
      process.kill(sign * match.pid, signal);
      expect(await ended).toEqual([null, signal]);
      // A match that is killed outright cannot wait for its engines to go.
      if (signal === "SIGKILL") await expect.poll(survivors).toEqual([]);
      expect(survivors()).toEqual([]);
    });

test("under nohup a hangup does not end the match", async () => {
  const waitForGo = `until [ -e go ]; do sleep 0.05; done; ${RESIGN}`;
  const { match, bothStarted, ended } = startMatch(waitForGo, ["nohup"]);
  await bothStarted();
  match.kill("SIGHUP");
  writeFileSync(test.info().outputPath("work/go"), "");
  expect(await ended).toEqual([0, null]);
});

test("a child that the match inherited is left alone", () => {
  // The child waits for the match, which takes over the shell's process, to end.
  const { stdout } = shell(`(tail -s 0.05 --pid $$ -f /dev/null; echo alive) &
    exec $C match crossways easy "gtp:$C engine" --games 2`);
  expect(stdout).toMatch(/Mean length.*\nalive\n$/);
});
