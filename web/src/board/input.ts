// A move in the making: the point that has been picked, and the place that waits for a second tap.
// Fingers, the mouse and the keyboard all go through it, and each kind of board turns what they do
// into lines for the engine.

import { forbidRepeat } from "../double-tap";
import type { BoardChanges, Place } from "../engine/view";
import type { Change, Layer } from "./layer";
import type { Press } from "./pointer";
import type { Point } from "./shapes";

export interface BoardListener {
  run(line: string): void;
  say(message: string): void;
}

export const DIRECTIONS = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] } as const;
/** The word that the engine knows it by. */
export type Direction = keyof typeof DIRECTIONS;

export const ARROWS: Record<string, Direction> = {
  ArrowLeft: "left",
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
};

/** Where the keyboard is, which outlasts a layer: a position on a grid, or a network's point. */
export const cursor = { at: undefined as Point | undefined, name: "" };

export abstract class BoardInput<Kind extends Layer = Layer> {
  /** What goes before a move to make the line to run. */
  prefix = "";
  /** A point, or -1. */
  protected picked = -1;
  protected unconfirmed: Place | undefined;
  protected hovered: Place | undefined;
  /** The end of a line that is being dragged from the picked point. */
  protected tip: Point | undefined;
  protected focused: Point | undefined;

  constructor(
    readonly layer: Kind,
    protected readonly listener: BoardListener,
  ) {}

  abstract update(changes: BoardChanges, change: Change): void;

  /** The point that the keyboard is at. */
  abstract cursorPoint(): number;
  /** Moves the cursor to what has the focus, and returns the position to keep in view. */
  abstract moveCursor(point: number, place: Place | undefined): Point | undefined;
  /** Returns whether the key is one of the board's. */
  abstract pressKey(event: KeyboardEvent, point: number, place: Place | undefined): boolean;

  /** The place that a click here would choose. */
  abstract placeUnder(at: Point): Place | undefined;
  /** The point that a drag from here would start at, or -1. */
  abstract grab(at: Point, pannable: boolean): number;
  /** Returns false if the drag has become a pan. */
  abstract drag(point: number, at: Point): boolean;
  abstract drop(point: number, at: Point): void;
  /** Whether a press that ended here stayed still enough to be a tap. */
  abstract isTap(press: Press, end: Point): boolean;
  abstract tap(at: Point, byFinger: boolean): void;
  abstract tapPoint(point: number): void;
  abstract tapPlace(place: Place): void;

  /** What shows the move in the making. */
  protected abstract shapes(): SVGElement[];

  pick(point: number): void {
    this.picked = point;
    this.unconfirmed = this.hovered = this.tip = undefined;
    this.show();
  }

  beginDrag(point: number): void {
    this.pick(point);
  }

  cancelDrag(_point: number): void {
    this.pick(-1);
  }

  hover(place: Place | undefined): void {
    if (place === this.hovered) return;
    this.hovered = place;
    this.show();
  }

  ring(point: Point | undefined): void {
    this.focused = point;
    this.show();
  }

  protected stretch(tip: Point): void {
    this.tip = tip;
    this.show();
  }

  protected awaitSecondTap(place: Place, purpose: string): void {
    this.pick(-1);
    this.unconfirmed = place;
    this.show();
    this.listener.say(`${place.label}. Tap again to ${purpose}.`);
  }

  protected cancelPick(): void {
    if (this.picked >= 0) this.listener.say("Cancelled.");
    this.pick(-1);
  }

  protected run(line: string): void {
    this.pick(-1);
    forbidRepeat();
    this.listener.run(line);
  }

  protected show(): void {
    const { overlay } = this.layer;
    const shapes = this.shapes();
    if (shapes.length || overlay.firstChild) overlay.replaceChildren(...shapes);
  }
}
