import { expect, test } from "@playwright/test";
import { root, shell } from "../support/program.js";

// 64 MiB of address space and 10 seconds of processor time.
const CAPS = "ulimit -v 65536 -t 10;";
const HUGE_LINE = "head -c 200000000 /dev/zero | tr '\\0' a";

test("an endless record is refused under a cap on memory and time", () => {
  for (const command of [
    "yes '# c' | $C analyze -",
    "$C review /dev/zero",
    "$C play --load /dev/zero",
  ]) {
    const { status, stderr } = shell(`${CAPS} ${command}`);
    expect(status).toBe(1);
    expect(stderr).toContain("the limit is 1 MiB");
  }
});

test("a huge line is refused and the next one is read", () => {
  const played = shell(`${CAPS} (${HUGE_LINE}; echo; echo s) | $C play crossways --plain`);
  expect(played.stdout).toMatch(/the limit is 4 KiB\.\nYour turn, Red/);
  const engine = shell(`${CAPS} (printf '7 '; ${HUGE_LINE}; printf '\\nname\\n') | $C engine`);
  expect(engine.stdout).toBe("?7 line too long: the limit is 4 KiB\n\n= Crisscross\n\n");
});

test("a long match fits where a short one does", () => {
  expect(shell(`${CAPS} $C match tic-tac-toe easy easy --games 1000000 --jobs 1`).status).toBe(0);
});

test("a survey without the memory for it says so", () => {
  const { status, stderr } = shell("ulimit -v 40000; $C survey");
  expect(status).toBe(1);
  expect(stderr).toContain("Out of memory");
});

for (const [command, input] of [
  ["analyze - --json", "game: crossways\nevent: club\nc3-c4"],
  ["review -", "game: tic-tac-toe\nb2 b1 a1"],
  ["match crossways expert hard --games 4 --jobs 2", ""],
  ["survey tic-tac-toe --pieces 1 --jobs 2", ""],
  ["engine", "set_level expert\ngenmove red\nshowboard\nanalyze blue\n"],
  ["play tic-tac-toe --seed 1", "a1\nhint\nreview\n"],
])
  test(`any failed allocation gives the right result or says why: ${command}`, () => {
    const shim = test.info().outputPath("failing.so");
    shell(`cc -shared -fPIC -o '${shim}' '${root}tests/cli/failing_allocator.c'`);
    const run = (nth) =>
      shell(`FAIL_AT=${nth} LD_PRELOAD='${shim}' $C ${command}`, { input, env: { LC_ALL: "C" } });
    const whole = run(0).stdout;
    let reported = 0;
    for (let nth = 1, result = run(nth); result.stderr.includes("(failed)"); result = run(++nth)) {
      expect([0, 1]).toContain(result.status);
      if (result.status === 0 && result.stdout === whole) continue;
      expect(result.stdout + result.stderr).toContain("Out of memory");
      reported++;
    }
    expect(reported).toBeGreaterThan(2);
  });
