// The second tap of a double tap must not act on a control that has just appeared or changed, nor
// do twice what is meant once. iOS counts every tap as the first, so a finger's are timed.

import { distance, type Point } from "./board/shapes";

const DOUBLE_TAP_MS = 400;
const SAME_SPOT_PIXELS = 28;
const DONE_ONCE = /^(new|puzzle|review|clear|tidy|@)/;

let last = { control: null as Element | null, command: "", at: [0, 0] as Point, time: -Infinity };

/** Call when a tap has made a move, since by the next the board may be the other person's. */
export function forbidRepeat(): void {
  last.control = null;
}

export function guardDoubleTaps(): void {
  // A browser moves a finger's click to the nearest control, so the press says where it was.
  let press = { byMouse: true, at: last.at };
  const swallow = (event: MouseEvent): void => {
    // A label's click is passed on to its field, and Enter's to a form's button.
    if (event.detail === 0 || (event.target as HTMLInputElement).labels?.length) return;
    const control = (event.target as Element).closest<HTMLElement>(
      "button, a, summary, label, dialog, [data-command], .viewport",
    );
    const command = control?.dataset.command ?? "";
    const time = event.timeStamp;
    const isSecond = press.byMouse
      ? event.detail > 1
      : time - last.time < DOUBLE_TAP_MS && distance(press.at, last.at) < SAME_SPOT_PIXELS;
    const mayRepeat =
      control === last.control && command === last.command && !DONE_ONCE.test(command);
    if (control && isSecond && !mayRepeat) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { control, command, at: press.at, time };
    }
  };
  const notice = ({ pointerType, clientX, clientY }: PointerEvent): void => {
    press = { byMouse: pointerType === "mouse", at: [clientX, clientY] };
  };
  document.addEventListener("pointerdown", notice, true);
  document.addEventListener("click", swallow, true);
}
