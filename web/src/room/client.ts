// Follows the room that this tab is in, on every screen: it opens the person's games as they begin,
// and goes where the host sends everyone.

import { button } from "../dom";
import type { Pairing, RoomBoard, RoomView } from "../engine/room-view";
import { type ApiBody, ask, isGood, UNREACHABLE } from "../live/api";
import { addFollower, sendPendingRequests } from "../live/sync-client";
import { notify, notifyAgain, withdraw } from "../notices";
import * as library from "../store/library";
import { currentStay, keepStay, newStay } from "../store/stay";
import { visit } from "../visit";
import { forgetMembership, keepMembership, type Membership, membershipOf } from "./membership";

/** For a person to see or hear how a game ended, before anything takes its place. */
const BETWEEN_GAMES_MS = 4000;
const RETRY_MS = 3000;
const LOST = "The room's server cannot be reached. This will catch up by itself.";
const SHOWING = "The host has something to show everyone.";

export interface RoomListener {
  room(view: RoomView): void;
  board(id: string, board: RoomBoard): void;
}

let state: ApiBody | undefined;
let view: RoomView | undefined;
let listener: RoomListener | undefined;
/** What waits to be told, unless the room's screen shows it first. */
let untold = "";
/** The games that are on their way to being opened. */
const opening = new Set<string>();

export function currentRoom(): Membership | undefined {
  const stay = currentStay();
  return stay && membershipOf(stay.code);
}

function isOnScreen(): boolean {
  return document.body.dataset.screen === "room";
}

function isPlaying(): boolean {
  return document.body.dataset.screen === "game";
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The listener hears at once of what is known. */
export function enterRoom({ code }: Membership, screen: RoomListener): void {
  if (currentStay()?.code !== code) {
    keepStay(newStay(code));
    state = view = undefined;
  }
  listener = screen;
  untold = "";
  if (view) screen.room(view);
  void act("");
}

/** The key is kept by one who has only left, so that their points are theirs if they come back. */
export function leaveRoom(why: string): void {
  const room = currentRoom();
  if (room) keepMembership({ ...room, you: 0 });
  keepStay(undefined);
  withdraw(SHOWING);
  state = view = undefined;
  untold = "";
  withdraw(LOST);
  // A change of screen would take the notice away.
  if (isOnScreen()) addEventListener("hashchange", () => notifyAgain(why), { once: true });
  else notifyAgain(why);
  if (isOnScreen()) location.replace("#room");
  sendPendingRequests();
}

/** Sends a POST, or with no route, asks how the room stands. Returns the cause of any refusal. */
export async function act(route: string, body: object = {}): Promise<string | undefined> {
  const room = currentRoom();
  if (!room) return undefined;
  const path = `/rooms/${room.code}`;
  const answer = await (route
    ? ask(`${path}/${route}`, body, room.key)
    : ask(path, undefined, room.key));
  const cause = isGood(answer) ? undefined : (answer.body.error ?? UNREACHABLE);
  if (room.code !== currentStay()?.code) return cause;
  if (!route && answer.status === 404) {
    forgetMembership(room.code);
    leaveRoom("That room has been closed.");
  } else if (!route && answer.status === 403) {
    leaveRoom(cause ?? "");
  } else if (answer.body.record && Number(answer.body.revision) >= Number(state?.revision ?? 0)) {
    take(answer.body, room);
  }
  return cause;
}

async function openGame(pairing: Pairing, { code, key }: Membership): Promise<void> {
  const { id, yourSide: side, result } = pairing;
  opening.add(id);
  const answer = await ask(`/games/${id}`);
  const added =
    isGood(answer) && library.call("addLive", { ...answer.body, key, side, seat: true });
  if (!added || isPlaying()) await pause(added ? BETWEEN_GAMES_MS : RETRY_MS);
  opening.delete(id);
  const stay = currentStay();
  if (stay?.code !== code) return;
  if (added || answer.status === 404) keepStay({ ...stay, games: [...stay.games, id] });
  if (added && !result) visit(added.game, { live: added.id, invited: false });
  else if (!added) void act("");
}

/** Nobody is pulled out of a game that is on. */
function followHost(showing: { link: string; revision: number } | null, playing: boolean): void {
  const stay = currentStay();
  if (!stay || !showing || showing.revision === stay.shown) return;
  keepStay({ ...stay, shown: showing.revision });
  const go = (): void => location.assign(`#${showing.link}`);
  if (playing) notifyAgain(SHOWING, button("Open", go));
  else go();
}

async function tellNews(news: string): Promise<void> {
  const stay = currentStay();
  if (!stay || news === stay.news) return;
  withdraw(stay.news);
  keepStay({ ...stay, news });
  untold = news;
  if (isPlaying()) await pause(BETWEEN_GAMES_MS);
  if (news && news === untold && !isOnScreen())
    notifyAgain(
      news,
      button("See the room", () => location.assign("#room")),
    );
}

function take(heard: ApiBody, room: Membership): void {
  state = heard;
  view = library.call("room", { ...heard, you: room.you, host: room.host });
  if (isOnScreen()) listener?.room(view);
  void tellNews(view.news);
  const own = view.pairings.filter(({ yourSide }) => yourSide);
  for (const pairing of own)
    if (!opening.has(pairing.id) && !currentStay()?.games.includes(pairing.id))
      void openGame(pairing, room);
  followHost(
    heard.showing as Parameters<typeof followHost>[0],
    own.some(({ result }) => !result),
  );
  sendPendingRequests();
}

/** A host sees every board. */
function watched(room: Membership): Pairing[] {
  return room.host && isOnScreen() ? (view?.pairings.filter(({ latest }) => latest) ?? []) : [];
}

addFollower({
  wants() {
    const room = currentRoom();
    return room ? [{ id: room.id, key: room.key }, ...watched(room).map(({ id }) => ({ id }))] : [];
  },
  hear(heard) {
    const room = currentRoom();
    if (!room) return;
    if (heard.id === room.id && heard.gone) void act("");
    else if (heard.id === room.id && heard.record) take(heard, room);
    else if (heard.id && heard.record && watched(room).some(({ id }) => id === heard.id))
      listener?.board(heard.id, library.call("roomBoard", heard));
  },
  connected(connected) {
    if (connected) withdraw(LOST);
    else if (isOnScreen()) notify(LOST);
  },
});
