// Drawing by finger or mouse: a tap on a gap, a drag from dot to dot, or a tap on each of two dots.
// Any other drag pans, as does one that goes on past the next dot.

import type { Side } from "../engine/view";
import { type Point, pointsOf } from "./drawing";
import { type BoardInput, DIRECTIONS, type Direction } from "./input";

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
  { layer }: BoardInput,
  at: Point,
  reach: number,
  side: Side = layer.frame.viewer,
): number {
  const points = side === layer.frame.viewer ? layer.grid.points : pointsOf(layer.frame, side);
  return layer.frame.style === "lines" ? points.findIndex((dot) => isNear(dot, at, reach)) : -1;
}

/** The direction from the picked dot to a neighbour at this point. */
function neighbourAt(input: BoardInput, at: Point): Direction | undefined {
  if (input.picked === undefined || dotNear(input, at, NEAR.second) < 0) return undefined;
  const all = Object.keys(DIRECTIONS) as Direction[];
  return all.find((direction) => isNear(input.reach(direction).end, at, NEAR.second));
}

function tap(input: BoardInput, at: Point, time: number): void {
  const { frame } = input.layer;
  const direction = neighbourAt(input, at);
  const dot = dotNear(input, at, NEAR.tap);
  const place = input.layer.placeAt(at);
  if (direction && input.picked !== undefined) input.draw(input.picked, direction);
  else if (dot >= 0) input.pick(dot === input.picked ? undefined : dot);
  else if (dotNear(input, at, NEAR.otherSide, frame.viewer ? 0 : 1) >= 0) input.say(frame.wrongDot);
  else if (place) input.tap(place, time);
  else input.pick(undefined);
}

export class Pointer {
  private press: Press | undefined;

  constructor(
    private readonly viewport: HTMLElement,
    private readonly currentInput: () => BoardInput | undefined,
    private readonly magnify: (about: Point) => boolean,
  ) {
    const on = <Kind extends keyof HTMLElementEventMap>(
      kind: Kind,
      handle: (event: HTMLElementEventMap[Kind], input: BoardInput) => void,
    ): void =>
      viewport.addEventListener(
        kind,
        (event) => {
          const input = this.currentInput();
          if (input) handle(event, input);
        },
        { passive: false },
      );
    on("pointerdown", (event, input) => this.begin(event, input));
    on("pointermove", (event, input) => this.move(event, input));
    on("pointerup", (event, input) => this.lift(event, input));
    on("pointercancel", (_, input) => this.abandon(input));
    on("pointerleave", (_, input) => input.hover(undefined));
    on("click", (event, input) => this.click(event, input));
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

  private begin(event: PointerEvent, input: BoardInput): void {
    if (!event.isPrimary || event.button !== 0) {
      this.abandon(input);
      return;
    }
    const at = input.layer.toBoard(event.clientX, event.clientY);
    const dot = dotNear(input, at, this.isPannable() ? NEAR.dragWhilePannable : NEAR.drag);
    this.press = {
      at,
      pixel: [event.clientX, event.clientY],
      byFinger: event.pointerType === "touch",
      dot,
      state: "still",
    };
  }

  private abandon(input: BoardInput): void {
    if (this.press?.state === "drawing") input.pick(undefined);
    if (this.press) this.press.state = "left to the browser";
  }

  private move(event: PointerEvent, input: BoardInput): void {
    const { press } = this;
    const pixel: Point = [event.clientX, event.clientY];
    const at = input.layer.toBoard(...pixel);
    if (event.pointerType === "mouse" && !event.buttons) {
      const onDot = dotNear(input, at, NEAR.tap) >= 0 || neighbourAt(input, at);
      input.hover(onDot ? undefined : input.layer.placeAt(at));
      return;
    }
    if (!press || !event.isPrimary) return;
    if (press.state === "still" && !isNear(press.pixel, pixel, SLOP_PIXELS))
      this.beginDrag(press, event, input);
    if (press.state === "drawing") this.stretch(press, at, input);
    if (press.state === "panning") {
      const scroller = this.isPannable() ? this.viewport : window;
      scroller.scrollBy(press.pixel[0] - pixel[0], press.pixel[1] - pixel[1]);
      press.pixel = pixel;
    }
  }

  private beginDrag(press: Press, event: PointerEvent, input: BoardInput): void {
    if (press.dot >= 0) press.state = "drawing";
    else if (event.pointerType === "mouse" && this.isPannable()) press.state = "panning";
    else return;
    this.viewport.setPointerCapture(event.pointerId);
    if (press.state === "drawing") input.pick(press.dot);
  }

  private stretch(press: Press, at: Point, input: BoardInput): void {
    const from = input.layer.grid.points[press.dot] ?? at;
    const { direction, along } = heading(from, at);
    const [dx, dy] = DIRECTIONS[direction];
    const part = Math.min(1, along / 2);
    if (along < TOO_LONG) {
      input.stretch([from[0] + part * dx, from[1] + part * dy]);
      return;
    }
    press.state = "panning";
    input.pick(undefined);
  }

  private lift(event: PointerEvent, input: BoardInput): void {
    const { press } = this;
    if (press?.state !== "drawing" || !event.isPrimary) return;
    const at = input.layer.toBoard(event.clientX, event.clientY);
    const { direction, along, aside } = heading(input.layer.grid.points[press.dot] ?? at, at);
    // A drag that stops short of the next dot leaves the first one picked.
    if (along >= LONG_ENOUGH && aside < 1) input.draw(press.dot, direction);
    else input.pick(press.dot);
  }

  /** A browser moves a finger's click to the nearest control, so the press says where it was. */
  private click(event: MouseEvent, input: BoardInput): void {
    const { press } = this;
    const { grid, places } = input.layer;
    this.press = undefined;
    if (press && event.detail > 0) {
      const slid = !isNear(press.at, input.layer.toBoard(event.clientX, event.clientY), 1);
      if (press.state !== "still" || slid) return;
      if (!press.byFinger || !this.magnify(press.pixel)) tap(input, press.at, event.timeStamp);
      return;
    }
    // A screen reader clicks a control without pointing at it.
    const { place, point } = grid.identify(event.target);
    const [chosen, dot] = [places[place], grid.points[point]];
    if (chosen) input.tap(chosen, event.timeStamp);
    else if (dot) tap(input, dot, event.timeStamp);
  }
}
