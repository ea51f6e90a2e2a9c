// The whole board as one side sees it. Besides what is painted, it has a cell for each point and a
// button for each place, which take the focus and are what a screen reader meets.

import { setAttribute, svg } from "../dom";
import type { BoardChanges, Dot, Frame, Place } from "../engine/view";
import { boundsOf, circle, hasSquares, type Point } from "./shapes";

/** What has just happened, for animation and zooming. */
export interface Change {
  placed: readonly number[];
  /** The move is not this person's own. */
  answering: boolean;
  ended: boolean;
}

export abstract class Layer<Kind extends Frame = Frame> {
  abstract readonly root: HTMLElement;
  /** For what follows the pointer and the focus. */
  abstract readonly overlay: SVGElement;
  /** The element that shows the frame's bounds. */
  protected abstract readonly field: Element;
  readonly places: Place[] = [];
  readonly dots: Dot[] = [];
  readonly buttons: SVGElement[] = [];
  protected readonly cells: SVGElement[];
  private tabStop: SVGElement | undefined;

  constructor(
    readonly frame: Kind,
    readonly points: Point[],
  ) {
    const radius = frame.style === "network" ? 0.5 : 0.4;
    this.cells = points.map((point) =>
      hasSquares(frame)
        ? svg("g", { role: "gridcell" })
        : svg("g", { role: "gridcell", tabindex: -1 }, circle("dot", point, radius)),
    );
  }

  abstract middleOf(place: Place): Point;

  /** Adds the shape that will be a place's button. */
  protected abstract addTarget(place: Place): SVGElement;

  /** Takes in the changed places and names them. Each kind of layer then paints them. */
  protected record({ places, dots }: BoardChanges): void {
    for (const place of places) {
      const button = this.buttons[place.index] ?? this.addButton(place);
      this.places[place.index] = place;
      setAttribute(button, "aria-label", place.label);
      button.classList.toggle("open", place.marks.includes("open"));
    }
    for (const dot of dots) {
      const cell = this.cells[dot.index];
      this.dots[dot.index] = dot;
      if (cell) setAttribute(cell, "aria-label", dot.label);
    }
  }

  /** What takes the focus at a point: a dot, or a square's button. */
  stopAt(point: number): SVGElement | undefined {
    const cell = this.cells[point];
    return hasSquares(this.frame) ? (cell?.firstElementChild as SVGElement) : cell;
  }

  /** With -1, Tab passes this layer by. */
  setTabStop(point: number): void {
    this.tabStop?.setAttribute("tabindex", "-1");
    this.tabStop = this.stopAt(point);
    this.tabStop?.setAttribute("tabindex", "0");
  }

  /** The place and the point that an event's target stands for. The point is -1 if there is none. */
  identify({ target }: Event): { place: Place | undefined; point: number } {
    const shape = target as SVGElement;
    return {
      place: this.places[this.buttons.indexOf(shape)],
      point: this.cells.indexOf(shape.closest("[role=gridcell]") as SVGElement),
    };
  }

  /** A point of the screen, in the board's units. */
  toBoard([clientX, clientY]: Point): Point {
    const { left, top, width, height } = this.field.getBoundingClientRect();
    const { x, y, size } = boundsOf(this.frame);
    return [x + ((clientX - left) / width) * size, y + ((clientY - top) / height) * size];
  }

  toScreen(point: Point): Point {
    const { left, top, width, height } = this.field.getBoundingClientRect();
    const { x, y, size } = boundsOf(this.frame);
    return [left + ((point[0] - x) / size) * width, top + ((point[1] - y) / size) * height];
  }

  private addButton(place: Place): SVGElement {
    const button = this.addTarget(place);
    button.setAttribute("role", "button");
    button.setAttribute("tabindex", "-1");
    this.buttons[place.index] = button;
    return button;
  }
}
