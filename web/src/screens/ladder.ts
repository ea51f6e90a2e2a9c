// A level as a chip among others, in the dialog of choices and on the screen of progress.

import { html } from "../dom";
import type { Rung } from "../engine/view";
import { badge } from "./opponents";

/** Puts the level's picture on its chip. Returns the words that describe it to a listener. */
export function showRung(rung: Rung, id: string, radio: Element, face: Element): HTMLElement {
  radio.setAttribute("aria-describedby", id);
  face.prepend(badge(rung.opponent, rung.next));
  return html("small", { id, hidden: "" }, rung.next && "Your next opponent. ", rung.record);
}
