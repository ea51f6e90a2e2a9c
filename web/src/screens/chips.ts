// A radio button that looks like a tile.

import { html } from "../dom";
import type { Rung } from "../engine/view";
import { badge } from "./opponents";

export function chip(radio: Element, ...face: (Node | string | false)[]): HTMLElement {
  return html("label", { class: "chip" }, radio, html("span", {}, ...face));
}

let descriptions = 0;

/** With the level's picture, and words that describe it to a listener. */
export function levelChip(radio: Element, label: string, rung: Rung): HTMLElement {
  const id = `rung-${descriptions++}`;
  const node = chip(radio, badge(rung.opponent, rung.next), label);
  node.append(html("small", { id, hidden: "" }, rung.next && "Your next opponent. ", rung.record));
  radio.setAttribute("aria-describedby", id);
  return node;
}
