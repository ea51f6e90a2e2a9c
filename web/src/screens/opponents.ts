// Opponents' pictures, marked as beaten or as next, and the two that flank the ending.

import { byId, html, replaceIfChanged } from "../dom";
import type { Opponent, Panel } from "../engine/view";
import { portrait } from "./portrait";

/** Only for the eye: whatever it stands beside says the same in words. */
export function badge(opponent: Opponent, next = false): HTMLElement {
  return html(
    "i",
    { class: "badge", "aria-hidden": "true" },
    portrait(opponent.portrait),
    opponent.beaten && html("b", { class: "beaten" }, "✓"),
    next && html("b", { class: "next" }, "Next"),
  );
}

export function showOpponents({ opponent, waiting }: Panel): void {
  replaceIfChanged(byId("played"), opponent ? [badge(opponent)] : []);
  replaceIfChanged(byId("waiting-opponent"), waiting ? [badge(waiting, true)] : []);
}
