// The program that makes Four-in-a-Row's book, on a small board.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { root, temporaryFolder } from "../support/program.js";

test("a book that is stopped and resumed is the same as one made in one go", async () => {
  const cwd = temporaryFolder();
  const book = `${root}build/tools/book`;
  const board = ["4", "4", "20"];
  const make = (name) => spawnSync(book, [name, `${name}.notes`, ...board], { cwd });
  expect(make("whole").status).toBe(0);

  const stopped = spawn(book, ["resumed", "resumed.notes", ...board], { cwd });
  stopped.stderr.on("data", (progress) => {
    if (String(progress).includes("of 10 discs")) stopped.kill("SIGKILL");
  });
  await once(stopped, "exit");
  expect(readFileSync(`${cwd}/resumed.notes`).some(Boolean)).toBe(true);
  expect(make("resumed").status).toBe(0);
  expect(readFileSync(`${cwd}/whole`).length).toBeGreaterThan(100);
  expect(readFileSync(`${cwd}/resumed`)).toEqual(readFileSync(`${cwd}/whole`));
});
