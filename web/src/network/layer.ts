// A network on the screen. A screen reader meets a row for each point, followed by the edges whose
// names start with it.

import { type Change, Layer } from "../board/layer";
import { badgeAndSigns, circle, clamp, distance, type Point, viewBoxOf } from "../board/shapes";
import { html, svg } from "../dom";
import type { BoardChanges, NetworkFrame, Place } from "../engine/view";
import { along, curveOf, drawEdge, drawPoint, markAt, pointAt } from "./drawing";

const SAMPLES = 24;

export class NetworkLayer extends Layer<NetworkFrame> {
  readonly root: HTMLElement;
  readonly overlay = svg("g");
  protected readonly field: SVGSVGElement;
  private readonly rows = this.cells.map((cell) => svg("g", { role: "row" }, cell));
  private readonly rings = svg("g");
  private readonly edges = this.frame.edges.map(() => svg("g"));
  private readonly discs = this.points.map((_, i) => svg("g", {}, drawPoint(this.frame, i)));
  /** The edge that was last chosen, until the board next changes. */
  chosen: Place | undefined;

  constructor(frame: NetworkFrame) {
    const points = frame.points.map((_, index) => pointAt(frame, index));
    super(frame, points);
    this.field = svg(
      "svg",
      { class: "board network", viewBox: viewBoxOf(frame), role: "none" },
      svg("g", { "aria-hidden": "true" }, this.rings, ...this.edges, ...this.discs, this.overlay),
      svg("g", { role: "grid", "aria-label": "Network" }, ...this.rows),
    );
    this.root = html("div", { class: "network-layer" }, this.field);
  }

  update(changes: BoardChanges, { placed, answering }: Change): void {
    const { loose } = changes;
    const places = this.bringToChosen(changes.places);
    this.record({ ...changes, places });
    for (const edge of places) this.draw(edge, placed.includes(edge.index));
    this.rings.replaceChildren(
      ...(loose?.points ?? []).map((point) => circle("loose", pointAt(this.frame, point), 0.8)),
    );
    const proving = this.places.some(({ marks }) => marks.some((mark) => mark.startsWith("tree")));
    this.field.classList.toggle("proving", proving);
    this.root.classList.toggle("answering", answering);
    this.overlay.setAttribute(
      "class",
      `side-${this.places.find(({ taken }) => !taken)?.side ?? 0}`,
    );
  }

  middleOf(edge: Place): Point {
    return markAt(this.frame, edge.index);
  }

  nameOf(point: number): string {
    return this.frame.points[point]?.name ?? "";
  }

  /** In hundredths of the frame. */
  positionOf(point: number): Point {
    const { x = 0, y = 0 } = this.frame.points[point] ?? {};
    return [x, y];
  }

  /** Shows a point at another position while it is dragged. */
  movePoint(point: number, [x, y]: Point): void {
    Object.assign(this.frame.points[point] ?? {}, { x, y });
    this.points[point] = pointAt(this.frame, point);
    this.discs[point]?.replaceChildren(drawPoint(this.frame, point));
    for (const edge of this.edgesAt(point)) this.draw(edge, false);
  }

  edgesAt(point: number): Place[] {
    return this.places.filter(({ index }) => this.frame.edges[index]?.slice(0, 2).includes(point));
  }

  /** The nearest point within reach, or -1. */
  pointNear(at: Point, reach: number): number {
    const away = this.points.map((point) => distance(point, at));
    return nearest(away, reach);
  }

  /** Where edges cross, one that is open comes first. */
  edgeNear(at: Point, reach: number): Place | undefined {
    const away = this.places.map(({ index, taken }) => {
      const curve = curveOf(this.frame, index);
      const parts = Array.from({ length: SAMPLES }, (_, i) =>
        distanceToSegment(at, along(curve, i / SAMPLES), along(curve, (i + 1) / SAMPLES)),
      );
      return Math.min(...parts) + (taken ? 0.1 : 0);
    });
    return this.places[nearest(away, reach)];
  }

  protected addTarget(edge: Place): SVGElement {
    const [from = -1] = this.frame.edges[edge.index] ?? [];
    const target = circle("place", this.middleOf(edge), 0.4);
    this.rows[from]?.append(svg("g", { role: "gridcell" }, target));
    return target;
  }

  /**
   * The engine takes parallel edges in order, since they share a name. If it has taken another than
   * the chosen one, the two trade curves and buttons. Returns all that must be drawn again.
   */
  private bringToChosen(changed: Place[]): Place[] {
    const { chosen } = this;
    this.chosen = undefined;
    const twin = changed.find(
      ({ id, taken, index }) => id === chosen?.id && taken && !this.places[index]?.taken,
    );
    if (!chosen || !twin || twin.index === chosen.index) return changed;
    trade(this.frame.edges, twin.index, chosen.index);
    trade(this.buttons, twin.index, chosen.index);
    return [chosen, ...changed];
  }

  private draw(edge: Place, fresh: boolean): void {
    const shapes = drawEdge(this.frame, edge);
    const marks = edge.marks.filter((mark) => mark !== "cut");
    shapes.append(...badgeAndSigns({ ...edge, marks }, this.middleOf(edge)));
    shapes.classList.toggle("fresh", fresh);
    this.edges[edge.index]?.replaceChildren(shapes);
  }
}

function distanceToSegment(at: Point, from: Point, to: Point): number {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const share = ((at[0] - from[0]) * dx + (at[1] - from[1]) * dy) / (dx * dx + dy * dy || 1);
  const t = clamp(share, 0, 1);
  return distance(at, [from[0] + t * dx, from[1] + t * dy]);
}

function trade<Item>(items: Item[], one: number, another: number): void {
  [items[one], items[another]] = [items[another] as Item, items[one] as Item];
}

function nearest(distances: readonly number[], reach: number): number {
  const least = Math.min(...distances);
  return least <= reach ? distances.indexOf(least) : -1;
}
