// Loads the parts of the page that a game in play does not need, when one is first wanted.

import { notifyAgain, reloadButton } from "./notices";
import * as library from "./store/library";
import { currentStay } from "./store/stay";

type Extras = typeof import("./extras");

const MISSING =
  "That part of Crisscross could not be loaded. Reload when you are online; your games are kept.";

export function withExtras(use: (extras: Extras) => void): Promise<void> {
  return import("./extras").then(use, () => notifyAgain(MISSING, reloadButton("Reload")));
}

/** Sends what the server has yet to hear, and listens to it, if any game is live or this tab is in a room. */
export function syncLiveGames(): void {
  if (library.hasLiveGames() || currentStay())
    void withExtras((extras) => extras.sendPendingRequests());
}
