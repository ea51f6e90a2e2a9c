// One stream of events for all of a browser's tabs, since it opens only six connections to a host.
// The tab that was last used holds it, and passes on what it hears. Plain HTTP has no Web Locks, so
// the tabs settle that by messages.

import type { Followed } from "../engine/view";
import { type ApiBody, listen, newKey } from "./api";

type Message =
  | { kind: "wants"; tab: string; games: Followed[] }
  | { kind: "leads"; tab: string; term: number }
  | { kind: "left"; tab: string }
  | { kind: "heard"; state?: ApiBody | undefined }
  | { kind: "lost" };

export interface StreamListener {
  state(state: ApiBody): void;
  /** Hears each change, and `true` again whenever this tab opens a stream. */
  connected(connected: boolean): void;
}

/** The server writes something at least every 20 seconds. */
const LONGEST_SILENCE_MS = 50_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;
/** A stream that is back after so many tries is not worth a word. */
const QUIET_RETRIES = 1;
/** For the other tabs to say what they want. */
const GATHER_MS = 40;
const MOST_GAMES = 200;

export class SharedStream {
  private readonly tab = newKey();
  private readonly channel = new BroadcastChannel(`crisscross ${new URL("api", location.href)}`);
  private readonly wants = new Map<string, Followed[]>([[this.tab, []]]);
  private leader = { tab: "", term: 0 };
  private stream: { games: string; stopper: AbortController } | undefined;
  private connected: boolean | undefined;
  private failures = 0;
  private opening = 0;
  private watchdog = 0;

  constructor(private readonly listener: StreamListener) {
    this.channel.onmessage = ({ data }: MessageEvent<Message>) => this.hear(data);
    const wake = (): void => void (document.hidden || this.lead());
    for (const event of ["online", "pageshow"]) addEventListener(event, wake);
    // A phone that slept may hold a stream that has died without a word.
    document.addEventListener("visibilitychange", wake);
    addEventListener("offline", () => this.stream?.stopper.abort());
    addEventListener("pagehide", () => {
      this.stop();
      this.channel.postMessage({ kind: "left", tab: this.tab });
    });
  }

  /** A tab that wants a game more takes the stream, so that it hears the state at once. */
  follow(games: Followed[]): void {
    const before = this.wants.get(this.tab) ?? [];
    const known = new Set(before.map((game) => JSON.stringify(game)));
    const more = games.some((game) => !known.has(JSON.stringify(game)));
    if (JSON.stringify(games) === JSON.stringify(before)) return;
    this.wants.set(this.tab, games);
    if (more && (!document.hidden || !this.leader.tab)) this.lead();
    else this.tell({ kind: "wants", tab: this.tab, games });
  }

  private tell(message: Message): void {
    this.channel.postMessage(message);
    this.hear(message);
  }

  private lead(): void {
    if (this.wants.get(this.tab)?.length === 0) return;
    this.stop();
    this.tell({ kind: "leads", tab: this.tab, term: Math.max(this.leader.term + 1, Date.now()) });
  }

  private hear(message: Message): void {
    if (message.kind === "leads") {
      this.hearClaim(message.tab, message.term);
    } else if (message.kind === "wants") {
      this.wants.set(message.tab, message.games);
      this.openSoon(GATHER_MS);
    } else if (message.kind === "left") {
      this.wants.delete(message.tab);
      if (message.tab === this.leader.tab) this.lead();
      else this.openSoon(GATHER_MS);
    } else {
      this.expectMore();
      this.report(message.kind === "heard");
      if (message.kind === "heard" && message.state) this.listener.state(message.state);
    }
  }

  private hearClaim(tab: string, term: number): void {
    const { leader } = this;
    const wins = term > leader.term || (term === leader.term && tab >= leader.tab);
    // A claim that came too late is answered, in case its tab did not hear of the winner. The term
    // stays, or tabs that claimed together would outbid each other for ever.
    if (!wins && leader.tab === this.tab) this.channel.postMessage({ kind: "leads", ...leader });
    if (!wins) return;
    this.leader = { tab, term };
    this.expectMore();
    if (tab === this.tab) {
      for (const other of this.wants.keys()) if (other !== tab) this.wants.delete(other);
      this.openSoon(GATHER_MS);
    } else {
      this.stop();
      this.channel.postMessage({ kind: "wants", tab: this.tab, games: this.wants.get(this.tab) });
    }
  }

  /** After a long silence, the stream or the tab that held it has died. */
  private expectMore(): void {
    clearTimeout(this.watchdog);
    this.watchdog = window.setTimeout(() => this.lead(), LONGEST_SILENCE_MS);
  }

  private report(connected: boolean): void {
    if (connected !== this.connected) this.listener.connected(connected);
    this.connected = connected;
  }

  private stop(): void {
    const { stream } = this;
    clearTimeout(this.opening);
    this.stream = undefined;
    stream?.stopper.abort();
  }

  private openSoon(delay: number): void {
    if (this.leader.tab !== this.tab) return;
    clearTimeout(this.opening);
    this.opening = window.setTimeout(() => void this.open(), delay);
  }

  /** Each tab lists its most urgent games first, and the tabs take turns. */
  private allWanted(): Followed[] {
    const games = new Map<string, Followed>();
    const ranked = [...this.wants.values()].flatMap((wanted) => [...wanted.entries()]);
    for (const [, game] of ranked.sort(([one], [another]) => one - another))
      if (!games.get(game.id)?.key) games.set(game.id, game);
    const chosen = [...games.values()].slice(0, MOST_GAMES);
    return chosen.sort((one, another) => one.id.localeCompare(another.id));
  }

  private async open(): Promise<void> {
    const games = this.allWanted();
    const stream = { games: JSON.stringify(games), stopper: new AbortController() };
    if (stream.games === this.stream?.games) return;
    this.stop();
    if (games.length === 0) return;
    this.stream = stream;
    let heard = false;
    await listen(games, stream.stopper.signal, (state) => {
      if (!heard && this.connected) this.listener.connected(true);
      heard = true;
      this.failures = 0;
      this.tell({ kind: "heard", state });
    }).catch(() => {});
    if (this.stream !== stream) return;
    this.stream = undefined;
    if (this.failures >= QUIET_RETRIES) this.tell({ kind: "lost" });
    // A whole class must not come back in the same instant.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    this.openSoon(delay * (0.5 + Math.random() / 2));
  }
}
