// Drawing on a grid: a tap on a gap, a drag from dot to dot, a tap on each of two dots, or the keys.
// A drag that goes on past the next dot pans. Arrows go along the viewer's own rows and columns.

import { ARROWS, BoardInput, cursor, DIRECTIONS, type Direction } from "../board/input";
import type { Change } from "../board/layer";
import type { Press } from "../board/pointer";
import { centreOf, circle, distance, hasSquares, line, type Point, path } from "../board/shapes";
import type { BoardChanges, Place } from "../engine/view";
import { crosshair } from "../stones/drawing";
import { settings } from "../store/settings";
import { figure, pointsOf } from "./drawing";
import type { GridLayer } from "./layer";

/** How near a dot a touch must be, in the board's units, in which dots are 2 apart. */
const NEAR = { tap: 0.58, otherSide: 0.22, second: 0.75, drag: 0.8, dragWhilePannable: 0.5 };
/** Along a drag: from where it draws the line, and from where it is a pan instead. */
const [LONG_ENOUGH, TOO_LONG] = [1.1, 3.4];
const FINGERTIP_PIXELS = 32;
const ALL_DIRECTIONS = Object.keys(DIRECTIONS) as Direction[];

/** The dot that the latest line was drawn from. It grows from there, on either side's layer. */
let origin: Point | undefined;

function heading(from: Point, to: Point): { direction: Direction; along: number; aside: number } {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return Math.abs(dx) > Math.abs(dy)
    ? { direction: dx < 0 ? "left" : "right", along: Math.abs(dx), aside: Math.abs(dy) }
    : { direction: dy < 0 ? "up" : "down", along: Math.abs(dy), aside: Math.abs(dx) };
}

function step([x, y]: Point, direction: Direction, length: number): Point {
  const [dx, dy] = DIRECTIONS[direction];
  return [x + length * dx, y + length * dy];
}

export class GridInput<Kind extends GridLayer = GridLayer> extends BoardInput<Kind> {
  update(changes: BoardChanges, change: Change): void {
    this.layer.update(changes, { ...change, origin });
  }

  /** The nearest to the cursor, which may be on the other side's grid. */
  cursorPoint(): number {
    const { frame, points } = this.layer;
    const [x, y] = cursor.at ?? [frame.width / 2, frame.height / 2];
    const distances = points.map((point) => Math.abs(point[0] - x) + Math.abs(point[1] - y));
    return distances.indexOf(Math.min(...distances));
  }

  moveCursor(point: number): Point | undefined {
    const at = this.layer.points[point];
    if (at) cursor.at = at;
    return at;
  }

  pressKey({ key, repeat, shiftKey }: KeyboardEvent, point: number, place?: Place): boolean {
    const [direction, next] = [ARROWS[key], this.pointAfter(key, point)];
    const isPicked = this.picked === point;
    if (direction && this.layer.frame.style === "lines" && (shiftKey || isPicked)) {
      if (!repeat) this.draw(point, direction);
    } else if (next !== undefined) {
      this.layer.stopAt(next)?.focus({ preventScroll: true });
    } else if (key === "Escape") {
      if (!repeat && this.picked >= 0) this.cancelPick();
    } else if (key === "Enter" || key === " ") {
      if (repeat) return true;
      if (place) this.choose(place);
      else if (isPicked) this.cancelPick();
      else {
        this.pick(point);
        this.listener.say("Press an arrow to draw that way.");
      }
    } else {
      return false;
    }
    return true;
  }

  placeUnder(at: Point): Place | undefined {
    const onDot = this.dotNear(at, NEAR.tap) >= 0 || this.neighbourAt(at);
    return onDot ? undefined : this.layer.placeAt(at);
  }

  grab(at: Point, pannable: boolean): number {
    return this.dotNear(at, pannable ? NEAR.dragWhilePannable : NEAR.drag);
  }

  drag(point: number, at: Point): boolean {
    const from = this.dots[point] ?? at;
    const { direction, along } = heading(from, at);
    this.stretch(step(from, direction, Math.min(2, along)));
    return along < TOO_LONG;
  }

  drop(point: number, at: Point): void {
    const { direction, along, aside } = heading(this.dots[point] ?? at, at);
    // A drag that stops short of the next dot leaves the first one picked.
    if (along >= LONG_ENOUGH && aside < 1) this.draw(point, direction);
    else this.pick(point);
  }

  isTap({ state, at }: Press, end: Point): boolean {
    return (state === "still" || state === "sliding") && distance(at, end) <= 1;
  }

  tap(at: Point, byFinger = false): void {
    const { frame } = this.layer;
    const direction = this.neighbourAt(at);
    const dot = this.dotNear(at, NEAR.tap);
    const place = this.layer.placeAt(at);
    const otherDots = pointsOf(frame, frame.viewer ? 0 : 1);
    if (direction) this.draw(this.picked, direction);
    else if (dot >= 0) this.pick(dot === this.picked ? -1 : dot);
    else if (this.dotNear(at, NEAR.otherSide, otherDots) >= 0) this.listener.say(frame.wrongDot);
    else if (place) this.tapPlace(place, byFinger && this.isCramped());
    else this.pick(-1);
  }

  tapPoint(point: number): void {
    const at = this.layer.points[point];
    if (at) this.tap(at);
  }

  tapPlace(place: Place, unsure = false): void {
    const { index, marks } = place;
    if (
      (unsure || settings().confirm) &&
      marks.includes("open") &&
      index !== this.unconfirmed?.index
    )
      this.awaitSecondTap(place, "confirm");
    else this.choose(place);
  }

  protected shapes(): SVGElement[] {
    const { layer, tip, unconfirmed, focused } = this;
    const { style } = layer.frame;
    const shapes: SVGElement[] = [];
    const from = this.dots[this.picked];
    if (from) {
      for (const direction of ALL_DIRECTIONS) {
        const end = step(from, direction, 2);
        if (layer.placeAt(step(from, direction, 1))?.marks.includes("open"))
          shapes.push(line("ghost", [...from, ...end]), circle("goes-to", end, 0.45));
      }
      shapes.push(circle("picked", from, 0.42));
      if (tip) shapes.push(line("stroke", [...from, ...tip]));
    }
    const waiting = unconfirmed ?? this.hovered;
    if (unconfirmed && style === "stones")
      shapes.push(crosshair(layer.frame, centreOf(unconfirmed)));
    if (waiting?.marks.includes("open"))
      shapes.push(figure(unconfirmed ? "ghost preview" : "ghost", waiting, style));
    if (unconfirmed) shapes.push(circle("goes-to", centreOf(unconfirmed), 0.7));
    if (focused && style === "lines") shapes.push(circle("focus-ring", focused, 0.58));
    else if (focused) shapes.push(path("focus-ring", focused, "m-.96-.96h1.92v1.92h-1.92z"));
    return shapes;
  }

  /** The viewer's dots, and after them the mover's, if that is the other side. */
  private get dots(): readonly Point[] {
    const { frame, mover, points } = this.layer;
    return mover === frame.viewer ? points : [...points, ...pointsOf(frame, mover)];
  }

  /** The other side's dots have no names here, so a line from one is named by its place. */
  private draw(point: number, direction: Direction): void {
    origin = this.dots[point];
    const dot = this.layer.dots[point];
    const place = origin && this.layer.placeAt(step(origin, direction, 1));
    if (dot) this.run(`${this.prefix}${dot.id} ${direction}`);
    else if (place) this.run(this.prefix + place.id);
    else this.pick(-1);
  }

  /** Whether a fingertip covers several squares, so that a first tap can only aim. */
  private isCramped(): boolean {
    const { layer } = this;
    return (
      hasSquares(layer.frame) &&
      distance(layer.toScreen([0, 0]), layer.toScreen([2, 0])) < FINGERTIP_PIXELS
    );
  }

  private choose(place: Place): void {
    origin = undefined;
    this.run(this.prefix + place.id);
  }

  private dotNear(at: Point, reach: number, dots = this.dots): number {
    if (this.layer.frame.style !== "lines") return -1;
    return dots.findIndex((dot) => distance(dot, at) <= reach);
  }

  /** The direction from the picked dot to a neighbour at this point. */
  private neighbourAt(at: Point): Direction | undefined {
    const from = this.dots[this.picked];
    if (!from || this.dotNear(at, NEAR.second) < 0) return undefined;
    return ALL_DIRECTIONS.find((way) => distance(step(from, way, 2), at) <= NEAR.second);
  }

  /** The point that a key leads to, which at an edge is the same one. */
  private pointAfter(key: string, point: number): number | undefined {
    const { columns, points } = this.layer;
    const column = point % columns;
    return {
      ArrowLeft: column > 0 ? point - 1 : point,
      ArrowRight: column < columns - 1 ? point + 1 : point,
      ArrowDown: point >= columns ? point - columns : point,
      ArrowUp: point + columns < points.length ? point + columns : point,
      Home: point - column,
      End: point - column + columns - 1,
      PageDown: column,
      PageUp: points.length - columns + column,
    }[key];
  }
}
