// A network on the screen, and as a screen reader meets it: a row for each point, followed by the
// edges whose names start with it.

import { circle, type Point, path, SIGNS } from "../board/drawing";
import {
  along,
  curveOf,
  drawEdge,
  drawPoint,
  edgePath,
  MARGIN,
  markAt,
  pointAt,
  viewBoxOf,
} from "../board/network-art";
import { html, setAttribute, svg } from "../dom";
import type { BoardChanges, NetworkFrame, Place } from "../engine/view";

/** How near a touch must be, in the board's units. */
const NEAR = { point: 0.62, edge: 0.6 };
const SAMPLES = 24;

export class NetworkLayer {
  readonly root: HTMLElement;
  readonly places: Place[] = [];
  readonly pointCells: SVGElement[];
  readonly edgeButtons: SVGElement[];
  /** For what follows the pointer and the focus. */
  readonly overlay = svg("g");
  private readonly field: SVGSVGElement;
  private readonly rings = svg("g");
  private readonly edges: SVGElement[];
  private readonly points: SVGElement[];

  constructor(readonly frame: NetworkFrame) {
    this.edges = frame.edges.map(() => svg("g"));
    this.points = frame.points.map((_, index) => svg("g", {}, drawPoint(frame, index)));
    this.pointCells = frame.points.map((_, index) =>
      svg("g", { role: "gridcell", tabindex: -1 }, circle("dot", pointAt(frame, index), 0.5)),
    );
    const rows = this.pointCells.map((cell) => svg("g", { role: "row" }, cell));
    this.edgeButtons = frame.edges.map(([from], edge) => {
      const button = circle("place", this.middleOf(edge), 0.4);
      button.setAttribute("role", "button");
      button.setAttribute("tabindex", "-1");
      rows[from]?.append(svg("g", { role: "gridcell" }, button));
      return button;
    });
    this.field = svg(
      "svg",
      { class: "board network", viewBox: viewBoxOf(frame), role: "none" },
      svg("g", { "aria-hidden": "true" }, this.rings, ...this.edges, ...this.points, this.overlay),
      svg("g", { role: "grid", "aria-label": "Network" }, ...rows),
    );
    this.root = html("div", { class: "network-layer shown" }, this.field);
  }

  update({ places, dots, loose, prefix }: BoardChanges, placed: readonly number[]): void {
    for (const place of places) {
      this.places[place.index] = place;
      this.drawEdge(place.index, placed.includes(place.index));
      const button = this.edgeButtons[place.index];
      if (button) setAttribute(button, "aria-label", place.label);
      button?.classList.toggle("open", place.marks.includes("open"));
    }
    for (const { index, label } of dots) this.pointCells[index]?.setAttribute("aria-label", label);
    this.rings.replaceChildren(
      ...(loose?.points ?? []).map((point) => circle("loose", pointAt(this.frame, point), 0.8)),
    );
    this.field.classList.toggle("proving", prefix !== "");
  }

  /** Shows a point somewhere else, in hundredths of the frame, while it is dragged. */
  movePoint(index: number, [x, y]: Point): void {
    Object.assign(this.frame.points[index] ?? {}, { x, y });
    this.points[index]?.replaceChildren(drawPoint(this.frame, index));
    for (const edge of this.edgesAt(index)) this.drawEdge(edge, false);
  }

  nameOf(point: number): string {
    return this.frame.points[point]?.name ?? "";
  }

  edgesAt(point: number): number[] {
    return this.frame.edges.flatMap(([from, to], edge) =>
      from === point || to === point ? [edge] : [],
    );
  }

  middleOf(edge: number): Point {
    return markAt(this.frame, edge);
  }

  ghostOf(edge: number): SVGElement {
    return edgePath("ghost", this.frame, edge);
  }

  /** The nearest point within reach, or -1. */
  pointNear(at: Point): number {
    const away = this.frame.points.map((_, index) => distance(pointAt(this.frame, index), at));
    return nearest(away, NEAR.point);
  }

  /** The same for an edge. Where edges cross, one that is open comes first. */
  edgeNear(at: Point, reach = NEAR.edge): number {
    const away = this.frame.edges.map((_, edge) => {
      const curve = curveOf(this.frame, edge);
      let least = Infinity;
      for (let i = 0; i < SAMPLES; i++)
        least = Math.min(
          least,
          distanceToSegment(at, along(curve, i / SAMPLES), along(curve, (i + 1) / SAMPLES)),
        );
      return least + (this.places[edge]?.taken ? 0.1 : 0);
    });
    return nearest(away, reach);
  }

  toBoard(clientX: number, clientY: number): Point {
    const box = this.field.getBoundingClientRect();
    const unit = box.width / (this.frame.width + 2 * MARGIN);
    return [(clientX - box.left) / unit - MARGIN, (clientY - box.top) / unit - MARGIN];
  }

  toScreen([x, y]: Point): Point {
    const box = this.field.getBoundingClientRect();
    const unit = box.width / (this.frame.width + 2 * MARGIN);
    return [box.left + (x + MARGIN) * unit, box.top + (y + MARGIN) * unit];
  }

  private drawEdge(edge: number, fresh: boolean): void {
    const place = this.places[edge];
    if (!place) return;
    const shapes = drawEdge(this.frame, place);
    for (const mark of place.marks) {
      const sign = mark !== "cut" && SIGNS[mark];
      if (sign) shapes.append(path(`sign sign-${mark}`, this.middleOf(edge), sign));
    }
    shapes.classList.toggle("fresh", fresh);
    this.edges[edge]?.replaceChildren(shapes);
  }
}

function distance(one: Point, another: Point): number {
  return Math.hypot(one[0] - another[0], one[1] - another[1]);
}

function distanceToSegment(at: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((at[0] - from[0]) * dx + (at[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, share));
  return distance(at, [from[0] + t * dx, from[1] + t * dy]);
}

function nearest(distances: readonly number[], reach: number): number {
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}
