// A seat is a key in this browser's storage, so nobody takes one unwarned while that is full.

import { notify, withdraw } from "../notices";
import { isAllSaved } from "../store/storage";

const WARNING =
  "This browser's storage is full or blocked, so you will lose your seat if this page closes or reloads.";

let warned = false;

/** For a dialog to show before a seat is taken. Empty if there is room. */
export function seatWarning(): string {
  warned = !isAllSaved();
  return warned ? WARNING : "";
}

/** If a warning is due, gives it, and `retry` is called once the person has overruled it. */
export function mayTakeSeat(retry: () => void): boolean {
  if (warned || isAllSaved()) return true;
  const action = (): void => {
    warned = true;
    withdraw(WARNING);
    retry();
  };
  notify(WARNING, { label: "Accept anyway", action });
  return false;
}
