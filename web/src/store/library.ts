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

/** Each entry as the engine has it. */
const known = new Map<string, string>();
/** The server's id for each of those that is live. */
const live = new Map<string, string>();
const listeners: (() => void)[] = [];
let gainedLiveGame: () => void;

export let engine: Engine;

/** `onLiveGame` is called soon after one comes in: from storage, another tab, a link or a backup. */
export function open(started: Engine, onLiveGame: () => void): void {
  let telling = 0;
  const stored = keysUnder("");
  engine = started;
  gainedLiveGame = onLiveGame;
  refresh(stored);
  migrate(stored);
  engine.call("sort");
  onOutsideChange((key) => {
    if (!key) refresh();
    else if (ENTRY.test(key)) load([key]);
    else return;
    clearTimeout(telling);
    telling = window.setTimeout(tellListeners, GATHER_MS);
  });
}

/** Whether there is any game to lose. */
export function hasGames(): boolean {
  return known.size > 0;
}

/** Hears that another tab may have changed some game. */
export function onChange(listener: () => void): void {
  listeners.push(listener);
}

/** Runs an operation, and stores the games that it changed. */
export function call<Name extends Operation>(name: Name, ...fields: Arguments<Name>): Result<Name> {
  const result = configured().call(name, ...fields);
  if (result.writes.length) store(result.writes);
  return result;
}

/** Reads one game again, since word of another tab's change can come late. */
export function reread(id: string): void {
  load([SAVED_GAME + id]);
}

export function hasLiveGames(): boolean {
  return live.size > 0;
}

export function hasLiveGame(id?: string): boolean {
  return [...live.values()].some((each) => each === id);
}

export function rereadLive(id?: string): void {
  load([...live.keys()].filter((key) => live.get(key) === id));
}

/** Reads every game again. */
export function refresh(stored = keysUnder("")): void {
  load(new Set([...known.keys(), ...stored.filter((key) => ENTRY.test(key))]));
}

/** Also for a change that came from a server. */
export function tellListeners(): void {
  for (const listener of listeners) listener();
}

/** The engine, told what it must know of this device before each operation. */
function configured(): Engine {
  const { words, warnings, name } = settings();
  const date = new Date();
  engine.call("configure", {
    words,
    warnings,
    name,
    embedded: EMBEDDED,
    server: SERVER,
    today: [date.getFullYear(), date.getMonth() + 1, date.getDate()].join("-"),
    now: +date,
    localNow: +date - Math.round(60_000 * date.getTimezoneOffset()),
    random: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  });
  return engine;
}

function store(writes: readonly Write[]): void {
  for (const [key, value] of writes) if (ENTRY.test(key)) remember(key, value);
  writeAll(writes);
}

function remember(key: string, value: string | null): void {
  if (value === null) known.delete(key);
  else known.set(key, value);
  const liveId = value?.match(/\nkept-live: (\w+)/)?.[1];
  if (liveId && !live.has(key)) queueMicrotask(() => gainedLiveGame());
  if (liveId) live.set(key, liveId);
  else live.delete(key);
}

function load(keys: Iterable<string>): void {
  const entries: [string, string][] = [];
  for (const key of keys) {
    const value = read(key);
    if (value === (known.get(key) ?? null)) continue;
    // Even if it is then set aside, for the engine must hear that it has gone.
    remember(key, value);
    entries.push([key, value ?? ""]);
    // The engine takes an empty value for a removal.
    if (value === "") setAside(key);
  }
  if (entries.length) for (const key of engine.call("load", entries).damaged) setAside(key);
}

/** Takes in what format 1 stored. An old value is removed only after its games are stored. */
function migrate(stored: readonly string[]): void {
  const under = (start: string): string[] => stored.filter((key) => key.startsWith(start)).sort();
  for (const key of [...under(OLD_RECORD), ...under(OLD_TABLES)]) {
    try {
      const writes = key.startsWith(OLD_RECORD) ? fromRecord(key) : fromTables(key);
      if (writes) store([...writes, [key, null]]);
    } catch {
      if (read(key) !== null) setAside(key);
    }
  }
}

function fromRecord(key: string): Write[] | undefined {
  const old = readObject(key, OLD_RECORD_MODEL);
  return old && configured().call("migrateRecord", { ...old, key }).writes;
}

function fromTables(key: string): Write[] {
  const { tabState, writes } = configured().call("migrateTables", { tables: read(key) });
  const place = tabStateKey(key.slice(OLD_TABLES.length));
  return tabState && read(place) === null ? [[place, tabState], ...writes] : writes;
}
