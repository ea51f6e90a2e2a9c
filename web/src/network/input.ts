// Choosing a network's points and edges, in play and in the editor. A drag from a point takes an
// edge in play, and moves the point in the editor, unless it ends on another point, which joins the
// two. Up and Down go from point to point, and Left and Right go round the edges of one.

import { ARROWS, BoardInput, cursor, DIRECTIONS } from "../board/input";
import type { Change } from "../board/layer";
import type { Press } from "../board/pointer";
import { circle, clamp, line, type Point } from "../board/shapes";
import { button, byId } from "../dom";
import type { BoardChanges, Place } from "../engine/view";
import { settings } from "../store/settings";
import { edgePath } from "./drawing";
import type { NetworkLayer } from "./layer";

/** In the board's units. In the editor most of the space is for new points, so edges are narrower. */
const NEAR = { point: 0.62, edge: 0.6, edgeWhileEditing: 0.3 };
/** How far Shift and an arrow move a point, in hundredths of the frame. */
const NUDGE = 5;

export class NetworkInput extends BoardInput<NetworkLayer> {
  private editing = false;
  /** Where the dragged point was, in hundredths of the frame. */
  private home: Point = [0, 0];

  update(changes: BoardChanges, change: Change): void {
    if (this.editing !== changes.editing) this.pick(-1);
    this.editing = changes.editing;
    this.layer.update(changes, change);
  }

  /** In the editor, it also offers what can be done with the point. */
  pick(point: number): void {
    const { layer } = this;
    const [first, second] = layer.frame.terminals.map((terminal) => layer.nameOf(terminal));
    const name = layer.nameOf(point);
    const tools = byId("point-tools");
    super.pick(point);
    tools.replaceChildren();
    if (!this.editing || point < 0 || layer.frame.terminals.includes(point)) return;
    tools.append(
      button("Start here", () => this.run(`terminals ${name}-${second}`)),
      button("End here", () => this.run(`terminals ${first}-${name}`)),
      button("Erase", () => this.run(`erase ${name}`)),
    );
  }

  /** On an edge, it is the point whose edges the arrows are going round. */
  cursorPoint(): number {
    const { points, terminals } = this.layer.frame;
    const found = points.findIndex(({ name }) => name === cursor.name);
    return found < 0 ? (terminals[0] ?? 0) : found;
  }

  moveCursor(focused: number, edge?: Place): Point | undefined {
    const { layer } = this;
    const [from = focused, to] = layer.frame.edges[edge?.index ?? -1] ?? [];
    const point = to === this.cursorPoint() ? to : from;
    if (point >= 0) cursor.name = layer.nameOf(point);
    return edge ? layer.middleOf(edge) : layer.points[point];
  }

  pressKey({ key, repeat, shiftKey }: KeyboardEvent, _focused: number, edge?: Place): boolean {
    const { layer } = this;
    const [point, last] = [this.cursorPoint(), layer.points.length - 1];
    const next = { ArrowUp: point - 1, ArrowDown: point + 1, Home: 0, End: last }[key];
    const arrow = ARROWS[key] && DIRECTIONS[ARROWS[key]];
    if (arrow && shiftKey && this.editing) {
      const [x, y] = layer.positionOf(point);
      const nudged = [x + NUDGE * arrow[0], y + NUDGE * arrow[1]].map((to) => clamp(to, 0, 100));
      this.run(`point ${layer.nameOf(point)} ${nudged.join(" ")}`);
    } else if (next !== undefined) {
      layer.stopAt(clamp(next, 0, last))?.focus({ preventScroll: true });
    } else if (arrow) {
      const round = [undefined, ...layer.edgesAt(point)];
      const to = round.at((round.indexOf(edge) + arrow[0]) % round.length);
      (to ? layer.buttons[to.index] : layer.stopAt(point))?.focus({ preventScroll: true });
    } else if (key === "Enter" || key === " ") {
      if (!repeat) this.enter(point, edge);
    } else if (key === "Escape") {
      this.cancelPick();
    } else if ((key === "Delete" || key === "Backspace") && this.editing) {
      if (!repeat) this.run(`erase ${edge?.id ?? layer.nameOf(point)}`);
    } else {
      return false;
    }
    return true;
  }

  placeUnder(at: Point): Place | undefined {
    if (this.grab(at) >= 0) return undefined;
    return this.layer.edgeNear(at, this.editing ? NEAR.edgeWhileEditing : NEAR.edge);
  }

  grab(at: Point): number {
    return this.layer.pointNear(at, NEAR.point);
  }

  beginDrag(point: number): void {
    this.home = this.layer.positionOf(point);
    this.pick(this.editing ? -1 : point);
  }

  drag(point: number, at: Point): boolean {
    if (this.editing) this.layer.movePoint(point, this.hundredths(at));
    else this.stretch(at);
    return true;
  }

  cancelDrag(point: number): void {
    this.layer.movePoint(point, this.home);
    this.pick(-1);
  }

  drop(point: number, at: Point): void {
    this.cancelDrag(point);
    const target = this.grab(at);
    if (target >= 0 && target !== point) this.join(point, target);
    else if (!this.editing) this.pick(point);
    else {
      this.layer.movePoint(point, this.hundredths(at));
      this.run(`point ${this.layer.nameOf(point)} ${this.hundredths(at).join(" ")}`);
    }
  }

  isTap({ state }: Press): boolean {
    return state === "still";
  }

  tap(at: Point): void {
    const [point, edge] = [this.grab(at), this.placeUnder(at)];
    if (point >= 0) this.tapPoint(point);
    else if (edge) this.tapPlace(edge);
    else if (!this.editing || this.picked >= 0 || this.unconfirmed) this.pick(-1);
    else this.run(`point ${this.hundredths(at).join(" ")}`);
  }

  tapPoint(point: number): void {
    if (this.picked < 0) this.pick(point);
    else if (this.picked === point) this.pick(-1);
    else this.join(this.picked, point);
  }

  tapPlace(edge: Place): void {
    const needsSecondTap = this.editing || (settings().confirm && !edge.taken);
    if (needsSecondTap && edge.index !== this.unconfirmed?.index)
      this.awaitSecondTap(edge, this.editing ? "erase it" : "confirm");
    else if (this.editing) this.run(`erase ${edge.id}`);
    else this.choose(edge);
  }

  protected shapes(): SVGElement[] {
    const { layer, tip, unconfirmed, focused } = this;
    const ghost = ({ index }: Place): SVGElement[] =>
      layer.places[index]?.taken ? [] : [edgePath("ghost", layer.frame, index)];
    const shapes: SVGElement[] = [];
    const from = layer.points[this.picked];
    if (from) {
      if (!this.editing) shapes.push(...layer.edgesAt(this.picked).flatMap(ghost));
      if (tip) shapes.push(line("ghost preview", [...from, ...tip]));
      shapes.push(circle("picked", from, 0.66));
    }
    const waiting = unconfirmed ?? this.hovered;
    if (waiting) shapes.push(...ghost(waiting));
    if (unconfirmed) shapes.push(circle("goes-to", layer.middleOf(unconfirmed), 0.55));
    if (focused) shapes.push(circle("focus-ring", focused, 0.72));
    return shapes;
  }

  private enter(point: number, edge: Place | undefined): void {
    if (edge && this.editing) this.listener.say("Press Delete to erase it.");
    else if (edge) this.choose(edge);
    else if (this.picked === point) this.cancelPick();
    else if (this.picked >= 0) this.join(this.picked, point);
    else {
      this.pick(point);
      this.listener.say("Choose another point to join it to.");
    }
  }

  /** The name of a taken edge would take its parallel, if that is open. */
  private choose(edge: Place): void {
    if (edge.taken && this.layer.places.some(({ id, taken }) => id === edge.id && !taken)) {
      this.listener.say("That edge is taken. The one beside it is open.");
    } else {
      this.layer.chosen = edge;
      this.run(this.prefix + edge.id);
    }
  }

  private join(from: number, to: number): void {
    this.run(`${this.prefix}${this.layer.nameOf(from)}-${this.layer.nameOf(to)}`);
  }

  private hundredths([x, y]: Point): Point {
    const scale = (value: number): number =>
      clamp(Math.round((100 * value) / this.layer.frame.width), 0, 100);
    return [scale(x), scale(y)];
  }
}
