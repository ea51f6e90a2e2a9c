// Loads the parts of the page that a game in play does not need, when one is first wanted.

import { notifyAgain } from "./notices";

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
