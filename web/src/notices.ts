// Messages about the app rather than the game. Each is shown and spoken once.

import { button, byId, html } from "./dom";
import { refocus } from "./focus";

interface Offer {
  label: string;
  action(): void;
}

const shown = new Set<string>();

export function notify(message: string, ...offers: Offer[]): void {
  if (shown.has(message)) return;
  shown.add(message);
  const notice = html("div", { class: "notice" }, html("p", {}, message));
  for (const offer of offers) notice.append(button(offer.label, offer.action));
  notice.append(
    button("Dismiss", () => {
      notice.remove();
      refocus(byId("title"));
    }),
  );
  byId("notices").append(notice);
}

/** For a message that is no longer true. It may be shown again. */
export function withdraw(message: string): void {
  if (!shown.delete(message)) return;
  for (const notice of byId("notices").children)
    if (notice.firstChild?.textContent === message) notice.remove();
}

const answers = new Set<string>();

/** For a message that answers something the person did. It is due every time, on that screen. */
export function notifyAgain(message: string, ...offers: Offer[]): void {
  withdraw(message);
  notify(message, ...offers);
  answers.add(message);
}

export function withdrawAnswers(): void {
  for (const message of answers) withdraw(message);
  answers.clear();
}
