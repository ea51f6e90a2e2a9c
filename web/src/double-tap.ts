// The second tap of a double tap must not act on a control that has just appeared or changed, nor
// do twice what is meant once. iOS counts every tap as the first, so a finger's are timed.

const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PIXELS = 24;
const DONE_ONCE = /^(new|puzzle|review|clear|tidy|@)/;

export function guardDoubleTaps(): void {
  let byFinger = false;
  let last = { control: null as Element | null, command: "", x: 0, y: 0, time: -Infinity };
  const swallow = (event: MouseEvent): void => {
    // A label's click is passed on to its field, and Enter's to a form's button.
    if (event.detail === 0 || (event.target as HTMLInputElement).labels?.length) return;
    const control = (event.target as Element).closest<HTMLElement>(
      "button, a, summary, label, dialog, [data-command], .viewport",
    );
    const command = control?.dataset.command ?? "";
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const soon =
      time - last.time < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PIXELS;
    const repeats =
      control === last.control && command === last.command && !DONE_ONCE.test(command);
    if (control && (byFinger ? soon : event.detail > 1) && !repeats) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { control, command, x, y, time };
    }
  };
  const notice = (event: PointerEvent): void => {
    byFinger = event.pointerType === "touch";
  };
  document.addEventListener("pointerdown", notice, true);
  document.addEventListener("click", swallow, true);
}
