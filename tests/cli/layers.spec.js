import { expect, test } from "@playwright/test";
import { root, shell } from "../support/program.js";

function lines(script) {
  return shell(`${script} || true`, { cwd: root }).stdout.split("\n").filter(Boolean);
}

test("dependencies point one way", () => {
  const includes = lines(`grep -rEo '#include "[a-z]+/' src apps`);
  expect(includes.length).toBeGreaterThan(100);
  const wrong = includes.filter((line) => {
    const [, top, folder, used] = /^(src|apps)\/([a-z]+).*"([a-z]+)\/$/.exec(line);
    const allowed = top === "apps" || folder === "api" ? ["play", "lab"] : [folder];
    return ![...allowed, "core"].includes(used);
  });
  expect(wrong).toEqual([]);
});

test("the page's code names no game", () => {
  expect(
    lines(
      `grep -rniE 'crossways|crossed.corners|\\b(red|blue)\\b' web/src | grep -vE ':[0-9]+: *(//|/?\\*)'`,
    ),
  ).toEqual([]);
});

test("the library has no mutable globals and does no I/O", () => {
  expect(
    lines(
      "objdump -t build/libcrisscross.a | grep -E ' O \\.(bss|data|data\\.rel|data\\.rel\\.local)\\s'",
    ),
  ).toEqual([]);
  const calls = lines("nm -u build/libcrisscross.a | awk 'NF == 2 { print $2 }'");
  expect(calls).toContain("calloc");
  expect(
    calls.filter(
      (name) => !/^(_|mem|str|v?snprintf$|calloc$|realloc$|free$|qsort$|sqrt$|lround$)/.test(name),
    ),
  ).toEqual([]);
});
