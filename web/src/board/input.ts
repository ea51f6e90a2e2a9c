// A move in the making: the dot that has been picked, and the place that waits for a second tap.
// Fingers, the mouse and the keyboard all draw with it.

import type { Place } from "../engine/view";
import { settings } from "../store/settings";
import { centreOf, circle, figure, line, type Point, path } from "./drawing";
import type { BoardLayer } from "./layer";

export const DOUBLE_TAP_MS = 400;

/** By the word that the engine knows each by. */
export const DIRECTIONS = { left: [-2, 0], up: [0, -2], right: [2, 0], down: [0, 2] } as const;
export type Direction = keyof typeof DIRECTIONS;

export interface BoardInputListener {
  /** A move as it would be typed. `origin` is the dot that it was drawn from. */
  play(move: string, origin?: Point): void;
  say(message: string): void;
}

export class BoardInput {
  /** The point of the picked dot. */
  picked: number | undefined;
  private unconfirmed: Place | undefined;
  private hovered: Place | undefined;
  private tip: Point | undefined;
  private focused: Point | undefined;
  private lastTap = { index: -1, time: 0 };

  constructor(
    readonly layer: BoardLayer,
    private readonly listener: BoardInputListener,
  ) {}

  /** The far end of a line from the picked dot, and the place that it would cross. */
  reach(direction: Direction): { end: Point; place: Place | undefined } {
    const [x, y] = this.layer.grid.points[this.picked ?? -1] ?? [-9, -9];
    const [dx, dy] = DIRECTIONS[direction];
    return { end: [x + dx, y + dy], place: this.layer.placeAt([x + dx / 2, y + dy / 2]) };
  }

  pick(point: number | undefined): void {
    this.picked = point;
    this.unconfirmed = this.hovered = this.tip = undefined;
    this.show();
  }

  /** Shows a line that is being dragged from the picked dot. */
  stretch(tip: Point): void {
    this.tip = tip;
    this.show();
  }

  draw(point: number, direction: Direction): void {
    const { dots, points } = this.layer.grid;
    this.pick(undefined);
    this.listener.play(`${dots[point]?.id} ${direction}`, points[point]);
  }

  choose(place: Place): void {
    this.pick(undefined);
    this.listener.play(place.id);
  }

  tap(place: Place, time: number): void {
    if (place.index === this.lastTap.index && time - this.lastTap.time < DOUBLE_TAP_MS) return;
    if (
      settings().confirm &&
      place.marks.includes("open") &&
      place.index !== this.unconfirmed?.index
    ) {
      this.picked = undefined;
      this.unconfirmed = place;
      this.show();
      this.say(`${place.label}. Tap again to confirm.`);
      return;
    }
    this.lastTap = { index: place.index, time };
    this.choose(place);
  }

  say(message: string): void {
    this.listener.say(message);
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

  private show(): void {
    const { frame, grid, overlay } = this.layer;
    const shapes: SVGElement[] = [];
    const from = grid.points[this.picked ?? -1];
    for (const direction of from ? (Object.keys(DIRECTIONS) as Direction[]) : []) {
      const { end, place } = this.reach(direction);
      if (from && place?.marks.includes("open"))
        shapes.push(line("ghost", [...from, ...end]), circle("goes-to", end, 0.45));
    }
    if (from) shapes.push(circle("picked", from, 0.42));
    if (from && this.tip) shapes.push(line("stroke", [...from, ...this.tip]));
    const waiting = this.unconfirmed ?? this.hovered;
    if (waiting?.marks.includes("open"))
      shapes.push(figure(this.unconfirmed ? "ghost preview" : "ghost", waiting, frame.style));
    if (this.unconfirmed) shapes.push(circle("goes-to", centreOf(this.unconfirmed), 0.7));
    if (this.focused)
      shapes.push(
        frame.style === "lines"
          ? circle("focus-ring", this.focused, 0.58)
          : path("focus-ring", this.focused, "m-.96-.96h1.92v1.92h-1.92z"),
      );
    if (shapes.length || overlay.firstChild) overlay.replaceChildren(...shapes);
  }
}
