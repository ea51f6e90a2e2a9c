// localStorage, which may be blocked, full or damaged. Play goes on in every case. An embedded
// board never touches it, and keeps everything in memory.

import { notify, withdraw } from "../notices";

export const PREFIX = "crisscross:";
export const SAVED_GAME = "kept:";
export const DAMAGED = "damaged:";

/** The version of the JSON values. Games carry their own, which the engine checks. */
const FORMAT = 1;

/** `null` is a removal. */
export type Write = [key: string, value: string | null];

/** What could not be written lasts here until there is room, or the tab closes. */
const unsaved = new Map<string, string | null>();

/** Keys that wait to be written. Within each list, none may go before an earlier one. */
let waiting: string[][] = [];

/** Damaged values that could not be copied elsewhere, and so must not be overwritten. */
const protectedKeys = new Set<string>();

const TROUBLE =
  "This browser's storage is blocked or full, so some of your games are not being saved. You can still play, and back them up from Your games.";

export function read(key: string): string | null {
  if (EMBEDDED || unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    notify(TROUBLE);
    return null;
  }
}

function put(key: string, value: string | null): boolean {
  if (EMBEDDED) return false;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

function save(key: string): boolean {
  const value = unsaved.get(key);
  if (value === undefined) return true;
  return !protectedKeys.has(key) && put(key, value) && unsaved.delete(key);
}

/** Writes in order, and stops at a failure. Returns whether every value reached the device. */
export function writeAll(writes: readonly Write[]): boolean {
  const newGames = writes.filter(([key]) => key.startsWith(SAVED_GAME) && !unsaved.has(key));
  for (const [key, value] of writes) unsaved.set(key, value);
  if (EMBEDDED) return true;
  const keys = writes.map(([key]) => key);
  if (keys.every(save)) {
    saveWaiting();
    return true;
  }
  if (!waiting.some((earlier) => earlier.join() === keys.join())) waiting.push(keys);
  if (newGames.some(([key]) => unsaved.has(key))) withdraw(TROUBLE);
  notify(TROUBLE);
  return false;
}

export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** There may be room by now. */
export function saveWaiting(): void {
  if (waiting.length === 0) return;
  waiting = waiting.filter((earlier) => !earlier.every(save));
  if (waiting.length === 0) withdraw(TROUBLE);
}

export function write(key: string, value: string | null): boolean {
  return writeAll([[key, value]]);
}

/** Whether all that this tab holds is on the device, with room for a game more. */
export function isAllSaved(): boolean {
  saveWaiting();
  return unsaved.size === 0 && put("probe", " ".repeat(2000)) && put("probe", null);
}

export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of EMBEDDED ? [] : Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    notify(TROUBLE);
  }
  return [...keys].filter((key) => key.startsWith(start) && unsaved.get(key) !== null);
}

/** Moves a value that cannot be read out of the way, without erasing it. */
export function setAside(key: string): void {
  if (write(`${DAMAGED}${key}:${Date.now()}`, read(key)))
    notify(
      "Some saved data is damaged or comes from a newer release. It has been set aside, not erased: see Your games.",
    );
  else protectedKeys.add(key);
  write(key, null);
}

/** A stored object whose fields have the same types as the model's, or undefined. */
export function readObject<Shape extends object>(key: string, model: Shape): Shape | undefined {
  const text = read(key);
  if (text === null) return undefined;
  try {
    const value = JSON.parse(text);
    const fits = Object.entries(model).every(([name, like]) => typeof value[name] === typeof like);
    if (value.format === FORMAT && fits) return value;
  } catch {
    // Set aside below.
  }
  setAside(key);
  return undefined;
}

export function writeObject(key: string, value: object): void {
  write(key, JSON.stringify({ format: FORMAT, ...value }));
}

/** Hears of writes by other tabs. With no key, anything may have changed. */
export function onOutsideChange(listener: (key?: string) => void): void {
  if (EMBEDDED) return;
  addEventListener("storage", ({ key }) => {
    if (key === null) listener();
    else if (key.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
  // A page that the browser had put to sleep was told nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
  document.addEventListener("visibilitychange", () => document.hidden || listener());
}
