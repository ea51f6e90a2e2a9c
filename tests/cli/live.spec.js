// The live API, as docs/live-api.md describes it.

import { expect, test } from "@playwright/test";
import { crisscross, json, serve } from "../support/program.js";
import {
  ask,
  CROSSWAYS,
  create,
  follow,
  newKey,
  refusal,
  seat,
  send,
  startGame,
} from "./live-client.js";
import { falseClock } from "./live-rig.js";

const TOKEN = expect.stringMatching(/^[0-9a-f]{32}$/);

let server;
test.beforeEach(async () => {
  server = await serve();
});
test.afterEach(() => server.stop());

test("a game is made, joined and played to its end", async () => {
  expect(await ask(server, "")).toEqual({ status: 200, live: true, address: null });
  const key = newKey();
  const record = "game: tic-tac-toe\nx: Not kept\nevent: Nor this\n\nb2";
  const made = await create(server, { record, side: "o", name: " Zoë " }, key);
  expect(made).toEqual({
    status: 201,
    id: TOKEN,
    invite: TOKEN,
    side: "o",
    record: expect.stringMatching(/^format: 1\ngame: tic-tac-toe\n[^N]*first: x\n\nb2\n$/),
    ply: 1,
    to_move: "o",
    result: null,
    names: { x: "", o: "Zoë" },
    revision: 1,
    taken_back: 0,
    seated: { x: false, o: true },
    present: { x: false, o: false },
    offer: null,
    declined: null,
    score: { x: 0, o: 0, draw: 0 },
    next: null,
    clock: null,
    running: false,
    abandoned: false,
    said: null,
    in_room: false,
    players: TOKEN,
    receipt: TOKEN,
  });
  const [o, x] = [seat(server, made.id, key), seat(server, made.id)];
  expect(await o.move(1, "A2")).toMatchObject({ status: 200, ply: 2, to_move: "x" });
  expect(await x.post("join", { invite: made.invite })).toMatchObject({ side: "x", revision: 3 });
  await x.move(2, "a1");
  await o.move(3, "b1");
  const end = await x.move(4, "c3");
  expect(end).toMatchObject({ result: "x", to_move: null, score: { x: 1, o: 0, draw: 0 } });
  expect(await o.move(5, "c1")).toEqual(refusal(409, "over"));
  expect(await o.post("resign")).toEqual(refusal(409, "over"));
  expect({ ...(await ask(server, `/games/${made.id}`)), side: "x" }).toEqual(end);
});

test("every game can be played, from any board", async () => {
  const games = crisscross("play --plain").stdout.match(/(?<=^\d+\. )[a-z-]+/gm);
  expect(games.length).toBeGreaterThan(3);
  const boards = [
    "game: crossways\nsize: 25\nfirst: blue",
    "game: crossways\nsetup-red: c3-c4",
    "game: crossed-corners\nboard: x..o/..../..../o..x",
  ];
  for (const record of [...games.map((game) => `game: ${game}`), ...boards]) {
    const { first, state } = await startGame(server, record);
    const [{ move }] = json("analyze - --json", (await state()).record).moves;
    const after = await first.move(0, move);
    expect(after, record).toMatchObject({ status: 200, ply: 1 });
    expect(after.record.endsWith(`\n${move}\n`), record).toBe(true);
  }
});

test("every POST can be sent again", async () => {
  const key = newKey();
  const made = await create(server, { side: "red" }, key);
  expect(await create(server, { side: "red" }, key)).toEqual(made);
  expect(await create(server, { side: "blue" }, key)).toEqual(refusal(409, "another game"));
  const [red, blue] = [seat(server, made.id, key), seat(server, made.id)];
  const requests = [
    () => blue.post("join", { invite: made.invite }),
    () => red.move(0, "c3-c4"),
    () => blue.move(1, "a1-b1"),
    () => blue.offer("take-back", 4),
    () => red.answer("take-back", false, 5),
    () => red.post("resign"),
    () => red.offer("rematch", 7),
    () => blue.answer("rematch", true, 8),
  ];
  for (const [done, request] of requests.entries()) {
    const [one, atOnce] = await Promise.all([request(), request()]);
    expect(one).toMatchObject({ status: 200, revision: done + 2 });
    expect(atOnce).toEqual(one);
    for (const earlier of requests.slice(Math.max(0, done - 1), done + 1))
      expect(await earlier()).toMatchObject({ status: 200, revision: done + 2 });
  }
  expect(await red.move(0, "c4 to c3")).toMatchObject({ status: 200, ply: 2 });
  expect(await create(server, { side: "red" }, key)).toMatchObject({
    ...made,
    ...(await red.post("join")),
    status: 201,
  });
});

test("only a seat's key acts for it, and only the invitation gives a seat", async () => {
  const { id, invite, first, second, state } = await startGame(server);
  const other = await startGame(server);
  const before = await state();
  const body = { ply: 0, move: "c3-c4", kind: "take-back", accept: true, revision: 2 };
  for (const route of "join moves resign offers answers withdraw restore passes".split(" ")) {
    const path = `/games/${id}/${route}`;
    expect(await ask(server, path, { body })).toEqual(refusal(401, "needs a key"));
    for (const key of [newKey(), id, invite, other.first.key, first.key.toUpperCase()])
      expect(await ask(server, path, { body, key })).toEqual(refusal(403, "no seat"));
    expect(await seat(server, newKey(), first.key).post(route, body)).toEqual(
      refusal(404, "no such game"),
    );
  }
  for (const wrong of [other.invite, id, ""])
    expect(await seat(server, id).post("join", { invite: wrong })).toEqual(
      refusal(403, "invitation"),
    );
  expect(await seat(server, id).post("join", { invite })).toEqual(refusal(409, "already taken"));
  expect(await first.post("join", { invite, name: "Other" })).toMatchObject({ side: "red" });
  expect(await second.move(0, "a1-b1")).toEqual(refusal(409, "Red's turn"));
  expect(await state()).toEqual(before);
});

test("of many who race for a seat or a move, one wins", async () => {
  const key = newKey();
  const { id, invite } = await create(server, {}, key);
  const statuses = async (replies) => (await Promise.all(replies)).map((r) => r.status).sort();
  const columns = [..."abcde"];
  const oneWins = [200, 409, 409, 409, 409];
  expect(await statuses(columns.map(() => seat(server, id).post("join", { invite })))).toEqual(
    oneWins,
  );
  expect(await statuses(columns.map((c) => seat(server, id, key).move(0, `${c}3-${c}4`)))).toEqual(
    oneWins,
  );
});

test("a refusal names its cause, and changes nothing", async () => {
  const { id, first, second, state } = await startGame(server);
  await first.move(0, "c3-c4");
  const before = await state();
  const moves = [
    ["{", 400, "JSON"],
    [Buffer.from('{"move":"\xff"}', "latin1"), 400, "JSON"],
    ["[".repeat(60_000), 400, "JSON"],
    ['{"ply":1,"ply":1}', 400, "JSON"],
    ["[]", 400, "object"],
    [{ move: "a1-b1" }, 400, '"ply"'],
    ...[-1, 1.5, "1", 2 ** 31].map((ply) => [{ ply, move: "a1-b1" }, 400, "whole number"]),
    [{ ply: 1, move: 7 }, 400, "string"],
    [{ ply: 1, move: "a1\0" }, 400, "null character"],
    [{ ply: 0, move: "a1-b1" }, 409, "out of date"],
    [{ ply: 2, move: "a1-b1" }, 409, "out of date"],
    [{ ply: 1, move: "a1-b1", taken_back: 1 }, 409, "taken back"],
    [{ ply: 1, move: "c3-d3" }, 422, "Red"],
    [{ ply: 1, move: "z1-z2" }, 422, "off the board"],
    [{ ply: 1, move: "resign" }, 422, "resign"],
  ];
  for (const [body, status, cause] of moves)
    expect(await second.post("moves", body), cause).toEqual(refusal(status, cause));
  expect(await second.offer("draw")).toEqual(refusal(400, '"kind"'));
  expect(await second.answer("rematch")).toEqual(refusal(400, '"accept"'));
  expect(await state()).toEqual(before);

  const games = [
    [{ record: undefined }, 400, '"record"'],
    [{ record: "game: chess" }, 422, "chess"],
    [{ record: `${CROSSWAYS}\nc3-c4 c3-d3` }, 422, "Line 4"],
    [{ record: `${CROSSWAYS}resigned: red` }, 422, "over"],
    [{ side: "x" }, 422, "red or blue"],
  ];
  for (const [body, status, cause] of games)
    expect(await create(server, body), cause).toEqual(refusal(status, cause));
  for (const key of ["short", newKey().slice(1), "k".repeat(513)])
    expect(await create(server, {}, key)).toEqual(refusal(401, "That key is too"));
  expect((await create(server, {}, "Zm9yLWEtYmFzZTY0LWtleQ")).status).toBe(201);
  for (const path of ["/x", "/games/", "/games/x/events", `/games/${id}0`, `/games/${id}/x`])
    expect(await ask(server, path), path).toEqual(refusal(404, "no such"));
  expect(await ask(server, "/games")).toEqual(refusal(405, "POST"));
  expect((await send(server, `/games/${id}`, { method: "DELETE" })).headers.allow).toBe(
    "GET, HEAD",
  );
});

test("names stay text, and out of the record", async () => {
  for (const name of ["<img src=x>", "'); DROP TABLE games; --", '%s%n "\\', "é".repeat(40)]) {
    const { id } = await create(server, { name });
    const { names, record } = await ask(server, `/games/${id}`);
    expect([names.red, record]).toEqual([name, `format: 1\n${CROSSWAYS}first: red\n`]);
  }
  for (const name of ["a\nresigned: red", "\x1b[2J", "\u202eabc"])
    expect(await create(server, { name })).toEqual(refusal(422, "control character"));
  for (const name of ["a".repeat(41), "語".repeat(31)])
    expect(await create(server, { name })).toEqual(refusal(422, "too long"));
});

test("a take-back needs the other's consent, and removes the asker's last move", async () => {
  const { first: red, second: blue } = await startGame(server);
  const asked = { kind: "take-back", side: "red" };
  expect(await red.offer("take-back")).toEqual(refusal(409, "no move"));
  await red.move(0, "c3-c4");
  expect(await red.offer("take-back")).toMatchObject({ offer: asked });
  expect(await red.answer("take-back", true)).toEqual(refusal(409, "other player"));
  expect(await blue.answer("take-back", false)).toMatchObject({ offer: null, declined: asked });
  expect(await red.offer("take-back")).toMatchObject({ offer: asked, declined: null });
  expect(await red.answer("take-back", false)).toMatchObject({ offer: null, declined: null });

  const { revision } = await red.offer("take-back");
  expect(await blue.move(1, "a1-b1")).toMatchObject({ offer: null, ply: 2 });
  expect(await blue.answer("take-back", true, revision)).toEqual(refusal(409, "Nobody is asking"));
  expect(await red.offer("take-back", revision)).toEqual(refusal(409, "too late"));
  await red.offer("take-back");
  expect(await blue.offer("take-back")).toEqual(refusal(409, "asked first"));
  expect(await blue.answer("take-back", true, revision)).toEqual(refusal(409, "too late"));
  expect(await blue.answer("take-back", true)).toMatchObject({ ply: 0, taken_back: 1 });
  expect(await red.move(0, "c3-c4", { taken_back: 0 })).toEqual(refusal(409, "taken back"));

  await red.move(0, "b3-b4", { taken_back: 1 });
  await blue.move(1, "a1-b1");
  await blue.offer("take-back");
  for (const _ of ["once", "again"])
    expect(await red.answer("take-back", true)).toMatchObject({ ply: 1, to_move: "blue" });
  await red.post("resign");
  expect(await red.offer("take-back")).toEqual(refusal(409, "result stands"));
});

test("a rematch keeps the seats, swaps the start and carries the score", async () => {
  const game = await startGame(server, `${CROSSWAYS}\nc3-c4 a1-b1`);
  expect(await game.first.offer("rematch")).toEqual(refusal(409, "until this game is over"));
  await follow(server, `/games/${game.id}/events`, { key: game.first.key });
  const { revision, record } = await game.first.post("resign");
  expect(record).toContain("resigned: red");
  await game.first.offer("rematch", revision);
  const { next } = await game.second.offer("rematch", revision);
  expect(await ask(server, `/games/${next}`)).toMatchObject({
    record: `format: 1\n${CROSSWAYS}first: blue\n`,
    names: { red: "Ann", blue: "Bo" },
    present: { red: true, blue: false },
    score: { red: 0, blue: 1, draw: 0 },
  });
  expect(await seat(server, next).post("join", game)).toEqual(refusal(403, "invitation"));
  const [red, blue] = [game.first, game.second].map(({ key }) => seat(server, next, key));
  await blue.post("resign");
  await blue.offer("rematch");
  const third = (await red.answer("rematch", true)).next;
  expect(await ask(server, `/games/${third}`)).toMatchObject({
    to_move: "red",
    score: { red: 1, blue: 1, draw: 0 },
  });
});

test("the creator can withdraw a game until somebody accepts it", async () => {
  const key = newKey();
  const { id, invite } = await create(server, {}, key);
  const stream = await follow(server, `/games/${id}/events`);
  await stream.next();
  expect(await seat(server, id, key).post("withdraw")).toEqual({ status: 200, id, gone: true });
  expect(await stream.next()).toEqual({ id, gone: true });
  expect(await seat(server, id, key).post("withdraw")).toEqual(refusal(404, "no such game"));
  expect(await seat(server, id).post("join", { invite })).toEqual(refusal(404, "no such game"));

  const { first, second, state } = await startGame(server);
  for (const player of [first, second])
    expect(await player.post("withdraw")).toEqual(refusal(409, "accepted"));
  expect((await state()).status).toBe(200);
});

test("a pass gives a seat's key to one caller, until a newer one replaces it", async () => {
  const { id, first, second, state } = await startGame(server);
  const older = await second.post("passes");
  const [forRed, forBlue] = [await first.post("passes"), await second.post("passes")];
  expect(forBlue).toEqual({ status: 200, pass: TOKEN, seconds: 600 });
  const spent = refusal(403, "has been used or has run out");
  const phone = seat(server, id);
  for (const pass of [older.pass, newKey(), ""])
    expect(await phone.post("claim", { pass })).toEqual(spent);
  expect(await seat(server, (await create(server)).id).post("claim", forBlue)).toEqual(spent);
  expect(await seat(server, id, "short").post("claim", forBlue)).toEqual(refusal(401, "short"));
  const claimed = { ...(await state()), side: "blue", key: second.key };
  for (const _ of ["once", "again"]) expect(await phone.post("claim", forBlue)).toEqual(claimed);
  expect(await seat(server, id).post("claim", forBlue)).toEqual(spent);
  expect(await phone.post("claim", forRed)).toMatchObject({ side: "red", key: first.key });

  const key = `é${newKey()}`;
  const odd = await create(server, {}, key);
  expect(await seat(server, odd.id, key).post("passes")).toEqual(refusal(422, "ASCII"));
});

test("a stream gives the state at once, and after each change", async () => {
  const { id, first, second, state } = await startGame(server);
  const stream = await follow(server, `/games/${id}/events`);
  expect(stream.response.headers).toMatchObject({
    "content-type": "text/event-stream",
    "cache-control": "no-store",
    "x-accel-buffering": "no",
  });
  expect({ status: 200, ...(await stream.next()) }).toEqual(await state());
  await first.move(0, "c3-c4");
  await first.move(0, "c3-c4");
  await second.move(1, "c3-d3");
  await second.post("resign");
  expect(await stream.next()).toMatchObject({ ply: 1, result: null });
  expect({ status: 200, ...(await stream.next()) }).toEqual(await state());
});

test("one stream follows many games, and a key makes its seat present", async () => {
  const clock = falseClock();
  server.stop();
  server = await serve(undefined, { env: clock.env });
  const [one, two] = [await startGame(server), await startGame(server)];
  const watcher = await follow(server, `/games/${one.id}/events`);
  await watcher.next();
  const unknown = newKey();
  const games = [
    { id: one.id, key: one.second.key },
    { id: two.id, key: newKey() },
    { id: unknown },
  ];
  const stream = await follow(server, "/events", { body: { games } });
  expect(await stream.next()).toMatchObject({ id: one.id, present: { red: false, blue: true } });
  expect(await stream.next()).toMatchObject({ id: two.id, present: { red: false, blue: false } });
  expect(await stream.next()).toEqual({ id: unknown, gone: true });
  await two.first.move(0, "c3-c4");
  expect(await stream.next()).toMatchObject({ id: two.id, ply: 1 });
  expect(await watcher.next()).toMatchObject({ present: { blue: true }, revision: 2 });

  // A reload goes unnoticed: the next that the watcher hears of is the move.
  stream.close();
  await one.state();
  const again = await follow(server, "/events", { body: { games } });
  await one.first.move(0, "c3-c4");
  expect(await watcher.next()).toMatchObject({ present: { blue: true }, ply: 1 });
  again.close();
  await one.state(); // by this answer, the server has seen the stream close
  await clock.runTimers(server, 3);
  expect(await watcher.next()).toMatchObject({ present: { blue: false }, revision: 3 });

  const refused = (list) => ask(server, "/events", { body: { games: list } });
  expect(await refused(Array(201).fill(games[0]))).toEqual(refusal(413, "200 games"));
  for (const list of [[], 7, [7], [{ id: "x" }], [{ id: unknown, key: 7 }]])
    expect((await refused(list)).status).toBe(400);
});
