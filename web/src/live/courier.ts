// Carries news between the server and the engine, which decides what it means and what to send.

import { messageOf } from "../engine/engine";
import type { LiveRequest } from "../engine/view";
import { notify } from "../notices";
import type { Library } from "../store/library";
import { ask, isGood, newsOf, type Said } from "./api";
import { showCalls } from "./calls";
import { SharedStream } from "./stream";

const RETRY_MS = 3000;
const CONFLICT = 409;

export class Courier {
  private readonly stream: SharedStream;
  /** The games that have a request under way, or one that waits to be tried again. */
  private readonly busy = new Set<string>();

  constructor(private readonly library: Library) {
    this.stream = new SharedStream({
      state: (state) => (state.error ? notify(state.error) : this.deliver(state)),
      connected: (connected) => {
        library.call("connection", connected ? "" : "lost");
        // When it is back, the states that follow say more.
        if (connected) this.send();
        else library.tellListeners();
      },
    });
    library.onChange(() => this.follow());
  }

  /** After anything that the person did in this tab. */
  send(): void {
    for (const request of this.follow()) if (!this.busy.has(request.id)) void this.post(request);
  }

  private follow(): LiveRequest[] {
    const { games, calls, requests } = this.library.call("errands");
    showCalls(calls);
    this.stream.follow(games);
    return requests;
  }

  private deliver(said: Said): void {
    // Another tab may have moved in it just now.
    this.library.rereadLive();
    try {
      this.library.call("news", newsOf(said));
    } catch (error) {
      notify(`The server sent something that cannot be read. ${messageOf(error)}`);
    }
    this.library.tellListeners();
  }

  private async post({ id, key, request, route, body }: LiveRequest): Promise<void> {
    this.busy.add(id);
    const answer = await ask(`/games/${id}/${route}`, body, key);
    const { status, said } = answer;
    this.deliver({ ...said, id, request, ...(!isGood(answer) && { status }) });
    if (status === CONFLICT) {
      const truth = await ask(`/games/${id}`);
      if (isGood(truth)) this.deliver({ ...truth.said, afresh: true });
    }
    const refused = this.follow().some((next) => next.id === id && next.request === request);
    if (refused) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    this.busy.delete(id);
    this.send();
  }
}

let courier: Courier | undefined;

export function sendErrands(library: Library): void {
  courier ??= new Courier(library);
  courier.send();
}
