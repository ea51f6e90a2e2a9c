// The Move box. It recalls earlier lines, and takes whatever is typed elsewhere on the screen.

import { byId } from "../dom";

/** Safari ends a composition just before the Enter that ended it, and marks that key so. */
const COMPOSING_KEY = 229;
/** An empty line that comes this soon after another is the second half of a double click. */
const BOUNCE_MS = 700;
/** A window that loses this much height and none of its width has a keyboard over it. */
const KEYBOARD_PIXELS = 120;

function recallWithArrows(box: HTMLInputElement, lines: string[]): void {
  let back = 0;
  let draft = "";
  box.form?.addEventListener("submit", () => {
    back = 0;
  });
  box.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || event.isComposing || back + step < 0 || back + step > lines.length) return;
    event.preventDefault();
    if (back === 0) draft = box.value;
    back += step;
    box.value = lines[lines.length - back] ?? draft;
  });
}

function takeStrayTyping(box: HTMLInputElement): void {
  document.addEventListener("keydown", (event) => {
    const typed = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const taken = event.defaultPrevented || (event.target as Element).closest("dialog, textarea");
    if (typed && !taken && box.offsetParent) box.focus({ preventScroll: true });
  });
}

/** The box would run a network's pasted lines together, and so pair a weight with a point. */
function separatePastedLines(box: HTMLInputElement): void {
  box.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const lines = text.trim().split(/\s*[\r\n]\s*/);
    if (lines.length < 2 || !document.querySelector(".network-layer")) return;
    event.preventDefault();
    const list = lines.map((line) => line.replace(/#.*/, (note) => note.replaceAll(";", ",")));
    box.setRangeText(list.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  });
}

export function listenToEntry(run: (line: string) => void): void {
  const box = byId<HTMLInputElement>("move");
  const lines: string[] = [];
  let lastTime = -Infinity;
  box.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.isComposing || event.keyCode === COMPOSING_KEY))
      event.preventDefault();
  });
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = box.value;
    const bounced = !line && event.timeStamp - lastTime < BOUNCE_MS;
    lastTime = event.timeStamp;
    box.value = "";
    if (line.trim() && line !== lines[lines.length - 1]) lines.push(line);
    if (!bounced) run(line);
  });
  // Pressing the button leaves focus where it was, so a phone's keyboard neither opens nor closes.
  byId("submit").addEventListener("mousedown", (event) => event.preventDefault());
  recallWithArrows(box, lines);
  takeStrayTyping(box);
  separatePastedLines(box);
}

/** Whether the focus belongs in the box. On a touch device it would open the keyboard. */
export function wantsBox(): boolean {
  return !byId("entry").hidden && !matchMedia("(pointer: coarse)").matches;
}

/** Keeps the board in view above a phone's keyboard. */
export function makeRoomForKeyboard(): void {
  const box = byId("move");
  let full = { width: innerWidth, height: innerHeight };
  const adjust = (): void => {
    // On iOS only the visual viewport shrinks. Multiplying by its scale leaves out pinch zoom.
    const height = visualViewport ? visualViewport.height * visualViewport.scale : innerHeight;
    const inBox = document.activeElement === box && matchMedia("(pointer: coarse)").matches;
    const typing = inBox && innerWidth === full.width && height < full.height - KEYBOARD_PIXELS;
    if (innerWidth !== full.width || height > full.height || !inBox)
      full = { width: innerWidth, height };
    document.body.classList.toggle("typing", typing);
    document.body.style.height = typing ? `${height}px` : "";
    if (typing) scrollTo(0, 0);
  };
  // Not on blur: the layout would shift under the very tap that took the focus.
  (visualViewport ?? window).addEventListener("resize", adjust);
}
