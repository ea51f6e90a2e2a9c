// A network by finger or mouse. A drag from a point takes an edge in play, and moves the point in
// the editor, unless it ends on another point, which joins the two.

import type { Point } from "../board/drawing";
import type { Hand } from "./hand";

const SLOP_PIXELS = 6;
/** In the editor most of the space is for new points, so an edge must be hit more closely. */
const EDITING_REACH = 0.3;

interface Press {
  at: Point;
  pixel: Point;
  byFinger: boolean;
  /** The point under it, or -1. */
  point: number;
  /** Where that point was, in hundredths of the frame. */
  home: Point;
  dragging: boolean;
}

function edgeAt(hand: Hand, at: Point): number {
  return hand.sheet.edgeNear(at, hand.editing ? EDITING_REACH : undefined);
}

function tap(hand: Hand, at: Point, time: number): void {
  const point = hand.sheet.pointNear(at);
  const edge = point < 0 ? edgeAt(hand, at) : -1;
  if (point >= 0) hand.choosePoint(point);
  else if (edge >= 0) hand.tapEdge(edge, time);
  else hand.tapSpace(at, time);
}

export function listenToPointer(hand: Hand, magnify: (about: Point) => boolean): void {
  const { sheet } = hand;
  const { root } = sheet;
  let press: Press | undefined;
  const letGo = (): void => {
    if (press?.dragging && press.point >= 0) {
      sheet.movePoint(press.point, press.home);
      hand.pick(-1);
    }
  };
  root.addEventListener("pointerdown", (event) => {
    letGo();
    press = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    const pixel: Point = [event.clientX, event.clientY];
    const at = sheet.toBoard(...pixel);
    const point = sheet.pointNear(at);
    const { x = 0, y = 0 } = sheet.frame.points[point] ?? {};
    const byFinger = event.pointerType === "touch";
    press = { at, pixel, byFinger, point, home: [x, y], dragging: false };
  });
  root.addEventListener("pointermove", (event) => {
    const at = sheet.toBoard(event.clientX, event.clientY);
    if (event.pointerType === "mouse" && !event.buttons)
      return hand.hover(sheet.pointNear(at) < 0 ? edgeAt(hand, at) : -1);
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.pixel[0], event.clientY - press.pixel[1]];
    if (!press.dragging && Math.hypot(dx, dy) <= SLOP_PIXELS) return;
    if (!press.dragging && press.point >= 0) {
      root.setPointerCapture(event.pointerId);
      hand.pick(hand.editing ? -1 : press.point);
    }
    press.dragging = true;
    if (press.point < 0 && !press.byFinger) {
      root.closest(".viewport")?.scrollBy(-dx, -dy);
      press.pixel = [event.clientX, event.clientY];
    } else if (press.point >= 0 && hand.editing) sheet.movePoint(press.point, hand.hundredths(at));
    else if (press.point >= 0) hand.stretch(at);
  });
  root.addEventListener("pointerup", (event) => {
    if (!press?.dragging || press.point < 0 || !event.isPrimary) return;
    const at = sheet.toBoard(event.clientX, event.clientY);
    const { point } = press;
    letGo();
    press.point = -1;
    const target = sheet.pointNear(at);
    if (target >= 0 && target !== point) hand.join(point, target);
    else if (!hand.editing) hand.pick(point);
    else {
      sheet.movePoint(point, hand.hundredths(at));
      hand.putPoint(point, hand.hundredths(at));
    }
  });
  root.addEventListener("pointercancel", letGo);
  root.addEventListener("pointerleave", () => hand.hover(-1));
  // The focus stays where it is, so that someone who clicks can still type.
  root.addEventListener("mousedown", (event) => event.preventDefault());
  root.addEventListener(
    "touchmove",
    (event) => press && press.point >= 0 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  root.addEventListener("click", (event) => {
    const pressed = press;
    press = undefined;
    if (pressed && event.detail > 0) {
      if (!pressed.dragging && !(pressed.byFinger && magnify(pressed.pixel)))
        tap(hand, pressed.at, event.timeStamp);
      return;
    }
    // A screen reader clicks a control without pointing at it.
    const target = event.target as SVGElement;
    const edge = sheet.edgeButtons.indexOf(target);
    const point = sheet.pointCells.findIndex((cell) => cell.contains(target));
    if (edge >= 0) hand.tapEdge(edge, event.timeStamp);
    else if (point >= 0) hand.choosePoint(point);
  });
}
