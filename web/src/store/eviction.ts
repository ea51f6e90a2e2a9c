// A browser may clear a site's storage by itself; Safari does after seven days away.

import * as library from "./library";
import { read, write } from "./storage";

const ASKED = "told:eviction";

/** Firefox asks the person, which must not get in a player's way. Other browsers decide silently. */
const ASKS_THE_PERSON = navigator.userAgent.includes("Firefox/");

let granted: Promise<boolean> | undefined;

function persist(): Promise<boolean> {
  // A page on plain HTTP cannot even ask.
  granted ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return granted;
}

/** Asks the browser to keep the games, once there is one to lose, if nobody will notice. */
export function askToPersist(): void {
  if (!EMBEDDED && !ASKS_THE_PERSON && library.hasGames()) void persist();
}

/** Whether there are games that the browser may clear. This may put the question, once. */
export async function mayBeEvicted(): Promise<boolean> {
  if (!library.hasGames()) return false;
  if (ASKS_THE_PERSON && read(ASKED)) return !(await navigator.storage?.persisted());
  if (ASKS_THE_PERSON) write(ASKED, "1");
  return !(await persist());
}
