// A network by finger or mouse. A drag from a point takes an edge in play, and moves the point in
// the editor, unless it ends on another point, which joins the two.

import type { Point } from "../board/drawing";
import type { NetworkInput } from "./input";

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

function edgeAt(input: NetworkInput, at: Point): number {
  return input.layer.edgeNear(at, input.editing ? EDITING_REACH : undefined);
}

function tap(input: NetworkInput, at: Point, time: number): void {
  const point = input.layer.pointNear(at);
  const edge = point < 0 ? edgeAt(input, at) : -1;
  if (point >= 0) input.choosePoint(point);
  else if (edge >= 0) input.tapEdge(edge, time);
  else input.tapSpace(at, time);
}

export function listenToPointer(input: NetworkInput, magnify: (about: Point) => boolean): void {
  const { layer } = input;
  const { root } = layer;
  let press: Press | undefined;
  const letGo = (): void => {
    if (press?.dragging && press.point >= 0) {
      layer.movePoint(press.point, press.home);
      input.pick(-1);
    }
  };
  root.addEventListener("pointerdown", (event) => {
    letGo();
    press = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    const pixel: Point = [event.clientX, event.clientY];
    const at = layer.toBoard(...pixel);
    const point = layer.pointNear(at);
    const { x = 0, y = 0 } = layer.frame.points[point] ?? {};
    const byFinger = event.pointerType === "touch";
    press = { at, pixel, byFinger, point, home: [x, y], dragging: false };
  });
  root.addEventListener("pointermove", (event) => {
    const at = layer.toBoard(event.clientX, event.clientY);
    if (event.pointerType === "mouse" && !event.buttons)
      return input.hover(layer.pointNear(at) < 0 ? edgeAt(input, at) : -1);
    if (!press || !event.isPrimary) return;
    const [dx, dy] = [event.clientX - press.pixel[0], event.clientY - press.pixel[1]];
    if (!press.dragging && Math.hypot(dx, dy) <= SLOP_PIXELS) return;
    if (!press.dragging && press.point >= 0) {
      root.setPointerCapture(event.pointerId);
      input.pick(input.editing ? -1 : press.point);
    }
    press.dragging = true;
    if (press.point < 0 && !press.byFinger) {
      root.closest(".viewport")?.scrollBy(-dx, -dy);
      press.pixel = [event.clientX, event.clientY];
    } else if (press.point >= 0 && input.editing)
      layer.movePoint(press.point, input.hundredths(at));
    else if (press.point >= 0) input.stretch(at);
  });
  root.addEventListener("pointerup", (event) => {
    if (!press?.dragging || press.point < 0 || !event.isPrimary) return;
    const at = layer.toBoard(event.clientX, event.clientY);
    const { point } = press;
    letGo();
    press.point = -1;
    const target = layer.pointNear(at);
    if (target >= 0 && target !== point) input.join(point, target);
    else if (!input.editing) input.pick(point);
    else {
      layer.movePoint(point, input.hundredths(at));
      input.putPoint(point, input.hundredths(at));
    }
  });
  root.addEventListener("pointercancel", letGo);
  root.addEventListener("pointerleave", () => input.hover(-1));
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
        tap(input, pressed.at, event.timeStamp);
      return;
    }
    // A screen reader clicks a control without pointing at it.
    const target = event.target as SVGElement;
    const edge = layer.edgeButtons.indexOf(target);
    const point = layer.pointCells.findIndex((cell) => cell.contains(target));
    if (edge >= 0) input.tapEdge(edge, event.timeStamp);
    else if (point >= 0) input.choosePoint(point);
  });
}
