// What the page says about live games, outside the game screen's log.

import { button } from "../dom";
import type { Reminder } from "../engine/view";
import { notify, withdraw } from "../notices";
import { isAllSaved } from "../store/storage";
import { setTitle } from "../title";

/** A seat is a key in this browser's storage, so nobody takes one unwarned while that is full. */
const WARNING =
  "This browser's storage is full or blocked, so you will lose your seat if this page closes or reloads.";

let warned = false;
let notified: string[] = [];

/** For games that wait off the screen. A turn is named in the title; what is urgent also gets a notice. */
export function showReminders(reminders: readonly Reminder[]): void {
  const playing = document.body.dataset.screen === "game";
  const elsewhere = reminders.filter(({ open }) => !(open && playing));
  const pressing = elsewhere.filter(({ urgent }) => urgent);
  const [first] = [...pressing, ...elsewhere];
  setTitle({ reminder: (playing ? first?.sentence : first?.headline) ?? "" });
  for (const sentence of notified)
    if (!pressing.some((reminder) => reminder.sentence === sentence)) withdraw(sentence);
  notified = pressing.map(({ sentence }) => sentence);
  for (const { sentence, link } of pressing) {
    const open = button("Open", () => location.assign(`#${link}`));
    notify(sentence, open);
  }
}

/** For a dialog to show before a seat is taken. Empty if there is room. */
export function seatWarning(): string {
  warned = !isAllSaved();
  return warned ? WARNING : "";
}

/** If a warning is due, gives it, and `retry` is called once the person has overruled it. */
export function mayTakeSeat(retry: () => void): boolean {
  if (warned || isAllSaved()) return true;
  const overrule = button("Accept anyway", () => {
    warned = true;
    withdraw(WARNING);
    retry();
  });
  notify(WARNING, overrule);
  return false;
}
