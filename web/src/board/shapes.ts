// The SVG shapes of any board. Classes carry all the styling. No shape has a transform of its own,
// since a browser's work for each frame grows with their number.

import { svg } from "../dom";
import type { Ends, Frame, Mark, Spot } from "../engine/view";

export type Point = readonly [x: number, y: number];

/** Added to a board's size. A network needs room for its points' rings and names. */
export const MARGINS = { cells: 0.1, rack: 0.6, stones: 0.1, lines: 1.2, network: 1.8 };

/** Whether a place is at a point, and not between two. */
export function hasSquares({ style }: Frame): boolean {
  return style !== "lines" && style !== "network";
}

export function centreOf({ ends }: Spot): Point {
  return [(ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2];
}

export function distance(one: Point, another: Point): number {
  return Math.hypot(one[0] - another[0], one[1] - another[1]);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The square that is shown, in the board's units. */
export function boundsOf(frame: Frame): { x: number; y: number; size: number } {
  const size = Math.max(frame.width, frame.height) + MARGINS[frame.style];
  return { x: (frame.width - size) / 2, y: (frame.height - size) / 2, size };
}

/** `room` is added on the left and below, for coordinates. */
export function viewBoxOf(frame: Frame, room = 0): string {
  const { x, y, size } = boundsOf(frame);
  return `${x - room} ${y} ${size + room} ${size + room}`;
}

export function line(kind: string, [x1, y1, x2, y2]: Ends): SVGElement {
  return svg("line", { class: kind, x1, y1, x2, y2, pathLength: 1 });
}

/** `shape` is in relative commands, from the point. */
export function path(kind: string, [x, y]: Point, shape: string): SVGElement {
  return svg("path", { class: kind, d: `M${x} ${y}${shape}` });
}

export function circle(kind: string, [cx, cy]: Point, r: number): SVGElement {
  return svg("circle", { class: kind, cx, cy, r });
}

/** Signs for marks, each with its own shape. A cross would be a piece in the square games. */
const SIGNS: Record<string, string> = {
  wins: "m0-.4l.12 .26l.28 .03l-.21 .19l.06 .28l-.25-.14l-.25 .14l.06-.28l-.21-.19l.28-.03z",
  draws: "m-.24-.17h.48v.11h-.48zm0 .23h.48v.11h-.48z",
  loses: "m0 .2l.2-.34h-.4z",
  cut: "m-.3-.3l.6 .6m0-.6l-.6 .6",
  clue: "m-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0",
  played: "m0-.36l.36 .6h-.72zm0 .24v.24",
  tried: "m-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0m.09 .21l.42-.42",
};

const BADGE = { width: 1.44, height: 0.84, rx: 0.3 };

export function signs(marks: readonly string[], at: Point): SVGElement[] {
  return marks.flatMap((mark) => (SIGNS[mark] ? path(`sign sign-${mark}`, at, SIGNS[mark]) : []));
}

/** A place's badge, with its signs on top. */
export function badgeAndSigns(mark: Mark, [x, y]: Point): SVGElement[] {
  const raised = mark.marks.includes("best");
  return [...badgeOf(mark, [x, y]), ...signs(mark.marks, [x, raised ? y - 0.66 : y])];
}

/** The chance or the rank of one of the best moves, or a move's number in a line of play. */
function badgeOf({ badge, marks }: Mark, [x, y]: Point): SVGElement[] {
  if (!badge) return [];
  if (marks.includes("foreseen"))
    return [
      svg("text", { class: "move-number", x: x - 0.86, y: y - 0.54, "font-size": 0.38 }, badge),
    ];
  const font = badge.length > 3 ? 0.42 : badge.length > 1 ? 0.52 : 0.7;
  const text = svg(
    "text",
    { class: "chance-text", x, y: y + 0.35 * font, "font-size": font },
    badge,
  );
  const corner = { x: x - BADGE.width / 2, y: y - BADGE.height / 2 };
  return [svg("rect", { class: "chance-box", ...corner, ...BADGE }), text];
}

/** Holds the shapes of one place, with its state as classes. */
export function spotGroup({ side, taken, marks, beat }: Mark, shapes: SVGElement[]): SVGElement {
  const kinds = ["spot", taken ? "taken" : "empty", `side-${side}`, ...marks];
  const group = svg("g", { class: kinds.join(" ") }, ...shapes);
  if (beat) group.style.setProperty("--beat", `${beat / 10}s`);
  return group;
}

export function isLit({ marks }: Mark): boolean {
  return marks.some((mark) => ["winning", "mend", "hint", "clue", "dual", "part"].includes(mark));
}

/** The light around some squares. A winning line's comes on from one end to the other. */
export function halos({ width, height }: Frame, spots: readonly Spot[], r: number): SVGElement[] {
  return spots.filter(isLit).map((spot) => {
    const [x, y] = centreOf(spot);
    const kind = spot.marks.includes("winning") ? "chain" : spot.taken ? "" : "advised";
    const halo = circle(`halo ${kind}`, [x, y], r);
    halo.style.setProperty("--along", String((2 * x + height - y) / (2 * width + height)));
    return halo;
  });
}

/** An empty square with one of these shows a piece that is not there. */
const PRETENDED = ["hint", "threat", "way", "played", "tried", "answer", "foreseen"];

export function showsPiece({ taken, marks }: Mark): boolean {
  return taken || PRETENDED.some((mark) => marks.includes(mark));
}
