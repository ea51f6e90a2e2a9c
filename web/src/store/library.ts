// Keeps the engine's games and the stored ones the same, in every tab.

import { siteRoot } from "../dom";
import { type Engine, hex, type Result, type Results } from "../engine/engine";
import { settings } from "./settings";
import {
  keysUnder,
  onOutsideChange,
  read,
  readObject,
  SAVED_GAME,
  setAside,
  type Write,
  writeAll,
} from "./storage";
import { tabStateKey } from "./tab-state";

const ENTRY = /^(kept|old-score):/;

/** Another tab may be restoring thousands of games, and each comes as an event of its own. */
const GATHER_MS = 25;

/** What format 1 stored: a game that was put away, and the tables of one kind of game. */
const OLD_RECORD = "record:";
const OLD_TABLES = "game:";
const OLD_RECORD_MODEL = { game: "", record: "", summary: "", seats: "", finished: false, time: 0 };

/** The date, the time, and the time as the local clock shows it. */
function clock(): string {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()].join("-");
  return `${date} ${+now} ${+now - Math.round(60_000 * now.getTimezoneOffset())}`;
}

export class Library {
  /** Each entry as the engine has it. */
  private readonly known = new Map<string, string>();
  /** The server's id for each of those that is live. */
  private readonly live = new Map<string, string>();
  private readonly listeners: (() => void)[] = [];
  /** Called soon after one comes in by any way: storage, another tab, a link or a backup. */
  gainedLiveGame = (): void => {};

  constructor(readonly engine: Engine) {
    let telling = 0;
    engine.call("server", siteRoot().href);
    this.refresh();
    engine.call("sort");
    onOutsideChange((key) => {
      const old = !key || key.startsWith(OLD_RECORD) || key.startsWith(OLD_TABLES);
      if (!old && !ENTRY.test(key)) return;
      if (old) this.refresh();
      else this.load([key]);
      clearTimeout(telling);
      telling = window.setTimeout(() => this.tellListeners(), GATHER_MS);
    });
  }

  /** Whether there is any game to lose. */
  hasGames(): boolean {
    return this.known.size > 0;
  }

  /** Hears that another tab may have changed some game. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Runs an operation, and stores the games that it changed. */
  call<Name extends keyof Results>(name: Name, argument: string | Uint8Array = ""): Result<Name> {
    const result = this.configured().call(name, argument);
    if (result.writes.length) this.store(result.writes);
    return result;
  }

  /** Reads one game again, since word of another tab's change can come late. */
  reread(id: string): void {
    this.load([SAVED_GAME + id]);
  }

  hasLiveGames(): boolean {
    return this.live.size > 0;
  }

  rereadLive(id?: string): void {
    this.load([...this.live.keys()].filter((key) => this.live.get(key) === id));
  }

  /** Reads everything again, and takes in whatever format 1 has left. */
  refresh(): void {
    const stored = keysUnder("");
    const under = (start: string): string[] => stored.filter((key) => key.startsWith(start));
    this.load(new Set([...this.known.keys(), ...stored.filter((key) => ENTRY.test(key))]));
    for (const key of under(OLD_RECORD).sort()) this.orSetAside(key, () => this.takeRecord(key));
    for (const key of under(OLD_TABLES)) this.orSetAside(key, () => this.takeTables(key));
  }

  /** Also for a change that came from a server. */
  tellListeners(): void {
    for (const listener of this.listeners) listener();
  }

  /** The engine, after telling it what belongs to this device. */
  private configured(): Engine {
    const random = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const { words, warnings, name } = settings();
    const speech = `${words ? "words" : "letters"} ${warnings ? "warn" : "quiet"}`;
    this.engine.call("configure", `${speech} ${clock()} ${random} ${hex(String(name))}`);
    return this.engine;
  }

  private store(writes: readonly Write[]): void {
    for (const [key, value] of writes) if (ENTRY.test(key)) this.remember(key, value);
    writeAll(writes);
  }

  private remember(key: string, value: string | null): void {
    if (value === null) this.known.delete(key);
    else this.known.set(key, value);
    const liveId = value?.match(/\nkept-live: (\w+)/)?.[1];
    if (liveId && !this.live.has(key)) queueMicrotask(() => this.gainedLiveGame());
    if (liveId) this.live.set(key, liveId);
    else this.live.delete(key);
  }

  private load(keys: Iterable<string>): void {
    let entries = "";
    for (const key of keys) {
      const value = read(key);
      if (value === (this.known.get(key) ?? null)) continue;
      // Even if it is then set aside, for the engine must hear that it has gone.
      this.remember(key, value);
      entries += value === null ? `${key}\0` : `${key}\n${value.replaceAll("\0", "\ufffd")}\0`;
    }
    if (!entries) return;
    for (const key of this.engine.call("entries", new TextEncoder().encode(entries)).damaged)
      setAside(key);
  }

  private orSetAside(key: string, take: () => void): void {
    try {
      take();
    } catch {
      if (read(key) !== null) setAside(key);
    }
  }

  /** The old value goes only once the new one is safely there. */
  private takeRecord(key: string): void {
    const old = readObject(key, OLD_RECORD_MODEL);
    if (!old) return;
    const fields = [key, old.time, old.seats, old.summary, old.record];
    this.store([...this.configured().call("oldRecord", fields.join("\n")).writes, [key, null]]);
  }

  /** The old value stays, for any tab of that release that is still open. */
  private takeTables(key: string): void {
    const { tabState, writes } = this.configured().call("oldTables", read(key) ?? "");
    const place = tabStateKey(key.slice(OLD_TABLES.length));
    if (tabState) this.store(read(place) === null ? [[place, tabState], ...writes] : writes);
  }
}
