// A browser may clear a site's storage by itself; Safari does after seven days away.

import { button, byId, html } from "../dom";
import { downloadBackup } from "./backup";
import * as library from "./library";
import { read, write } from "./storage";

const TOLD = "told:eviction";

let granted: Promise<boolean> | undefined;

/** Firefox asks the person, which must not interrupt a game. Other browsers decide silently. */
const ASKS_THE_PERSON = navigator.userAgent.includes("Firefox/");

/** Asks the browser to keep the games, once there is one to lose. */
export function askToPersist(outsideGame = false): void {
  if (EMBEDDED) return;
  if (granted || !library.hasGames() || (ASKS_THE_PERSON && (!outsideGame || read(TOLD)))) return;
  // A page on plain HTTP cannot even ask.
  granted = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
}

/** For a screen where nobody is in mid-game. If the browser refused, says so once. */
export async function warnOfEviction(screen: string): Promise<void> {
  const slot = byId(screen).querySelector("[data-eviction]");
  if ((await granted) !== false || read(TOLD) !== null || !slot?.getClientRects().length) return;
  write(TOLD, "1");
  slot.replaceChildren(
    html("p", {}, "This browser may clear your games if you stay away."),
    button("Back up", downloadBackup),
  );
}

export function withdrawEvictionWarning(): void {
  for (const slot of document.querySelectorAll("[data-eviction]")) slot.replaceChildren();
}
