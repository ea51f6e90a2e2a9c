// Clocks, abandoned games and phrases, through the live API.

import { expect } from "@playwright/test";
import { json } from "../support/program.js";
import { CROSSWAYS, create, follow, refusal, sql, startGame } from "./live-client.js";
import { DAY, test } from "./live-rig.js";

/** In whole minutes, which no slow machine changes. */
const minutes = ({ clock }) => [clock.red, clock.blue].map((ms) => Math.round(ms / 60_000));

test("a clock runs once both have moved, and nobody is charged for a restart", async ({
  server,
}) => {
  const clock = { seconds: 600, increment: 120, extra: { blue: 300 } };
  const { id, first, second, state } = await startGame(server, CROSSWAYS, { clock });
  const wait = (time) => server.clock.runTimers(server, 60 * time);
  await first.move(0, "c3-c4");
  await wait(20);
  expect(await second.move(1, "a1-b1")).toMatchObject({ running: true });
  await wait(4);
  expect(minutes(await state())).toEqual([6, 15]);
  expect(minutes(await first.move(2, "c2-c3"))).toEqual([8, 15]);

  await server.kill();
  await server.clock.runTimers(undefined, 3600);
  await server.restart();
  expect(minutes(await state())).toEqual([8, 15]);
  await wait(16);
  const ended = await (await follow(server, `/games/${id}/events`)).until(({ result }) => result);
  expect(ended).toMatchObject({ result: "red", running: false, clock: { blue: 0 } });
  expect(ended.record).toContain("resigned: blue\nforfeit: time\n");
  expect(await second.move(3, "b1-c1")).toEqual(refusal(409, "over"));

  await first.offer("rematch");
  const { next } = await second.offer("rematch");
  const rematch = await (await follow(server, `/games/${next}/events`)).next();
  expect(rematch).toMatchObject({ running: false, clock: { red: 600_000, blue: 900_000 } });
});

test("a clock that makes no sense is refused by its field", async ({ server }) => {
  expect((await create(server)).clock).toBeNull();
  for (const [clock, cause] of [
    [300, '"clock" must be an object'],
    [{ increment: 2 }, 'needs "seconds"'],
    [{ seconds: 0 }, "from 1 to 604800"],
    [{ seconds: 9, increment: -1 }, '"increment"'],
    [{ seconds: 9, extra: { green: 5 } }, '"red" or "blue"'],
    [{ seconds: 9, extra: 5 }, '"red" or "blue"'],
  ])
    expect(await create(server, { clock })).toEqual(refusal(400, cause));
});

test("the one who waits can end a game that the other has left for three days", async ({
  server,
}) => {
  const { first, second, state } = await startGame(server);
  await first.move(0, "c3-c4");
  server.clock.pass(2.9 * DAY);
  expect(await first.post("abandon")).toEqual(refusal(409, "3 days"));
  server.clock.pass(0.2 * DAY);
  expect((await state()).abandoned).toBe(true);
  expect((await second.post("abandon")).status).toBe(409);
  const ended = await first.post("abandon");
  expect(ended).toMatchObject({
    result: "red",
    record: expect.stringContaining("forfeit: absence"),
  });
  expect(await first.post("abandon")).toEqual(ended);
});

test("only fixed phrases can be said, and a retry is said once", async ({ server }) => {
  const { first } = await startGame(server);
  expect(await first.post("say", { phrase: "You smell" })).toEqual(refusal(422, "Good game"));
  const { said } = await first.post("say", { phrase: "good LUCK" });
  expect(said).toMatchObject({ side: "red", phrase: "Good luck" });
  expect((await first.post("say", { phrase: "Good luck" })).said).toEqual(said);
});

test("the rematch of an even start is even for the other starter", async ({ server }) => {
  const { first, second } = await startGame(server, "game: gomoku\nsetup-white: c3\n");
  await first.post("resign");
  await first.offer("rematch");
  const { next } = await second.offer("rematch");
  const { record } = await (await follow(server, `/games/${next}/events`)).next();
  expect(record).toContain("setup-black: c3\nfirst: white\n");
});

test("a game whose row lacks its packed moves, as an older one does, plays on", async ({
  server,
}) => {
  const { first, second } = await startGame(server, "game: tic-tac-toe\n\na1 b1 a2");
  sql(server.data, "UPDATE games SET moves = x''");
  expect(await first.move(3, "a1")).toEqual(refusal(422, "taken"));
  await first.move(3, "b2");
  const { record, result } = await second.move(4, "c3");
  expect([result, json("analyze - --json", record).moves.length]).toEqual([null, 4]);
  expect(record).toMatch(/\n\na1 b1\na2 b2\nc3\n$/);
});
