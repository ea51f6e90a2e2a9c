// Keeps the engine's games and the stored ones the same, in every tab.

import { siteRoot } from "../dom";
import type { Arguments, Engine, Operation, Result } from "../engine/engine";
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

const SERVER = siteRoot().href;

/** What the engine must know of this device before each operation. */
function device(): object {
  const { words, warnings, name } = settings();
  const date = new Date();
  return {
    words,
    warnings,
    name,
    embedded: EMBEDDED,
    server: SERVER,
    today: [date.getFullYear(), date.getMonth() + 1, date.getDate()].join("-"),
    now: +date,
    localNow: +date - Math.round(60_000 * date.getTimezoneOffset()),
    random: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  };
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
    const stored = keysUnder("");
    this.refresh(stored);
    this.migrate(stored);
    engine.call("sort");
    onOutsideChange((key) => {
      if (!key) this.refresh();
      else if (ENTRY.test(key)) this.load([key]);
      else return;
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
  call<Name extends Operation>(name: Name, ...fields: Arguments<Name>): Result<Name> {
    const result = this.configured().call(name, ...fields);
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

  /** Reads every game again. */
  refresh(stored = keysUnder("")): void {
    this.load(new Set([...this.known.keys(), ...stored.filter((key) => ENTRY.test(key))]));
  }

  /** Also for a change that came from a server. */
  tellListeners(): void {
    for (const listener of this.listeners) listener();
  }

  private configured(): Engine {
    this.engine.call("configure", device());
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
    const entries: [string, string][] = [];
    for (const key of keys) {
      const value = read(key);
      if (value === (this.known.get(key) ?? null)) continue;
      // Even if it is then set aside, for the engine must hear that it has gone.
      this.remember(key, value);
      entries.push([key, value ?? ""]);
      // The engine takes an empty value for a removal.
      if (value === "") setAside(key);
    }
    if (entries.length) for (const key of this.engine.call("load", entries).damaged) setAside(key);
  }

  /** Takes in what format 1 stored. An old value is removed only after its games are stored. */
  private migrate(stored: readonly string[]): void {
    const under = (start: string): string[] => stored.filter((key) => key.startsWith(start)).sort();
    for (const key of [...under(OLD_RECORD), ...under(OLD_TABLES)]) {
      try {
        const writes = key.startsWith(OLD_RECORD) ? this.fromRecord(key) : this.fromTables(key);
        if (writes) this.store([...writes, [key, null]]);
      } catch {
        if (read(key) !== null) setAside(key);
      }
    }
  }

  private fromRecord(key: string): Write[] | undefined {
    const old = readObject(key, OLD_RECORD_MODEL);
    return old && this.configured().call("migrateRecord", { ...old, key }).writes;
  }

  private fromTables(key: string): Write[] {
    const { tabState, writes } = this.configured().call("migrateTables", { tables: read(key) });
    const place = tabStateKey(key.slice(OLD_TABLES.length));
    return tabState && read(place) === null ? [[place, tabState], ...writes] : writes;
  }
}
