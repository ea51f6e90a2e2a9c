// Players put back what a restored database has lost, and nothing else.

import { expect, test } from "@playwright/test";
import { crisscross, json, serve } from "../support/program.js";
import { ask, create, follow, newKey, refusal, seat, startGame } from "./live-client.js";
import { quickProgram } from "./live-rig.js";

let server;
test.beforeEach(async () => {
  server = await serve(quickProgram());
});
test.afterEach(() => server.stop());

/** Takes a backup, and gives a function that puts the server back to it. */
function backUp() {
  const backup = `${server.data}.${newKey()}`;
  const run = (command) => crisscross([command, backup, "--data", server.data]).status;
  expect(run("backup")).toBe(0);
  return async () => {
    await server.kill("SIGTERM");
    expect(run("restore")).toBe(0);
    await server.restart();
  };
}

test("lost moves come back once, and revisions keep rising", async () => {
  const { id, first: red, second: blue, state } = await startGame(server);
  await red.move(0, "c3-c4");
  await red.offer("take-back");
  const goBack = backUp();
  const earlier = await blue.move(1, "a1-b1");
  const heard = await red.move(2, "c2-c3");
  await goBack();
  const stream = await follow(server, `/games/${id}/events`);
  expect(await stream.next()).toMatchObject({ ply: 1, revision: 4 });

  const lost = refusal(409, "must be restored first");
  expect(await red.post("resign", { revision: 6 })).toEqual(lost);
  expect(await red.offer("take-back", 5)).toEqual(lost);
  expect(await blue.answer("take-back", true, 5)).toEqual(lost);

  const restored = { ...heard, revision: 7 };
  const record = `red: Ann\nevent: Club night\n${heard.record.replace("format: 1\n", "")}`;
  expect(await red.post("restore", { ...heard, record })).toEqual(restored);
  expect(await red.post("restore", heard)).toEqual(restored);
  expect(await blue.post("restore", earlier)).toEqual({ ...restored, side: "blue" });
  expect(await stream.next()).toMatchObject({ ply: 3, revision: 7 });
  await blue.post("resign", { revision: 1 });
  expect(await stream.next()).toMatchObject({ result: "red", revision: 8 });
  expect((await state()).result).toBe("red");
});

test("the further record wins: a result, then take-backs, then moves", async () => {
  const { first: red, second: blue } = await startGame(server);
  const goBack = backUp();
  const short = await red.move(0, "c3-c4");
  const long = await blue.move(1, "a1-b1");
  await red.offer("take-back");
  const takenBack = await blue.answer("take-back", true);
  await goBack();
  const resigned = await red.post("resign");
  await goBack();
  await red.move(0, "b3-b4");
  const otherResult = await blue.post("resign");
  await goBack();

  const order = [short, long, takenBack, resigned];
  for (const [at, { record, taken_back, result }] of order.entries())
    for (const heard of order.slice(0, at + 1).reverse())
      expect(await red.post("restore", heard)).toMatchObject({ record, taken_back, result });
  expect(await blue.post("restore", otherResult)).toMatchObject({
    record: resigned.record,
    score: { red: 0, blue: 1 },
  });
});

test("a receipt holds only for its own game, record and take-backs", async () => {
  const { first: red, second: blue, state } = await startGame(server);
  await red.post("resign");
  await red.offer("rematch");
  const { next } = await blue.offer("rematch");
  const [again, goBack] = [seat(server, next, blue.key), backUp()];
  const heard = await again.move(0, "a1-b1");
  await goBack();
  const before = await again.post("join");
  for (const forged of [
    { ...heard, record: heard.record.replace("a1-b1", "a2-b2") },
    { ...heard, record: heard.record.replace("\n\n", "\nresigned: red\n\n") },
    { ...heard, taken_back: 1 },
    { ...heard, receipt: "" },
    { ...heard, receipt: null },
    await state(),
  ])
    expect(await again.post("restore", { ...forged, revision: 1 })).toEqual(before);
  expect(await again.post("restore", { ...heard, record: "game: chess" })).toEqual(
    refusal(422, "chess"),
  );
  expect(await again.post("restore", {})).toEqual(refusal(400, '"revision"'));
  for (const field of ["revision", "taken_back"])
    expect(await again.post("restore", { ...heard, [field]: 1_000_001 })).toEqual(
      refusal(400, `"${field}" cannot be above`),
    );
  expect((await again.post("restore", heard)).ply).toBe(1);
});

test("a higher revision alone ends an offer or a decline", async () => {
  const { first: red, second: blue } = await startGame(server);
  await red.move(0, "c3-c4");
  const { revision, offer } = await red.offer("take-back");
  expect(await blue.post("restore", { revision })).toMatchObject({ revision, offer });
  expect(await blue.post("restore", { revision: 9 })).toMatchObject({ revision: 10, offer: null });
  await red.offer("take-back");
  await blue.answer("take-back", false);
  for (const sent of [1_000_000, 1_000_001])
    expect(await red.post("restore", { revision: sent })).toMatchObject({
      revision: 1_000_001,
      declined: null,
      ply: 1,
    });
});

test("a player who joined after the backup takes the seat again, in every game", async () => {
  const games = crisscross("play --plain").stdout.match(/(?<=^\d+\. )[a-z-]+/gm);
  expect(games.length).toBeGreaterThan(3);
  const tables = [];
  for (const game of games) {
    const key = newKey();
    tables.push({ key, made: await create(server, { record: `game: ${game}` }, key) });
  }
  const goBack = backUp();
  for (const table of tables) {
    const { id, invite, record } = table.made;
    table.guest = seat(server, id);
    await table.guest.post("join", { invite, name: "Bo" });
    await seat(server, id, table.key).move(0, json("analyze - --json", record).moves[0].move);
    table.heard = await table.guest.post("join");
  }
  await goBack();
  for (const { guest, heard } of tables) {
    const { id, side } = heard;
    const noSeat = refusal(403, "no seat");
    expect(await seat(server, id).post("restore", heard)).toEqual(noSeat);
    expect(await guest.post("restore", { revision: 3 })).toEqual(noSeat);
    expect(await ask(server, `/games/${id}`)).toMatchObject({ ply: 0, revision: 1 });
    const stream = await follow(server, `/games/${id}/events`, { key: guest.key });
    await stream.next();
    expect(await guest.post("restore", { ...heard, name: "Bo" })).toEqual({
      ...heard,
      revision: 4,
      present: { ...heard.present, [side]: true },
    });
    expect(await stream.next()).toMatchObject({ ply: 1, present: { [side]: true } });
  }
});

test("a body may have 128 KiB, which holds the largest network with its moves", async () => {
  const { first } = await startGame(server);
  const padded = (bytes) => first.post("restore", '{"revision":9}'.padEnd(bytes));
  expect((await padded(2 ** 17)).revision).toBe(10);
  expect(await padded(2 ** 17 + 1)).toEqual(refusal(413, "128 KiB"));
});
