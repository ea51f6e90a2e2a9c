// The board as a screen reader meets it: rows of the viewer's dots or squares. They run from the
// bottom, so that it counts them as the game does. Each dot is followed by the lines whose names
// start with it. Nothing here is painted.

import { setAttribute, svg } from "../dom";
import type { Dot, Frame, Place } from "../engine/view";
import { centreOf, circle, type Point, path, pointsOf } from "./drawing";

const TARGETS = { lines: "m0-1l1 1l-1 1l-1-1z", cells: "m-1-1h2v2h-2z" };

export class Grid {
  readonly root = svg("g", { role: "grid", "aria-label": "Board" });
  readonly points: Point[];
  readonly columns: number;
  readonly dots: Dot[] = [];
  private readonly cells: SVGGElement[];
  private readonly buttons: SVGElement[] = [];
  /** The point that Tab comes to. */
  private stop: SVGElement | undefined;

  constructor(private readonly frame: Frame) {
    this.points = pointsOf(frame, frame.viewer);
    this.columns = frame.grids[frame.viewer].columns.length;
    this.cells = this.points.map((point) =>
      frame.style === "lines"
        ? svg("g", { role: "gridcell", tabindex: -1 }, circle("dot", point, 0.4))
        : svg("g", { role: "gridcell" }),
    );
    for (let row = 0; row * this.columns < this.cells.length; row++) {
      const cells = this.cells.slice(row * this.columns, (row + 1) * this.columns);
      this.root.append(svg("g", { role: "row" }, ...cells));
    }
  }

  showPlace(place: Place): void {
    const button = this.buttons[place.index] ?? this.addButton(place);
    setAttribute(button, "aria-label", place.label);
    button.classList.toggle("open", place.marks.includes("open"));
  }

  showDot(dot: Dot): void {
    const cell = this.cells[dot.index];
    this.dots[dot.index] = dot;
    if (cell) setAttribute(cell, "aria-label", dot.label);
  }

  /** What takes the focus at a point: a dot, or a square's button. */
  stopAt(point: number): SVGElement | undefined {
    const cell = this.cells[point];
    return this.frame.style === "lines" ? cell : (cell?.firstElementChild as SVGElement);
  }

  /** With no point, Tab passes this grid by. */
  setTabStop(point?: number): void {
    this.stop?.setAttribute("tabindex", "-1");
    this.stop = point === undefined ? undefined : this.stopAt(point);
    this.stop?.setAttribute("tabindex", "0");
  }

  /** The place and the point that an element stands for, each -1 if there is none. */
  identify(target: EventTarget | null): { place: number; point: number } {
    const cell = target instanceof Element && target.closest<SVGGElement>("[role=gridcell]");
    return {
      place: this.buttons.indexOf(target as SVGElement),
      point: cell ? this.cells.indexOf(cell) : -1,
    };
  }

  private addButton(place: Place): SVGElement {
    const button = path("place", centreOf(place), TARGETS[this.frame.style]);
    button.setAttribute("role", "button");
    button.setAttribute("tabindex", "-1");
    this.cells[place.from]?.append(button);
    this.buttons[place.index] = button;
    return button;
  }
}
