// The way from any screen to a game.

import { type Attributes, button } from "./dom";
import type { Row } from "./engine/view";

/** What brings a person to a game, besides simply opening it. */
export type Arrival =
  | { link: string }
  | { file: Uint8Array }
  | { row: Row }
  | { line: string }
  | { live: string; invited: boolean }
  | "to play";

/** Goes to the screen of a game of this kind. The router hears the event. */
export function visit(game: string, arrival: Arrival): void {
  history.pushState(null, "", `#${game}`);
  dispatchEvent(new CustomEvent("visit", { detail: arrival }));
}

export function visitButton(label: string, game: string, arrival: Arrival, more?: Attributes) {
  return button(label, () => visit(game, arrival), more);
}
