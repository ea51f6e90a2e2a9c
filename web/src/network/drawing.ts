// A network as SVG shapes, in the units of any other board.

import { circle, isLit, MARGINS, type Point, path, spotGroup } from "../board/shapes";
import { svg } from "../dom";
import type { Mark, NetworkFrame } from "../engine/view";

export function pointAt({ points, width }: NetworkFrame, index: number): Point {
  const { x = 0, y = 0 } = points[index] ?? {};
  return [(x * width) / 100, (y * width) / 100];
}

/** An edge's ends, and the point that pulls it aside from its parallels or round a point. */
export function curveOf(frame: NetworkFrame, edge: number): [Point, Point, Point] {
  const [from = 0, to = 0, bow = 0] = frame.edges[edge] ?? [];
  const [[x1, y1], [x2, y2]] = [pointAt(frame, from), pointAt(frame, to)];
  const aside = (bow * frame.width) / 100;
  const pull = aside / (Math.hypot(x2 - x1, y2 - y1) || 1);
  const control: Point = [(x1 + x2) / 2 + pull * (y2 - y1), (y1 + y2) / 2 - pull * (x2 - x1)];
  return [[x1, y1], control, [x2, y2]];
}

export function along([from, control, to]: [Point, Point, Point], t: number): Point {
  const at = (i: 0 | 1): number =>
    (1 - t) ** 2 * from[i] + 2 * t * (1 - t) * control[i] + t * t * to[i];
  return [at(0), at(1)];
}

export function markAt(frame: NetworkFrame, edge: number): Point {
  return along(curveOf(frame, edge), (frame.edges[edge]?.[3] ?? 50) / 100);
}

export function edgePath(kind: string, frame: NetworkFrame, edge: number): SVGElement {
  const [from, control, to] = curveOf(frame, edge);
  return svg("path", { class: kind, d: `M${from}Q${control} ${to}` });
}

/** A cut edge is broken and crossed out, so colour is never the only cue. */
export function drawEdge(frame: NetworkFrame, edge: Mark): SVGElement {
  const { index, side, taken, marks } = edge;
  const at = markAt(frame, index);
  const shapes = [edgePath(`edge ${taken ? ["secured", "severed"][side] : "wire"}`, frame, index)];
  if (isLit(edge))
    shapes.unshift(edgePath(marks.includes("clue") ? "glow clue" : "glow", frame, index));
  if (marks.includes("last")) shapes.push(circle("last-mark", at, side ? 0.36 : 0.16));
  if (taken && side) shapes.push(path("snip", at, "m-.18-.18l.36 .36m0-.36l-.36 .36"));
  return spotGroup(edge, shapes);
}

/** Near a side, a name is set against it, since its width depends on the font. */
function placeName({ width }: NetworkFrame, name: string, cx: number): [x: number, anchor: string] {
  const inside = MARGINS.network / 2 - 0.2;
  const room = 0.18 * name.length - inside;
  if (cx < room) return [-inside, "from-left"];
  return cx > width - room ? [width + inside, "from-right"] : [cx, ""];
}

/** A long name stands above its point. */
export function drawPoint(frame: NetworkFrame, index: number): SVGElement {
  const [cx, cy] = pointAt(frame, index);
  const name = frame.points[index]?.name ?? "";
  const terminal = frame.terminals.includes(index);
  const long = name.length > 3;
  const [x, anchor] = long ? placeName(frame, name, cx) : [cx, ""];
  const y = cy + (!long ? 0.15 : cy < 1 ? 1.1 : terminal ? -0.8 : -0.45);
  const font = name.length === 3 ? 0.36 : 0.48;
  return svg(
    "g",
    { class: terminal ? "point terminal" : "point" },
    terminal && circle("ring", [cx, cy], 0.62),
    circle("", [cx, cy], long ? 0.24 : 0.44),
    svg("text", { x, y, class: long ? `long ${anchor}` : "", "font-size": font }, name),
  );
}

/** `taken` leaves out the open edges. */
export function stillNetwork(frame: NetworkFrame, taken: readonly Mark[]): SVGElement[] {
  const edges = frame.edges.map((_, index): Mark => ({ index, side: 0, taken: false, marks: [] }));
  for (const edge of taken) edges[edge.index] = edge;
  const points = frame.points.map((_, index) => drawPoint(frame, index));
  return [...edges.map((edge) => drawEdge(frame, edge)), ...points];
}
