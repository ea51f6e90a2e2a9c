// The browser's Back closes a dialog, a review, a proof or the projector, and the game stays. For
// that, opening one doubles the history's entry, and Back spends the spare. A spare cannot be
// removed, so while nothing is open, Back and Forward pass over the pair as if it were one entry.

/** The history's state, in the two entries of a pair. */
type Entry = { pair: number; spare: boolean } | null;

let current: Entry = history.state;

/** Call when something has opened that Back should close. */
export function catchBack(): void {
  // A frame's history is its host's too.
  if (self !== top || history.state?.spare) return;
  current = { pair: Math.random(), spare: true };
  history.replaceState({ ...current, spare: false }, "");
  history.pushState(current, "");
}

function goBack(): void {
  const [topmost, beneath] = [
    "dialog[open]",
    "[data-screen=game] #bar [data-command=close]",
    "#leave-projector",
  ].flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  if (beneath) catchBack();
  if (topmost instanceof HTMLDialogElement) topmost.close();
  else if (topmost) topmost.click();
  else history.back();
}

/** Call before anything else listens for "hashchange". */
export function listenToBack(): void {
  let withinPair = false;
  addEventListener("popstate", () => {
    const left = current;
    current = history.state;
    withinPair = !!left?.pair && left.pair === current?.pair && left.spare !== current.spare;
    if (withinPair && current?.spare) history.forward();
    else if (withinPair) goBack();
  });
  // The address may have been rewritten since the pair was made, and the old one must not be opened.
  addEventListener("hashchange", (event) => {
    if (!withinPair) return;
    event.stopImmediatePropagation();
    history.replaceState(history.state, "", event.oldURL);
  });
}
