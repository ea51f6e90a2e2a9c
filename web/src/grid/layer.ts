// A grid on the screen. Two people have a layer each, one on top of the other, so that a change of
// turn renames nothing. It has several SVGs, so that a move repaints only one.

import { type Change, Layer } from "../board/layer";
import {
  boundsOf,
  centreOf,
  circle,
  clamp,
  isLit,
  line,
  type Point,
  path,
  viewBoxOf,
} from "../board/shapes";
import { html, replaceIfChanged, setAttribute, svg } from "../dom";
import type { BoardChanges, GridFrame, Place, Side } from "../engine/view";
import { dots, drawSpot, dualOf, glows, ground, pointsOf, slotOf } from "./drawing";

const [DIAMOND, SQUARE] = ["m0-1l1 1l-1 1l-1-1z", "m-1-1h2v2h-2z"];
const GROWING_MS = 180;
/** The computer answers at once; its line waits until the person's own has been drawn. */
const ANSWER_DELAY_MS = 300;
/** The size of the largest board on which a badge can be read as it is. */
const BADGES_FIT = 13;
const STILL = matchMedia("(prefers-reduced-motion: reduce)");

/** With the dot that the person drew from. */
type Growth = Change & { origin: Point | undefined };

export interface Motion {
  keyframes: Keyframe[];
  duration: number;
  pivot?: string;
}

export class GridLayer extends Layer<GridFrame> {
  readonly root: HTMLElement;
  readonly overlay = this.canvas();
  readonly columns: number;
  protected readonly field: HTMLElement;
  private readonly growing = html("div", { class: "growing" });
  private readonly slots = svg("path");
  private readonly stubs: string[] = [];
  private readonly guides = svg("g");
  private readonly lights = svg("g");
  private readonly pieces = svg("g");
  private readonly badges = svg("g");
  private readonly drawn: (SVGElement | undefined)[] = [];

  constructor(frame: GridFrame) {
    super(frame, pointsOf(frame, frame.viewer));
    const { x, y, size } = boundsOf(frame);
    const grid = frame.grids[frame.viewer];
    this.columns = grid.columns.length;
    // The rows run from the bottom, so that a screen reader counts them as the game does.
    const rows = grid.rows.map((_, i) =>
      svg("g", { role: "row" }, ...this.cells.slice(i * this.columns, (i + 1) * this.columns)),
    );
    const art = html(
      "div",
      { "aria-hidden": "true" },
      this.canvas(...ground(frame), this.guides, this.slots),
      this.canvas(this.lights, this.pieces),
      this.growing,
      this.canvas(...dots(frame)),
      this.canvas(this.badges),
      this.overlay,
    );
    const spoken = this.canvas(svg("g", { role: "grid", "aria-label": "Board" }, ...rows));
    this.field = html("div", { class: `field board ${frame.style}` }, art, html("div", {}, spoken));
    this.root = html(
      "div",
      { class: `layer ${frame.style} side-${frame.viewer}` },
      this.field,
      ruler("rows", "top", grid.rows, (i) => (grid.y - 2 * i - y) / size),
      ruler("columns", "left", grid.columns, (i) => (grid.x + 2 * i - x) / size),
    );
    this.root.style.setProperty("--wider", String((frame.width - frame.height) / 2 / size));
  }

  update(changes: BoardChanges, growth: Growth): void {
    const { places } = changes;
    const relit = places.some((place) => isLit(place) || isLit(this.places[place.index] ?? place));
    this.record(changes);
    for (const place of places) this.draw(place, growth);
    replaceIfChanged(this.guides, this.guidesFor(changes));
    if (relit) {
      this.lights.replaceChildren(...glows(this.frame, this.places));
      this.lights.classList.toggle("won-through", !!this.lights.querySelector(".chain"));
    }
    setAttribute(this.slots, "class", `slots side-${this.mover}`);
    setAttribute(this.overlay, "class", `side-${this.mover}`);
    if (places.length && this.frame.style === "lines")
      this.slots.setAttribute("d", this.stubs.join(""));
  }

  /** Whose piece or line an open place would take: the viewer's, except while exploring. */
  get mover(): Side {
    // Other marks, such as a way, may give a place to the other side.
    const unmarked = this.places.find(({ marks }) => marks.length === 1 && marks[0] === "open");
    const place =
      unmarked ??
      this.places.find(({ marks }) => marks.includes("best")) ??
      this.places.find(({ marks, taken }) => !taken && marks.length === 0);
    return place?.side ?? this.frame.viewer;
  }

  middleOf(place: Place): Point {
    return centreOf(place);
  }

  /** The place whose diamond or square holds a point. */
  placeAt([x, y]: Point): Place | undefined {
    return this.places.find((place) => {
      const [centreX, centreY] = centreOf(place);
      const [dx, dy] = [Math.abs(centreX - x), Math.abs(centreY - y)];
      return (this.frame.style === "lines" ? dx + dy : Math.max(dx, dy)) <= 1;
    });
  }

  /** Each dot is followed by the lines whose names start with it. */
  protected addTarget(place: Place): SVGElement {
    const target = path("place", centreOf(place), this.frame.style === "lines" ? DIAMOND : SQUARE);
    this.cells[place.from]?.append(target);
    return target;
  }

  private badgeScale(): number {
    // The best squares are often neighbours, so there is no room to grow.
    if (this.frame.style === "rack" || this.frame.style === "stones") return 1;
    return clamp(boundsOf(this.frame).size / BADGES_FIT, 1, 2.5);
  }

  /** How a new piece arrives. A line grows from `origin`, if that is one of its ends. */
  protected entranceOf({ ends: [x1, y1, x2, y2] }: Place, origin?: Point): Motion {
    const from = origin?.join() === `${x2},${y2}` ? [x2, y2] : [x1, y1];
    const { x, y, size } = boundsOf(this.frame);
    const pivot = [x, y].map((edge, i) => `${(100 * ((from[i] ?? 0) - edge)) / size}%`).join(" ");
    const flat = `scale(${+(x1 === x2 && y1 !== y2)}, ${+(y1 === y2 && x1 !== x2)})`;
    const keyframes = [{ transform: flat, easing: "ease-out" }, { transform: "none" }];
    return { keyframes, duration: GROWING_MS, pivot };
  }

  private guidesFor({ diagonal, loose, duals, solidGoals }: BoardChanges): SVGElement[] {
    const points = loose ? pointsOf(this.frame, loose.side) : [];
    return [
      ...(diagonal ? [line("diagonal", diagonal)] : []),
      ...(loose?.points ?? []).map((point) => circle("loose", points[point] ?? [0, 0], 0.55)),
      ...this.frame.goals
        .filter(({ side }) => side === solidGoals)
        .map(({ side, ends }) => line(`stroke side-${side}`, ends)),
      ...(duals ? this.places.filter(({ taken }) => !taken) : []).flatMap((place) => [
        line(`whole side-${place.side}`, place.ends),
        line(`whole side-${1 - place.side}`, dualOf(place)),
      ]),
    ];
  }

  private canvas(...shapes: SVGElement[]): SVGSVGElement {
    return svg("svg", { viewBox: viewBoxOf(this.frame), role: "none" }, ...shapes);
  }

  private draw(place: Place, growth: Growth): void {
    const old = this.drawn[place.index];
    const shapes = drawSpot(place, this.frame.style, this.places[place.partner ?? -1]);
    this.drawn[place.index] = shapes;
    this.stubs[place.index] = slotOf(place);
    if (shapes && place.taken && growth.placed.includes(place.index) && !STILL.matches) {
      // An open square's tile stays until the piece has grown over it.
      this.grow(shapes, place, growth, () => old?.remove());
    } else if (shapes && old && place.taken && old.parentNode !== this.badges) {
      old.replaceWith(shapes); // it may still be growing
    } else {
      old?.remove();
      if (shapes && place.marks.includes("best")) this.addBadge(shapes, place);
      else if (shapes) this.pieces.append(shapes);
    }
  }

  /** Above the dots, and large enough to read on any board. There are only a few. */
  private addBadge(shapes: SVGElement, place: Place): void {
    shapes.style.transformOrigin = centreOf(place).join("px ").concat("px");
    shapes.style.scale = String(this.badgeScale());
    this.badges.append(shapes);
  }

  /** In an SVG of its own, which the browser animates away from the page's thread. */
  private grow(shapes: SVGElement, place: Place, growth: Growth, done: () => void): void {
    const { keyframes, duration, pivot = "" } = this.entranceOf(place, growth.origin);
    const canvas = this.canvas(shapes);
    canvas.style.transformOrigin = pivot;
    const delay = growth.answering ? ANSWER_DELAY_MS : 0;
    this.growing.append(canvas);
    canvas.animate(keyframes, { duration, delay, fill: "backwards" }).onfinish = () => {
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
