// The whole board as one side sees it. Two people have a layer each, one on top of the other, so
// that a change of turn renames nothing. It has several SVGs, so that a move repaints only one.

import { html, replaceIfChanged, svg } from "../dom";
import type { BoardChanges, Frame, Place } from "../engine/view";
import {
  boundsOf,
  centreOf,
  circle,
  dots,
  drawSpot,
  dualOf,
  glows,
  goals,
  isLit,
  line,
  type Point,
  pointsOf,
  slotOf,
} from "./drawing";
import { Grid } from "./grid";

const GROWING = { duration: 180, easing: "ease-out", fill: "backwards" } as const;
/** The computer answers at once; its line waits until the person's own has been drawn. */
const ANSWER_DELAY_MS = 300;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** Lines that have just been drawn, and how they should appear. */
export interface Growth {
  placed: readonly number[];
  /** They follow the person's own. */
  answering: boolean;
  /** The dot that the person drew from. */
  origin: Point | undefined;
}

export class BoardLayer {
  readonly root: HTMLElement;
  readonly grid: Grid;
  readonly places: Place[] = [];
  /** For what follows the pointer and the focus. */
  readonly overlay: SVGSVGElement;
  private readonly field: HTMLElement;
  private readonly growing = html("div");
  private readonly slots: SVGPathElement;
  private readonly stubs: string[] = [];
  private readonly guides = svg("g");
  private readonly lights = svg("g");
  private readonly pieces = svg("g");
  private readonly drawn: (SVGGElement | undefined)[] = [];

  constructor(readonly frame: Frame) {
    const { x, y, size } = boundsOf(frame);
    this.grid = new Grid(frame);
    this.slots = svg("path", { class: `slots side-${frame.viewer}` });
    this.overlay = this.canvas();
    const art = html(
      "div",
      { "aria-hidden": "true" },
      this.canvas(...goals(frame), this.guides, this.slots),
      this.canvas(this.lights, this.pieces),
      this.growing,
      this.canvas(...dots(frame)),
      this.overlay,
    );
    this.field = html(
      "div",
      { class: `field board ${frame.style}` },
      art,
      html("div", {}, this.canvas(this.grid.root)),
    );
    const grid = frame.grids[frame.viewer];
    this.root = html(
      "div",
      { class: `layer ${frame.style} side-${frame.viewer}` },
      this.field,
      ruler("rows", "top", grid.rows, (i) => (grid.y - 2 * i - y) / size),
      ruler("columns", "left", grid.columns, (i) => (grid.x + 2 * i - x) / size),
    );
    this.root.style.setProperty("--wider", String((frame.width - frame.height) / 2 / size));
  }

  update(changes: BoardChanges, growth?: Growth): void {
    const { places, dots } = changes;
    const relit = places.some((place) => isLit(place) || isLit(this.places[place.index] ?? place));
    for (const place of places) {
      this.places[place.index] = place;
      this.stubs[place.index] = slotOf(place);
      this.grid.showPlace(place);
    }
    for (const place of places) this.draw(place, growth);
    for (const dot of dots) this.grid.showDot(dot);
    replaceIfChanged(this.guides, this.guidesFor(changes));
    if (relit) {
      this.lights.replaceChildren(...glows(this.frame, this.places));
      this.lights.classList.toggle("won-through", !!this.lights.querySelector(".chain"));
    }
    if (places.length && this.frame.style === "lines")
      this.slots.setAttribute("d", this.stubs.join(""));
  }

  /** A point of the screen, in the board's units. */
  toBoard(clientX: number, clientY: number): Point {
    const box = this.field.getBoundingClientRect();
    const { x, y, size } = boundsOf(this.frame);
    return [
      x + ((clientX - box.left) / box.width) * size,
      y + ((clientY - box.top) / box.height) * size,
    ];
  }

  toScreen(point: Point): Point {
    const box = this.field.getBoundingClientRect();
    const { x, y, size } = boundsOf(this.frame);
    return [
      box.left + ((point[0] - x) / size) * box.width,
      box.top + ((point[1] - y) / size) * box.height,
    ];
  }

  /** The place whose diamond or square holds a point. */
  placeAt([x, y]: Point): Place | undefined {
    return this.places.find((place) => {
      const [centreX, centreY] = centreOf(place);
      const [dx, dy] = [Math.abs(centreX - x), Math.abs(centreY - y)];
      return (this.frame.style === "lines" ? dx + dy : Math.max(dx, dy)) <= 1;
    });
  }

  private guidesFor({ diagonal, loose, duals }: BoardChanges): SVGElement[] {
    const points = loose ? pointsOf(this.frame, loose.side) : [];
    return [
      ...(diagonal ? [line("diagonal", diagonal)] : []),
      ...(loose?.points ?? []).map((point) => circle("loose", points[point] ?? [0, 0], 0.55)),
      ...(duals ? this.places.filter(({ taken }) => !taken) : []).flatMap((place) => [
        line(`whole side-${place.side}`, place.ends),
        line(`whole side-${1 - place.side}`, dualOf(place)),
      ]),
    ];
  }

  private canvas(...shapes: SVGElement[]): SVGSVGElement {
    const { x, y, size } = boundsOf(this.frame);
    return svg("svg", { viewBox: `${x} ${y} ${size} ${size}`, role: "none" }, ...shapes);
  }

  private draw(place: Place, growth: Growth | undefined): void {
    const old = this.drawn[place.index];
    const shapes = drawSpot(place, this.frame.style, this.places[place.partner ?? -1]);
    this.drawn[place.index] = shapes;
    if (shapes && place.taken && growth?.placed.includes(place.index) && !STILL.matches) {
      // An open square's tile stays until the piece has grown over it.
      this.grow(shapes, place, growth, () => old?.remove());
    } else if (shapes && old && place.taken) {
      old.replaceWith(shapes); // it may still be growing
    } else {
      old?.remove();
      if (shapes) this.pieces.append(shapes);
    }
  }

  /** In an SVG of its own, which the browser animates away from the page's thread. */
  private grow(shapes: SVGElement, place: Place, growth: Growth, done: () => void): void {
    const [x1, y1, x2, y2] = place.ends;
    const from = growth.origin?.join() === `${x2},${y2}` ? [x2, y2] : [x1, y1];
    const { x, y, size } = boundsOf(this.frame);
    const canvas = this.canvas(shapes);
    canvas.style.transformOrigin = [x, y]
      .map((edge, i) => `${(100 * ((from[i] ?? 0) - edge)) / size}%`)
      .join(" ");
    const flat = `scale(${+(x1 === x2 && y1 !== y2)}, ${+(y1 === y2 && x1 !== x2)})`;
    const delay = growth.answering ? ANSWER_DELAY_MS : 0;
    this.growing.append(canvas);
    canvas.animate([{ transform: flat }, { transform: "none" }], { ...GROWING, delay }).onfinish =
      () => {
        this.pieces.append(...canvas.children);
        canvas.remove();
        done();
      };
  }
}

/** Coordinates along one edge, which stays in view while the board is panned. */
function ruler(
  kind: string,
  edge: "top" | "left",
  names: readonly string[],
  fraction: (index: number) => number,
): HTMLElement {
  const labels = names.map((name, index) => {
    const label = html("span", {}, name);
    label.style[edge] = `${100 * fraction(index)}%`;
    return label;
  });
  const strip = html("div", { class: `ruler ${kind}`, "aria-hidden": "true" }, ...labels);
  strip.style.setProperty("--count", String(names.length));
  return strip;
}
