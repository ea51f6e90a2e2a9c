// Where each tab is in each kind of game. A new tab starts where the latest one was.

import { PREFIX, read, saveWaiting, setAside, write } from "./storage";

export function tabStateKey(game: string): string {
  return `open:${game}`;
}

/** Release 1.0 stored a live game's key in tab states too, where deleting the game would leave it. */
export function clearKeysFromTabStates(games: readonly string[]): void {
  for (const key of games.map(tabStateKey)) {
    const tabState = read(key);
    if (tabState?.includes("\nkept-key:")) write(key, tabState.replace(/^kept-key:.*\n/gm, ""));
  }
}

/** What this tab last saved, in case it has no storage of its own. */
const own = new Map<string, string>();

export function readOwn(key: string): string | null {
  if (EMBEDDED) return null;
  try {
    return own.get(key) ?? sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Tries this tab's tab state, then the device's. `open` throws if one is damaged. */
export function resume(game: string, open: (tabState: string) => void): boolean {
  const key = tabStateKey(game);
  for (const source of [readOwn, read]) {
    const tabState = source(key);
    try {
      if (tabState === null) continue;
      open(tabState);
      return true;
    } catch {
      if (source === read) setAside(key);
    }
  }
  return false;
}

/** `active` says that the person did something here, so that a new tab should come here too. */
export function saveTabState(game: string, tabState: string, active: boolean): void {
  const key = tabStateKey(game);
  if (active && read(key) !== tabState) write(key, tabState);
  else saveWaiting();
  writeOwn(key, tabState);
}

/** For this tab alone. */
export function writeOwn(key: string, value: string): void {
  if (EMBEDDED || own.get(key) === value) return;
  own.set(key, value);
  try {
    // If there is no room for the new one, an old one must not be found instead.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, value);
  } catch {
    // After a reload, the device's tab state will do.
  }
}
