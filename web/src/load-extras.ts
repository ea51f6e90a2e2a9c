// Loads the parts of the page that a game in play does not need, when one is first wanted.

import { notifyAgain } from "./notices";
import type { Library } from "./store/library";

type Extras = typeof import("./extras");

const MISSING =
  "That part of Crisscross could not be loaded. Reload when you are online; your games are kept.";

export async function withExtras(use: (extras: Extras) => void): Promise<void> {
  let extras: Extras;
  try {
    extras = await import("./extras");
  } catch {
    notifyAgain(MISSING, { label: "Reload", action: () => location.reload() });
    return;
  }
  use(extras);
}

/** Sends what the server has yet to hear, and listens to it, if any game is live. */
export function syncLiveGames(library: Library): void {
  if (library.hasLiveGames()) void withExtras((extras) => extras.sendPendingRequests(library));
}
