// Messages about the app rather than the game. Each is shown and spoken once.

import { button, byId, html } from "./dom";
import { refocus } from "./focus";

const shown = new Map<string, HTMLElement>();
const answers = new Set<string>();
const REACTION_MS = 450;
let reacting: number | undefined;

/** A notice moves the page as it comes or goes, perhaps under a finger that is on its way. */
export function hasJustShifted(): boolean {
  return reacting !== undefined;
}

function noteShift(): void {
  clearTimeout(reacting);
  reacting = setTimeout(() => {
    reacting = undefined;
  }, REACTION_MS);
}

export function notify(message: string, ...buttons: HTMLElement[]): void {
  if (shown.has(message)) return;
  const dismiss = button("Dismiss", () => {
    notice.remove();
    refocus(byId("title"));
  });
  const notice = html("div", { class: "notice" }, html("p", {}, message), ...buttons, dismiss);
  shown.set(message, notice);
  byId("notices").append(notice);
  noteShift();
}

/** For a message that is no longer true. It may be shown again. */
export function withdraw(message: string): void {
  if (shown.get(message)?.isConnected) noteShift();
  shown.get(message)?.remove();
  shown.delete(message);
}

/** For a message that answers something the person did. It is due every time, on that screen. */
export function notifyAgain(message: string, ...buttons: HTMLElement[]): void {
  withdraw(message);
  notify(message, ...buttons);
  answers.add(message);
}

export function withdrawAnswers(): void {
  for (const message of answers) withdraw(message);
  answers.clear();
}

export function reloadButton(label: string): HTMLElement {
  return button(label, () => location.reload());
}
