// Where each tab is in each kind of game. A new tab starts where the latest one was.

import { PREFIX, read, saveWaiting, setAside, write } from "./storage";

export function bookmarkKey(game: string): string {
  return `open:${game}`;
}

/** Release 1.0 copied a live game's key into bookmarks, where it would outlast the game. */
export function clearKeysFromBookmarks(games: readonly string[]): void {
  for (const key of games.map(bookmarkKey)) {
    const bookmark = read(key);
    if (bookmark?.includes("\nkept-key:")) write(key, bookmark.replace(/^kept-key:.*\n/gm, ""));
  }
}

/** What this tab last saved, in case it has no storage of its own. */
const own = new Map<string, string>();

function readOwn(key: string): string | null {
  if (EMBEDDED) return null;
  try {
    return own.get(key) ?? sessionStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Tries this tab's bookmark, then the device's. `open` throws if one is damaged. */
export function resume(game: string, open: (bookmark: string) => void): boolean {
  const key = bookmarkKey(game);
  for (const source of [readOwn, read]) {
    const bookmark = source(key);
    try {
      if (bookmark === null) continue;
      open(bookmark);
      return true;
    } catch {
      if (source === read) setAside(key);
    }
  }
  return false;
}

/** `active` says that the person did something here, so that a new tab should come here too. */
export function saveBookmark(game: string, bookmark: string, active: boolean): void {
  const key = bookmarkKey(game);
  if (active && read(key) !== bookmark) write(key, bookmark);
  else saveWaiting();
  if (EMBEDDED || own.get(key) === bookmark) return;
  own.set(key, bookmark);
  try {
    // If there is no room for the new one, an old one must not be found instead.
    sessionStorage.removeItem(PREFIX + key);
    sessionStorage.setItem(PREFIX + key, bookmark);
  } catch {
    // After a reload, the device's bookmark will do.
  }
}
