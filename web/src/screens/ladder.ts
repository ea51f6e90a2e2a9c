// The ladder in the dialog of choices: what has been beaten, beside each level's name.

import { html } from "../dom";
import type { Choice, Feat } from "../engine/view";

function marks(feats: readonly Feat[]): HTMLElement {
  const each = feats.map((feat) => html("i", { class: `feat feat-${feat}` }));
  return html("b", { class: "feats" }, ...each);
}

/** Marks a level's chip, and gives the words that describe it to a listener. */
export function showRung({ rung, line }: Choice, radio: Element, face: Element): HTMLElement[] {
  if (!rung) return [];
  const id = `record-${line}`;
  radio.setAttribute("aria-describedby", id);
  face.classList.toggle("step", !rung.named);
  face.append(marks(rung.feats));
  return [html("small", { id, hidden: "" }, rung.record)];
}

export function ladderKey(rules: string): HTMLElement {
  const entry = (meaning: string, ...feats: Feat[]): HTMLElement =>
    html("span", { class: "row" }, marks(feats), meaning);
  const entries = [entry("won starting", 2, 0), entry("won second", 0, 2), entry("with help", 1)];
  const key = html("p", { class: "row", "aria-hidden": "true" }, ...entries);
  return html("div", { class: "ladder-key" }, key, rules);
}
