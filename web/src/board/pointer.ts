// Drawing by finger or mouse: a tap on a gap, a drag from dot to dot, or a tap on each of two dots.
// Any other drag pans, as does one that goes on past the next dot.

import type { Side } from "../engine/view";
import { type Point, pointsOf } from "./drawing";
import { DIRECTIONS, type Direction, type Pen } from "./pen";

/** How near a dot a touch must be, in the board's units, in which dots are 2 apart. */
const NEAR = { tap: 0.42, otherSide: 0.22, second: 0.75, drag: 0.8, dragWhilePannable: 0.5 };
/** Along a drag: from where it draws the line, and from where it is a pan instead. */
const [LONG_ENOUGH, TOO_LONG] = [1.1, 3.4];
const SLOP_PIXELS = 6;

interface Press {
  at: Point;
  pixel: Point;
  byFinger: boolean;
  /** The dot that a drag would draw from, or -1. */
  dot: number;
  state: "still" | "drawing" | "panning" | "left to the browser";
}

function isNear(one: Point, another: Point, reach: number): boolean {
  return Math.hypot(one[0] - another[0], one[1] - another[1]) <= reach;
}

function heading(from: Point, to: Point): { direction: Direction; along: number; aside: number } {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(dx) > Math.abs(dy)
    ? { direction: dx < 0 ? "left" : "right", along: Math.abs(dx), aside: Math.abs(dy) }
    : { direction: dy < 0 ? "up" : "down", along: Math.abs(dy), aside: Math.abs(dx) };
}

function dotNear(
  { sheet }: Pen,
  at: Point,
  reach: number,
  side: Side = sheet.frame.viewer,
): number {
  const points = side === sheet.frame.viewer ? sheet.grid.points : pointsOf(sheet.frame, side);
  return sheet.frame.style === "lines" ? points.findIndex((dot) => isNear(dot, at, reach)) : -1;
}

/** The direction from the picked dot to a neighbour at this point. */
function neighbourAt(pen: Pen, at: Point): Direction | undefined {
  if (pen.picked === undefined || dotNear(pen, at, NEAR.second) < 0) return undefined;
  const all = Object.keys(DIRECTIONS) as Direction[];
  return all.find((direction) => isNear(pen.reach(direction).end, at, NEAR.second));
}

function tap(pen: Pen, at: Point, time: number): void {
  const { frame } = pen.sheet;
  const direction = neighbourAt(pen, at);
  const dot = dotNear(pen, at, NEAR.tap);
  const place = pen.sheet.placeAt(at);
  if (direction && pen.picked !== undefined) pen.draw(pen.picked, direction);
  else if (dot >= 0) pen.pick(dot === pen.picked ? undefined : dot);
  else if (dotNear(pen, at, NEAR.otherSide, frame.viewer ? 0 : 1) >= 0) pen.say(frame.wrongDot);
  else if (place) pen.tap(place, time);
  else pen.pick(undefined);
}

export class Pointer {
  private press: Press | undefined;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly currentPen: () => Pen | undefined,
    private readonly magnify: (about: Point) => boolean,
  ) {
    const on = <Kind extends keyof HTMLElementEventMap>(
      kind: Kind,
      handle: (event: HTMLElementEventMap[Kind], pen: Pen) => void,
    ): void =>
      viewport.addEventListener(
        kind,
        (event) => {
          const pen = this.currentPen();
          if (pen) handle(event, pen);
        },
        { passive: false },
      );
    on("pointerdown", (event, pen) => this.begin(event, pen));
    on("pointermove", (event, pen) => this.move(event, pen));
    on("pointerup", (event, pen) => this.lift(event, pen));
    on("pointercancel", (_, pen) => this.abandon(pen));
    on("pointerleave", (_, pen) => pen.hover(undefined));
    on("click", (event, pen) => this.click(event, pen));
    // The focus stays where it is, so that someone who clicks can still type.
    on("mousedown", (event) => event.preventDefault());
    on("touchmove", (event) => {
      const ours = this.press && this.press.dot >= 0 && this.press.state !== "left to the browser";
      if (ours && event.cancelable) event.preventDefault();
    });
  }

  private isPannable(): boolean {
    return this.viewport.scrollWidth > this.viewport.clientWidth;
  }

  private begin(event: PointerEvent, pen: Pen): void {
    if (!event.isPrimary || event.button !== 0) {
      this.abandon(pen);
      return;
    }
    const at = pen.sheet.toBoard(event.clientX, event.clientY);
    const dot = dotNear(pen, at, this.isPannable() ? NEAR.dragWhilePannable : NEAR.drag);
    this.press = {
      at,
      pixel: [event.clientX, event.clientY],
      byFinger: event.pointerType === "touch",
      dot,
      state: "still",
    };
  }

  private abandon(pen: Pen): void {
    if (this.press?.state === "drawing") pen.pick(undefined);
    if (this.press) this.press.state = "left to the browser";
  }

  private move(event: PointerEvent, pen: Pen): void {
    const { press } = this;
    const pixel: Point = [event.clientX, event.clientY];
    const at = pen.sheet.toBoard(...pixel);
    if (event.pointerType === "mouse" && !event.buttons) {
      const onDot = dotNear(pen, at, NEAR.tap) >= 0 || neighbourAt(pen, at);
      pen.hover(onDot ? undefined : pen.sheet.placeAt(at));
      return;
    }
    if (!press || !event.isPrimary) return;
    if (press.state === "still" && !isNear(press.pixel, pixel, SLOP_PIXELS))
      this.setOff(press, event, pen);
    if (press.state === "drawing") this.stretch(press, at, pen);
    if (press.state === "panning") {
      const scroller = this.isPannable() ? this.viewport : window;
      scroller.scrollBy(press.pixel[0] - pixel[0], press.pixel[1] - pixel[1]);
      press.pixel = pixel;
    }
  }

  private setOff(press: Press, event: PointerEvent, pen: Pen): void {
    if (press.dot >= 0) press.state = "drawing";
    else if (event.pointerType === "mouse" && this.isPannable()) press.state = "panning";
    else return;
    this.viewport.setPointerCapture(event.pointerId);
    if (press.state === "drawing") pen.pick(press.dot);
  }

  private stretch(press: Press, at: Point, pen: Pen): void {
    const from = pen.sheet.grid.points[press.dot] ?? at;
    const { direction, along } = heading(from, at);
    const [dx, dy] = DIRECTIONS[direction];
    const part = Math.min(1, along / 2);
    if (along < TOO_LONG) {
      pen.stretch([from[0] + part * dx, from[1] + part * dy]);
      return;
    }
    press.state = "panning";
    pen.pick(undefined);
  }

  private lift(event: PointerEvent, pen: Pen): void {
    const { press } = this;
    if (press?.state !== "drawing" || !event.isPrimary) return;
    const at = pen.sheet.toBoard(event.clientX, event.clientY);
    const { direction, along, aside } = heading(pen.sheet.grid.points[press.dot] ?? at, at);
    // Let go short of the next dot, it leaves the first one picked.
    if (along >= LONG_ENOUGH && aside < 1) pen.draw(press.dot, direction);
    else pen.pick(press.dot);
  }

  /** A browser moves a finger's click to the nearest control, so the press says where it was. */
  private click(event: MouseEvent, pen: Pen): void {
    const { press } = this;
    const { grid, places } = pen.sheet;
    this.press = undefined;
    if (press && event.detail > 0) {
      const slid = !isNear(press.at, pen.sheet.toBoard(event.clientX, event.clientY), 1);
      if (press.state !== "still" || slid) return;
      if (!press.byFinger || !this.magnify(press.pixel)) tap(pen, press.at, event.timeStamp);
      return;
    }
    // A screen reader clicks a control without pointing at it.
    const { place, point } = grid.identify(event.target);
    const [chosen, dot] = [places[place], grid.points[point]];
    if (chosen) pen.tap(chosen, event.timeStamp);
    else if (dot) tap(pen, dot, event.timeStamp);
  }
}
