import { expect, test } from "@playwright/test";
import { crisscross, json, program } from "../support/program.js";

for (const [line, figure, least, most] of [
  ["crossways medium medium", "first_wins", 57, 63],
  ["crossways hard hard", "first_wins", 57, 63],
  ["crossways expert hard", "a_wins", 85, 100],
  ["crossways perfect hard --starter b", "a_wins", 95, 100],
  ["crossways perfect expert --starter a", "a_wins", 100, 100],
  ["crossed-corners medium medium", "draws", 50, 56],
  ["crossed-corners medium medium --board x..o/..../..../o..x", "draws", 70, 76],
  ["crossed-corners hard medium", "a_wins", 50, 54],
  ["crossed-corners hard medium", "b_wins", 0, 0],
])
  test(`${line}: ${figure} from ${least}% to ${most}%`, () => {
    const percent = json(`match ${line} --games 10000 --json`)[figure] / 100;
    expect(percent).toBeGreaterThanOrEqual(least);
    expect(percent).toBeLessThanOrEqual(most);
  });

test("the result depends on the seed and not on the jobs", () => {
  for (const line of ["crossways expert perfect", "four-patch hard medium"]) {
    const result = (more) => json(`match ${line} --games 300 --json ${more}`);
    expect(result("--seed 5 --jobs 7")).toEqual(result("--seed 5 --jobs 1"));
  }
  const easy = (seed) => json(`match crossways easy easy --json --seed ${seed}`);
  expect(easy(1)).not.toEqual(easy(2));
});

test("intervals are Wilson's", () => {
  const { intervals } = json("match crossways perfect easy --starter a --games 10 --json");
  expect(intervals.a_wins[0]).toBeCloseTo(0.7225, 4);
  expect(intervals.b_wins[0]).toBe(0);
  expect(intervals.b_wins[1]).toBeCloseTo(0.2775, 4);
});

test("our own engine through gtp: plays the same games as its level", () => {
  const engine = `gtp:'${program}' engine --level hard`;
  for (const board of [
    ["crossways", "--size=7"],
    ["tic-tac-toe", "--board=x.../..../.o..", "--patch"],
  ]) {
    const result = (a, b) => json(["match", ...board, a, b, "--games=40", "--json"]);
    expect(result(engine, "medium")).toEqual(result("hard", "medium"));
    expect(result(engine, engine)).toEqual(result("hard", "hard"));
  }
});

for (const [fault, onGenmove, report, ...options] of [
  ["an illegal move", "printf '= a1-a2\\n\\n'", /played the illegal move "a1-a2".*goal edge/],
  ["a crash", "kill -SEGV $$", /crashed with signal 11/],
  ["an exit", "exit 3", /exited with status 3/],
  ["a stall", "sleep 600", /stalled: .* within 1 second/, "--timeout=1"],
  ["a refusal", "printf '? no\\n\\n'", /refused "genmove blue"/],
  ["chatter", "yes thinking", /"thinking", which is not GTP/],
  ["a flood", "printf '= '; cat /dev/zero | tr '\\0' x", /more than 4 KiB/],
])
  test(`${fault} is reported with the game so far`, () => {
    const engine = `gtp:while read c r; do if [ $c = genmove ]; then ${onGenmove}; else printf '=\\r\\n\\r\\n'; fi; done`;
    const { status, stdout, stderr } = crisscross([
      "match",
      "crossways",
      "easy",
      engine,
      ...options,
    ]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(report);
    expect(stderr).toMatch(
      /Game 1 stopped.*\nThe game so far:\nformat: 1\n[\s\S]*\n\n[a-e]\d-[a-e]\d\n$/,
    );
  });

/** An engine that answers `genmove`, and the commands that begin `set_`, as it is told. */
const scripted = (genmove, set = "=") =>
  `gtp:while read c r; do case $c in genmove) printf '${genmove}';; set_*) printf '${set}';; *) printf =;; esac; printf '\\n\\n'; done`;

for (const answer of ["= resign", "= RESIGN", "=\\tResign ", "\\001= re\\000sign\\177"])
  test(`${answer} loses the game, and the match goes on`, () => {
    const result = (a, b) => json(["match", "crossways", a, b, "--games=5", "--json"]);
    expect(result("easy", scripted(answer))).toMatchObject({ games: 5, a_wins: 5, first_wins: 3 });
    expect(result(scripted(answer), "easy")).toMatchObject({ games: 5, b_wins: 5, first_wins: 2 });
  });

test("an unknown command may be refused in any letter case, but not for another reason", () => {
  const status = (refusal) =>
    crisscross(["match", "crossways", "easy", scripted("= resign", refusal), "--games=2"]).status;
  expect(["? Unknown Command", "? UNKNOWN COMMAND: set", "? no"].map(status)).toEqual([0, 0, 1]);
});
