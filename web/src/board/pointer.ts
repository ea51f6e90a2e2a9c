// Tells what a finger or the mouse is doing on the board: a tap, a drag from a point, or a pan.

import { hasJustShifted } from "../notices";
import type { BoardInput } from "./input";
import { distance, type Point } from "./shapes";
import type { Zoom } from "./zoom";

/** A tap may drift this far. */
const SLOP_PIXELS = 10;

export interface Press {
  at: Point;
  pixel: Point;
  byFinger: boolean;
  /** The point that a drag would start at, or -1. */
  point: number;
  /** "sliding" has moved, but neither drags nor pans. */
  state: "still" | "sliding" | "dragging" | "panning" | "left to the browser";
}

export function listenToPointer(
  viewport: HTMLElement,
  zoom: Zoom,
  currentInput: () => BoardInput | undefined,
): void {
  let press: Press | undefined;
  const isPannable = (): boolean => viewport.scrollWidth > viewport.clientWidth;
  const on = (
    kind: "click" | `pointer${string}`,
    handle: (input: BoardInput, event: PointerEvent, pixel: Point) => void,
  ): void =>
    viewport.addEventListener(kind as "pointerdown", (event) => {
      const input = currentInput();
      if (input) handle(input, event, [event.clientX, event.clientY]);
    });
  const abandon = (input: BoardInput): void => {
    if (press?.state === "dragging") input.cancelDrag(press.point);
    if (press) press.state = "left to the browser";
  };

  on("pointerdown", (input, event, pixel) => {
    abandon(input);
    if (!event.isPrimary || event.button !== 0) return;
    const at = input.layer.toBoard(pixel);
    const byFinger = event.pointerType === "touch";
    const state = hasJustShifted() ? "left to the browser" : "still";
    press = { at, pixel, byFinger, point: input.grab(at, isPannable()), state };
  });
  on("pointermove", (input, event, pixel) => {
    const at = input.layer.toBoard(pixel);
    if (event.pointerType === "mouse" && !event.buttons) return input.hover(input.placeUnder(at));
    if (!press || !event.isPrimary) return;
    if (press.state === "still" && distance(press.pixel, pixel) > SLOP_PIXELS) {
      const pans = event.pointerType === "mouse" && isPannable();
      press.state = press.point >= 0 ? "dragging" : pans ? "panning" : "sliding";
      if (press.state !== "sliding") viewport.setPointerCapture(event.pointerId);
      if (press.state === "dragging") input.beginDrag(press.point);
    }
    if (press.state === "dragging" && !input.drag(press.point, at)) {
      press.state = "panning";
      input.cancelDrag(press.point);
    }
    if (press.state === "panning") {
      const scroller = isPannable() ? viewport : window;
      scroller.scrollBy(press.pixel[0] - pixel[0], press.pixel[1] - pixel[1]);
      press.pixel = pixel;
    }
  });
  on("pointerup", (input, event, pixel) => {
    if (press?.state !== "dragging" || !event.isPrimary) return;
    press.state = "left to the browser";
    input.drop(press.point, input.layer.toBoard(pixel));
  });
  on("pointercancel", abandon);
  on("pointerleave", (input) => input.hover(undefined));
  // A browser moves a finger's click to the nearest control, so the press says where it was.
  on("click", (input, event, pixel) => {
    const ended = press;
    press = undefined;
    // A screen reader clicks a control without pointing at it.
    const { place, point } = input.layer.identify(event);
    if (ended && event.detail > 0) {
      if (!input.isTap(ended, input.layer.toBoard(pixel))) return;
      if (!ended.byFinger || !zoom.magnify(ended.pixel)) input.tap(ended.at, ended.byFinger);
    } else if (place) input.tapPlace(place);
    else if (point >= 0) input.tapPoint(point);
  });
  // The focus stays where it is, so that someone who clicks can still type.
  viewport.addEventListener("mousedown", (event) => event.preventDefault());
  const keepFromScrolling = (event: Event): void => {
    const ours = press && press.point >= 0 && press.state !== "left to the browser";
    if (ours && event.cancelable) event.preventDefault();
  };
  viewport.addEventListener("touchmove", keepFromScrolling, { passive: false });
}
