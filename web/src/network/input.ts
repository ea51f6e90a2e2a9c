// What choosing a point or an edge means, in play and in the editor. Fingers, the mouse and the
// keyboard all go through it, and it turns each into a line for the engine.

import type { BoardListener } from "../board/board";
import { circle, line, type Point } from "../board/drawing";
import { DOUBLE_TAP_MS } from "../board/input";
import { pointAt } from "../board/network-art";
import { button, html } from "../dom";
import { settings } from "../store/settings";
import type { NetworkLayer } from "./layer";

export interface LastTap {
  time: number;
  at: Point;
}

export class NetworkInput {
  editing = false;
  prefix = "";
  picked = -1;
  /** In the editor, what can be done with the picked point. It lies over the replies, since on the
   * board it would cover the next point to be tapped. */
  readonly tools = html("div", { class: "point-tools actions" });
  private unconfirmed = -1;
  private hovered = -1;
  private tip: Point | undefined;
  private focused: Point | undefined;

  /** `lastTap` outlasts a layer, since each change to a network brings a new one. */
  constructor(
    readonly layer: NetworkLayer,
    readonly listener: BoardListener,
    private readonly lastTap: LastTap,
  ) {}

  pick(point: number): void {
    this.picked = point;
    this.unconfirmed = this.hovered = -1;
    this.tip = undefined;
    this.offerTools();
    this.show();
  }

  choosePoint(point: number): void {
    if (this.picked < 0 || this.picked === point) this.pick(this.picked < 0 ? point : -1);
    else this.join(this.picked, point);
  }

  join(from: number, to: number): void {
    this.run(`${this.prefix}${this.layer.nameOf(from)}-${this.layer.nameOf(to)}`);
  }

  chooseEdge(edge: number): void {
    this.run(`${this.editing ? "erase " : this.prefix}${this.layer.places[edge]?.id}`);
  }

  tapEdge(edge: number, time: number): void {
    const place = this.layer.places[edge];
    if (!place || this.isRepeat(this.layer.middleOf(edge), time)) return;
    if (!(this.editing || (settings().confirm && !place.taken)) || edge === this.unconfirmed) {
      Object.assign(this.lastTap, { time, at: this.layer.middleOf(edge) });
      this.chooseEdge(edge);
      return;
    }
    this.pick(-1);
    this.unconfirmed = edge;
    this.show();
    this.listener.say(`${place.label}. Tap again to ${this.editing ? "erase it" : "confirm"}.`);
  }

  tapSpace(at: Point, time: number): void {
    if (!this.editing || this.picked >= 0 || this.unconfirmed >= 0) this.pick(-1);
    else if (!this.isRepeat(at, time)) {
      Object.assign(this.lastTap, { time, at });
      this.run(`point ${this.hundredths(at).join(" ")}`);
    }
  }

  /** The position is in hundredths of the frame. */
  putPoint(point: number, [x, y]: Point): void {
    this.run(`point ${this.layer.nameOf(point)} ${x} ${y}`);
  }

  erasePoint(point: number): void {
    this.run(`erase ${this.layer.nameOf(point)}`);
  }

  hundredths(at: Point): Point {
    const scale = (value: number): number =>
      Math.max(0, Math.min(100, Math.round((100 * value) / this.layer.frame.width)));
    return [scale(at[0]), scale(at[1])];
  }

  stretch(tip: Point): void {
    this.tip = tip;
    this.show();
  }

  hover(edge: number): void {
    if (edge === this.hovered) return;
    this.hovered = edge;
    this.show();
  }

  ring(point: Point | undefined): void {
    this.focused = point;
    this.show();
  }

  private isRepeat([x, y]: Point, time: number): boolean {
    const { at, time: then } = this.lastTap;
    return time - then < DOUBLE_TAP_MS && Math.hypot(x - at[0], y - at[1]) < 1;
  }

  private run(command: string): void {
    this.pick(-1);
    this.listener.run(command);
  }

  private offerTools(): void {
    const { layer, picked } = this;
    const [first, second] = layer.frame.terminals.map((point) => layer.nameOf(point));
    const name = layer.nameOf(picked);
    const offered = this.editing && picked >= 0 && !layer.frame.terminals.includes(picked);
    this.tools.replaceChildren(
      ...(offered
        ? [
            button("Start here", () => this.run(`terminals ${name}-${second}`)),
            button("End here", () => this.run(`terminals ${first}-${name}`)),
            button("Erase", () => this.erasePoint(picked)),
          ]
        : []),
    );
  }

  private show(): void {
    const { layer, picked } = this;
    const shapes: SVGElement[] = [];
    const waiting = this.unconfirmed >= 0 ? this.unconfirmed : this.hovered;
    if (picked >= 0) {
      const from = pointAt(layer.frame, picked);
      const open = layer.edgesAt(picked).filter((edge) => !layer.places[edge]?.taken);
      if (!this.editing) shapes.push(...open.map((edge) => layer.ghostOf(edge)));
      if (this.tip) shapes.push(line("ghost preview", [...from, ...this.tip]));
      shapes.push(circle("picked", from, 0.66));
    }
    if (waiting >= 0 && !layer.places[waiting]?.taken) shapes.push(layer.ghostOf(waiting));
    if (this.unconfirmed >= 0) shapes.push(circle("goes-to", layer.middleOf(waiting), 0.55));
    if (this.focused) shapes.push(circle("focus-ring", this.focused, 0.72));
    layer.overlay.replaceChildren(...shapes);
  }
}
