// A client of the rooms in the live API.

import assert from "node:assert/strict";
import { ask, newKey, seat } from "./live-client.js";

export const NOUGHTS = "game: tic-tac-toe\n";

/** Whoever holds one key to a room. */
export function holder(server, code, key = newKey(), headers = {}) {
  const post = (route, body = {}) => ask(server, `/rooms/${code}/${route}`, { body, key, headers });
  const room = () => ask(server, `/rooms/${code}`, { key, headers });
  const game = async () => seat(server, (await room()).yours.id, key);
  return { key, post, room, game };
}

/** A room that these people have joined. */
export async function openRoom(server, names, terms) {
  const key = newKey();
  const body = { record: NOUGHTS, ...terms };
  const { status, code, id } = await ask(server, "/rooms", { body, key });
  assert.equal(status, 201);
  const players = [];
  for (const name of names) {
    const player = holder(server, code);
    players.push({ ...player, name, number: (await player.post("join", { name })).you });
  }
  return { code, id, host: holder(server, code, key), players };
}

/** O resigns each game that is on. */
export async function finishGames(players) {
  const playing = [];
  for (const player of players)
    if ((await player.room()).yours?.side === "o") playing.push(await player.game());
  for (const game of playing) await game.post("resign");
}

export const pointsOf = ({ players }) => Object.fromEntries(players.map((p) => [p.name, p.points]));
