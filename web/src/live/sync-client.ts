// Carries messages between the server and the engine, which decides what they mean and what to send.

import { messageOf } from "../engine/engine";
import type { LiveRequest } from "../engine/view";
import { notify } from "../notices";
import type { Library } from "../store/library";
import { type ApiBody, ask, isGood } from "./api";
import { mayTakeSeat, showReminders } from "./notices";
import { SharedStream } from "./stream";

const RETRY_MS = 3000;

class SyncClient {
  private readonly stream: SharedStream;
  /** The games that have a request under way, or one that waits to be tried again. */
  private readonly busy = new Set<string>();
  /** For each game, the latest request that failed. */
  private readonly failed = new Map<string, string>();

  constructor(private readonly library: Library) {
    this.stream = new SharedStream({
      state: (state) => {
        if (state.error) notify(state.error);
        else this.deliver(state);
        this.send();
      },
      connected: (connected) => {
        library.call("connection", { lost: !connected });
        // After a reconnection, the states that follow will redraw the game.
        if (connected) this.send();
        else library.tellListeners();
      },
    });
    library.onChange(() => this.follow());
  }

  /** After anything that the person did in this tab. */
  send(): void {
    for (const request of this.follow())
      if (
        !this.busy.has(request.id) &&
        (request.route !== "join" || mayTakeSeat(() => this.send()))
      )
        void this.post(request);
  }

  private follow(): LiveRequest[] {
    const { games, reminders, requests } = this.library.call("pendingRequests");
    showReminders(reminders);
    this.stream.follow(games);
    return requests;
  }

  private deliver(body: ApiBody): void {
    // Another tab may have moved in it just now.
    this.library.rereadLive(body.id);
    try {
      this.library.call("updateLive", body);
    } catch (error) {
      notify(`The server sent something that cannot be read. ${messageOf(error)}`);
    }
    this.library.tellListeners();
  }

  private async post({ id, key, request, route, body }: LiveRequest): Promise<void> {
    this.busy.add(id);
    const answer = await ask(route ? `/games/${id}/${route}` : `/games/${id}`, body, key);
    const { status } = answer;
    this.deliver({ ...answer.body, id, request, ...(!isGood(answer) && { status }) });
    // Wait before repeating a request. After its first refusal the engine may try another at once.
    const again = this.follow().some((next) => next.id === id && next.request === request);
    if (again || (!isGood(answer) && this.failed.get(id) === request))
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    if (!isGood(answer)) this.failed.set(id, request);
    this.busy.delete(id);
    this.send();
  }
}

let client: SyncClient | undefined;

export function sendPendingRequests(library: Library): void {
  client ??= new SyncClient(library);
  client.send();
}
