// Carries messages between the server and the engine, which decides what they mean and what to send.

import { messageOf } from "../engine/engine";
import type { Followed, LiveRequest } from "../engine/view";
import { notify } from "../notices";
import * as library from "../store/library";
import { type ApiBody, ask, isGood } from "./api";
import { mayTakeSeat, showReminders } from "./notices";
import { SharedStream } from "./stream";

const RETRY_MS = 3000;

/** The games that have a request under way, or one that waits to be tried again. */
const busy = new Set<string>();
/** For each game, the latest request that failed. */
const failed = new Map<string, string>();
let stream: SharedStream | undefined;

/** Follows something besides the saved games, over the same stream. */
export interface Follower {
  wants(): Followed[];
  hear(state: ApiBody): void;
  connected(connected: boolean): void;
}

const followers: Follower[] = [];

export function addFollower(follower: Follower): void {
  followers.push(follower);
}

function connect(): SharedStream {
  library.onChange(follow);
  return new SharedStream({
    state: (state) => {
      if (state.error) notify(state.error);
      else if (library.hasLiveGame(state.id)) deliver(state);
      for (const follower of followers) follower.hear(state);
      sendPendingRequests();
    },
    connected: (connected) => {
      library.call("connection", { lost: !connected });
      for (const follower of followers) follower.connected(connected);
      // After a reconnection, the states that follow will redraw the game.
      if (connected) sendPendingRequests();
      else library.tellListeners();
    },
  });
}

/** After anything that the person did in this tab. */
export function sendPendingRequests(): void {
  for (const request of follow())
    if (!busy.has(request.id) && (request.route !== "join" || mayTakeSeat(sendPendingRequests)))
      void post(request);
}

function follow(): LiveRequest[] {
  const { games, reminders, requests } = library.call("pendingRequests");
  showReminders(reminders);
  stream ??= connect();
  stream.follow([...followers.flatMap((follower) => follower.wants()), ...games]);
  return requests;
}

function deliver(body: ApiBody): void {
  // Another tab may have moved in it just now.
  library.rereadLive(body.id);
  try {
    library.call("updateLive", body);
  } catch (error) {
    notify(`The server sent something that cannot be read. ${messageOf(error)}`);
  }
  library.tellListeners();
}

async function post({ id, key, request, route, body }: LiveRequest): Promise<void> {
  busy.add(id);
  const answer = await ask(route ? `/games/${id}/${route}` : `/games/${id}`, body, key);
  const { status } = answer;
  deliver({ ...answer.body, id, request, ...(!isGood(answer) && { status }) });
  // Wait before repeating a request. After its first refusal the engine may try another at once.
  const again = follow().some((next) => next.id === id && next.request === request);
  if (again || (!isGood(answer) && failed.get(id) === request))
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  if (!isGood(answer)) failed.set(id, request);
  busy.delete(id);
  sendPendingRequests();
}
