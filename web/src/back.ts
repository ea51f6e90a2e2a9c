// The browser's Back closes a dialog, a review or a proof, and the game stays. For that, opening
// one adds a spare entry to the history, which is passed over once there is nothing to close.

const [SPARE, BELOW] = ["spare", "below a spare"];

let onSpare = history.state === SPARE;

/** Call when something has opened that Back should close. */
export function catchBack(): void {
  // A frame's history is its host's too.
  if (self !== top || history.state === SPARE) return;
  history.replaceState(BELOW, "");
  history.pushState(SPARE, "");
  onSpare = true;
}

/** Returns whether anything was open. */
function closeTopmost(): boolean {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  const closer = document.querySelector<HTMLElement>("#game:not([hidden]) [data-command=close]");
  if (closer) catchBack();
  if (dialog) dialog.close();
  else closer?.click();
  return Boolean(dialog ?? closer);
}

export function listenToBack(): void {
  addEventListener("popstate", () => {
    const leftSpare = onSpare && history.state === BELOW;
    onSpare = history.state === SPARE;
    if (!leftSpare) return;
    history.replaceState(null, "");
    if (!closeTopmost()) history.back();
  });
}
