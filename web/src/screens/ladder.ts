// The ladder in the sheet of choices: what has been beaten, beside each level's name.

import { html } from "../dom";
import type { Choice, Feat } from "../engine/view";

function mark(feat: Feat): HTMLElement {
  return html("i", { class: `feat feat-${feat}` });
}

/** Marks a level's chip, and gives the words that describe it to a listener. */
export function showRung({ rung, line }: Choice, radio: Element, face: Element): HTMLElement[] {
  if (!rung) return [];
  const id = `record-${line}`;
  radio.setAttribute("aria-describedby", id);
  face.classList.toggle("step", !rung.named);
  face.append(html("b", { class: "feats" }, ...rung.feats.map(mark)));
  return [html("small", { id, hidden: "" }, rung.record)];
}

export function ladderKey(rules: string): HTMLElement {
  return html(
    "p",
    { class: "ladder-key" },
    html(
      "span",
      { "aria-hidden": "true" },
      "Left mark: you started. Right: you moved second. ",
      mark(2),
      "\u00a0beaten, ",
      mark(1),
      "\u00a0with help. ",
    ),
    rules,
  );
}
