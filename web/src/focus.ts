// Taking away the control that has the focus. If that happens in the very update that moves the
// focus, Orca follows in silence and stays in browse mode, where typed letters are shortcuts.

const LINGER_MS = 200;
const PAUSE_MS = 100;

const lingering = new WeakMap<HTMLElement, number>();

/** Takes away what had the focus, once a screen reader has followed it elsewhere. */
export function linger(remove: () => void): number {
  return window.setTimeout(remove, LINGER_MS);
}

/** Shows or hides a part of the page. One that has the focus lingers unseen while it is moved. */
export function setShown(part: HTMLElement, shown: boolean): void {
  const lingers = !shown && part.contains(document.activeElement);
  clearTimeout(lingering.get(part));
  part.classList.toggle("leaving", lingers);
  part.hidden = !shown && !lingers;
  if (!lingers) return;
  const timer = linger(() => {
    part.classList.remove("leaving");
    part.hidden = true;
  });
  lingering.set(part, timer);
}

/** Chromium gives the focus back after a dialog without telling Orca, so it is given afresh. */
export function announceReturnsFromDialogs(): void {
  const again = (): void => {
    const opener = document.activeElement;
    if (opener?.matches("button:focus-visible:not(dialog *)")) focusAgain(opener as HTMLElement);
  };
  if ("chrome" in window) document.addEventListener("close", again, true);
}

/** Gives a control the focus afresh if it still has it, for a screen reader that missed its coming. */
export function focusAgain(control: HTMLElement): void {
  if (document.activeElement !== control) return;
  control.blur();
  refocus(control);
}

/** Gives the focus a new home a moment after its control has gone, unless it has found one. */
export function refocus(target: HTMLElement | SVGElement | undefined): void {
  setTimeout(() => {
    if (document.activeElement === document.body || document.activeElement?.closest("[hidden]"))
      target?.focus({ preventScroll: true });
  }, PAUSE_MS);
}
