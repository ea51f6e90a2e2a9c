// Says that a live game waits for someone who is looking at something else.

import type { Reminder } from "../engine/view";
import { notify, withdraw } from "../notices";
import { setReminder } from "../title";

let notified: string[] = [];

/** Turns are only in the title, and on the first screen. A question also gets a notice. */
export function showReminders(reminders: readonly Reminder[]): void {
  const playing = document.body.dataset.screen === "game";
  const elsewhere = reminders.filter(({ open }) => !(open && playing));
  const questions = elsewhere.filter(({ question }) => question);
  const [first] = [...questions, ...elsewhere];
  setReminder(!first ? "" : playing ? first.sentence : first.headline);
  for (const sentence of notified)
    if (!questions.some((reminder) => reminder.sentence === sentence)) withdraw(sentence);
  notified = questions.map(({ sentence }) => sentence);
  for (const { sentence, link } of questions)
    notify(sentence, { label: "Open", action: () => location.assign(`#${link}`) });
}
