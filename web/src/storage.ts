// localStorage, which may be blocked, full or damaged. Play goes on in every case.

import { notify } from "./notices";

const PREFIX = "crisscross:";
export const DAMAGED = "damaged:";

/** The version of the JSON values. Saved games carry their own, which the engine checks. */
const FORMAT = 1;

/** What could not be written lasts here until the tab closes. `null` is a removal. */
const unsaved = new Map<string, string | null>();

/** Damaged values that could not be copied elsewhere, and so must not be overwritten. */
const protectedKeys = new Set<string>();

function reportTrouble(): void {
  notify(
    "This browser's storage is blocked or full, so your games are not being saved. You can still play, and download a game from Share.",
  );
}

export function read(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    reportTrouble();
    return null;
  }
}

/** Returns whether the value reached the device. */
export function write(key: string, value: string | null): boolean {
  unsaved.set(key, value);
  if (protectedKeys.has(key)) return false;
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    reportTrouble();
    return false;
  }
}

export function keysUnder(start: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    reportTrouble();
  }
  return [...keys].filter((key) => key.startsWith(start) && read(key) !== null);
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

/** Hears of writes by other tabs. */
export function onOutsideChange(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
