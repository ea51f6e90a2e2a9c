// A grid of dots or squares as SVG shapes.

import {
  badgeAndSigns,
  centreOf,
  circle,
  halos,
  isLit,
  line,
  MARGINS,
  type Point,
  path,
  spotGroup,
} from "../board/shapes";
import { svg } from "../dom";
import type { Ends, GridFrame, Side, Spot } from "../engine/view";
import { drawHole, face, HOLE_HALO } from "../rack/drawing";
import { drawPoint, STONE_HALO, stone, wood } from "../stones/drawing";

type Style = GridFrame["style"];

function tile([x, y]: Point): SVGElement {
  const size = { width: 1.86, height: 1.86, rx: 0.24 };
  return svg("rect", { class: "tile", x: x - size.width / 2, y: y - size.height / 2, ...size });
}

/** A side's points, row by row from a1. */
export function pointsOf(frame: GridFrame, side: Side): Point[] {
  const { x, y, rows, columns } = frame.grids[side];
  return rows.flatMap((_, row) => columns.map((_, i): Point => [x + 2 * i, y - 2 * row]));
}

/** What lies under the pieces. */
export function ground(frame: GridFrame): SVGElement[] {
  if (frame.style === "rack") return [face(frame, pointsOf(frame, 0))];
  if (frame.style === "stones") return wood(frame);
  return frame.goals.map((goal) => line(`goal side-${goal.side}`, goal.ends));
}

/** Round dots for one side and square ones for the other, so colour is never the only cue. */
export function dots(frame: GridFrame): SVGElement[] {
  const shapes = ["m-.23 0a.23 .23 0 1 0 .46 0a.23 .23 0 1 0-.46 0", "m-.16-.16h.32v.32h-.32z"];
  return (frame.style === "lines" ? ([0, 1] as const) : []).map((side) => {
    const each = pointsOf(frame, side).map((point) => `M${point.join(" ")}${shapes[side]}`);
    return svg("path", { class: `dots side-${side}`, d: each.join("") });
  });
}

/** The faint stub that shows where a line could go, as part of a path. */
export function slotOf(spot: Spot): string {
  if (!["open", "open,clue"].includes(spot.marks.join())) return "";
  const [x, y] = centreOf(spot);
  const [dx, dy] = [spot.ends[2] - x, spot.ends[3] - y];
  return `M${x - dx / 2} ${y - dy / 2}l${dx} ${dy}`;
}

const OUTLINED = /^(hint|tree-.|way|played|tried|answer|granted|foreseen)$/;

/** What a side would put at a place: its line, its stone, or its X or O. */
export function figure(kind: string, spot: Spot, style: Style): SVGElement {
  if (style === "lines") return line(kind, spot.ends);
  if (style === "stones") return stone(centreOf(spot), kind);
  if (spot.side) return circle(kind, centreOf(spot), 0.47);
  return path(kind, centreOf(spot), "m-.42-.42l.84 .84m0-.84l-.84 .84");
}

/** The other side's line at a place, which is this one turned about its middle. */
export function dualOf(spot: Spot): Ends {
  const [x, y] = centreOf(spot);
  const [dx, dy] = [spot.ends[2] - x, spot.ends[3] - y];
  return [x - dy, y - dx, x + dy, y + dx];
}

/** A curve to its partner, which follows their corner, or arches over the gap between them. */
function tie(spot: Spot, partner: Spot): SVGElement {
  const [[x1, y1], [x2, y2]] = [centreOf(spot), centreOf(partner)];
  const open = spot.taken ? partner : spot;
  const upright = open.ends[0] === open.ends[2];
  const [dx, dy] = [x2 - x1, y2 - y1];
  const corner = upright === (open === spot) ? `0 ${dy}` : `${dx} 0`;
  return path("tie", [x1, y1], `q${dy ? corner : `${dx / 2} -1`} ${dx} ${dy}`);
}

/** Undefined if there is nothing to draw, as for most open lines. */
export function drawSpot(spot: Spot, style: Style, partner?: Spot): SVGElement | undefined {
  if (style === "rack") return drawHole(spot);
  if (style === "stones") return drawPoint(spot);
  const { marks, taken } = spot;
  const [x, y] = centreOf(spot);
  const cells = style === "cells";
  const shapes = cells ? [tile([x, y])] : [];
  if (taken) shapes.push(figure("stroke", spot, style));
  else if (marks.some((mark) => OUTLINED.test(mark))) shapes.push(figure("outline", spot, style));
  if (taken && spot.side === 1 && !cells) shapes.push(line("stroke stripe", spot.ends));
  if (marks.includes("dual"))
    shapes.push(line("stroke", spot.ends), line(`stroke side-${1 - spot.side}`, dualOf(spot)));
  if (marks.includes("last"))
    shapes.push(circle("last-mark", cells ? [x + 0.68, y - 0.68] : [x, y], cells ? 0.08 : 0.2));
  shapes.push(...badgeAndSigns(spot, [x, y]));
  if (partner && partner.index > spot.index) shapes.push(tie(spot, partner));
  return shapes.length ? spotGroup(spot, shapes) : undefined;
}

/** The light under some lines. A chain's comes on from its first edge to its second. */
export function glows(frame: GridFrame, spots: readonly Spot[]): SVGElement[] {
  if (frame.style === "rack") return halos(frame, spots, HOLE_HALO);
  if (frame.style === "stones") return halos(frame, spots, STONE_HALO);
  return (frame.style === "lines" ? spots.filter(isLit) : []).map((spot) => {
    const open = spot.marks.includes("clue") ? "glow clue" : "glow";
    const glow = line(
      spot.marks.includes("winning") ? `glow chain side-${spot.side}` : open,
      spot.ends,
    );
    const [x, y] = centreOf(spot);
    glow.style.setProperty("--along", String(spot.side ? x / frame.width : 1 - y / frame.height));
    return glow;
  });
}

export function coordinates(frame: GridFrame, font: number): SVGElement {
  const grid = frame.grids[frame.viewer];
  const away = 0.6 * font + MARGINS[frame.style] / 2;
  const drop = 0.35 * font; // from the middle of a digit to its baseline
  const y = frame.height + away + drop;
  return svg(
    "g",
    { class: `labels side-${frame.viewer}`, "font-size": font },
    ...grid.columns.map((text, i) => svg("text", { x: grid.x + 2 * i, y }, text)),
    ...grid.rows.map((text, i) => svg("text", { x: -away, y: grid.y - 2 * i + drop }, text)),
  );
}

export function stillGrid(frame: GridFrame, spots: readonly Spot[]): SVGElement[] {
  const pieces = spots.flatMap((spot) => drawSpot(spot, frame.style) ?? []);
  return [...ground(frame), ...glows(frame, spots), ...pieces, ...dots(frame)];
}
