// Buttons for the engine's actions. It says what they are; an icon follows from the command.

import { html, setAttribute, setText, svg } from "../dom";
import type { Action } from "../engine/view";

const ICONS: Record<string, string> = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  hint: "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
  status: "M12 3a9 9 0 1 0 0 18a9 9 0 1 0 0-18M12 11v5m0-8.5v.1",
  new: "M12 5v14M5 12h14",
  "@settings": "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 1 0 0-13M15.5 15.5L20 20",
  previous: "M15 5l-7 7 7 7",
  try: "M20 12a8 8 0 1 1-2.5-5.8M18 2.5v4h-4",
  next: "M9 5l7 7-7 7",
  explore: "M6 3v18M6 15c0-5 12-2 12-9m-3 2l3-3 3 3",
  goto: "M6 21V4h12l-3 4 3 4H6",
  play: "M7 4.5v15L19 12z",
  pause: "M8 5v14m8-14v14",
  step: "M6 5v14l9-7zM19 5v14",
  close: "M6 6l12 12M18 6L6 18",
  back: "M20 12H5m6-6l-6 6 6 6",
  cut: "M6 4a2.5 2.5 0 1 0 .1 0M6 15a2.5 2.5 0 1 0 .1 0M8 8l12 10M8 16L20 6",
  trees: "M4 6h16M4 12h16M4 18h10",
  mend: "M5 12.5l4.5 4.5L19 7.5",
  proof: "M20 12a8 8 0 1 1-2.5-5.8M18 2.5v4h-4",
  tidy: "M12 4L4 18h16z",
  "@choices": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  "@room": "M3 11l9-7 9 7M6 9v11h12V9",
  side: "M4 8h15l-4-4m5 12H5l4 4",
  who: "M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8m0 4v.1",
  clear: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
};

/** Gives `parent` a button for each action. Buttons are reused, so the focus stays where it is. */
export function showActions(parent: Element, actions: readonly Action[], label = labelPlainly) {
  while (parent.children.length > actions.length) parent.lastElementChild?.remove();
  for (const [i, action] of actions.entries()) {
    const control = parent.children[i] ?? parent.appendChild(html("button", { type: "button" }));
    label(control, action);
    control.setAttribute("data-command", action.command);
    control.className = action.emphasis;
  }
}

export function buttonNamed(parent: Element, label: string): HTMLElement | undefined {
  return [...parent.querySelectorAll("button")].find((b) => b.getAttribute("aria-label") === label);
}

function labelPlainly(control: Element, { label }: Action): void {
  setText(control, label);
}

export function labelWithIcon(control: Element, { label, command }: Action): void {
  const [verb = ""] = command.split(" ");
  if (!control.firstChild) {
    const icon = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
    control.append(svg("svg", icon, svg("path")), html("span"));
  }
  setAttribute(control.querySelector("path") as Element, "d", ICONS[verb] ?? "");
  // The row has no room to say where Back leads.
  setText(control.lastElementChild as Element, verb === "back" ? "Back" : label);
  setAttribute(control, "aria-label", label);
}
