// Turns the engine's picture of a board into SVG shapes. Classes carry all the styling. No shape
// has a transform of its own, since a browser's work for each frame grows with their number.

import { svg } from "../dom";
import type { Ends, Frame, NetworkFrame, Picture, Side, Spot } from "../engine/view";
import { networkPicture, type Point } from "./network-art";

export type { Point };

export function centreOf({ ends }: Spot): Point {
  return [(ends[0] + ends[2]) / 2, (ends[1] + ends[3]) / 2];
}

export function line(kind: string, [x1, y1, x2, y2]: Ends): SVGElement {
  return svg("line", { class: kind, x1, y1, x2, y2, pathLength: 1 });
}

/** `shape` is in relative commands, from the point. */
export function path(kind: string, [x, y]: Point, shape: string): SVGPathElement {
  return svg("path", { class: kind, d: `M${x} ${y}${shape}` });
}

export function circle(kind: string, [cx, cy]: Point, r: number): SVGElement {
  return svg("circle", { class: kind, cx, cy, r });
}

function square(kind: string, [x, y]: Point, half: number): SVGElement {
  const side = 2 * half;
  return svg("rect", {
    class: kind,
    x: x - half,
    y: y - half,
    width: side,
    height: side,
    rx: 0.24,
  });
}

/** The square that is shown, in the board's units. */
export function boundsOf(frame: Frame | NetworkFrame): { x: number; y: number; size: number } {
  const size = Math.max(frame.width, frame.height) + (frame.style === "cells" ? 0.1 : 1.2);
  return { x: (frame.width - size) / 2, y: (frame.height - size) / 2, size };
}

/** A side's points, row by row from a1. */
export function pointsOf(frame: Frame, side: Side): Point[] {
  const { x, y, rows, columns } = frame.grids[side];
  return rows.flatMap((_, row) => columns.map((_, i): Point => [x + 2 * i, y - 2 * row]));
}

export function goals(frame: Frame): SVGElement[] {
  return frame.goals.map((goal) => line(`goal side-${goal.side}`, goal.ends));
}

/** Round dots for one side and square ones for the other, so colour is never the only cue. */
export function dots(frame: Frame): SVGElement[] {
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

/** Signs for marks, each with its own shape. */
export const SIGNS: Record<string, string> = {
  wins: "m0-.3l.3 .52h-.6z",
  draws: "m-.24-.17h.48v.11h-.48zm0 .23h.48v.11h-.48z",
  loses: "m0 .2l.2-.34h-.4z",
  cut: "m-.3-.3l.6 .6m0-.6l-.6 .6",
  clue: "m-.13 0a.13 .13 0 1 0 .26 0a.13 .13 0 1 0-.26 0",
  played: "m-.25-.25l.5 .5m0-.5l-.5 .5",
};

const OUTLINED = ["hint", "tree-1", "tree-2", "way", "played"];

/** What a side would put at a place: its line, or its X or O. */
export function figure(kind: string, spot: Spot, style: Frame["style"]): SVGElement {
  if (style === "lines") return line(kind, spot.ends);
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
export function drawSpot(
  spot: Spot,
  style: Frame["style"],
  partner?: Spot,
): SVGGElement | undefined {
  const { marks, taken } = spot;
  const [x, y] = centreOf(spot);
  const cells = style === "cells";
  const shapes = cells ? [square("tile", [x, y], 0.93)] : [];
  if (taken) shapes.push(figure("stroke", spot, style));
  else if (marks.some((mark) => OUTLINED.includes(mark)))
    shapes.push(figure("outline", spot, style));
  if (taken && spot.side === 1 && !cells) shapes.push(line("stroke stripe", spot.ends));
  if (marks.includes("dual"))
    shapes.push(line("stroke", spot.ends), line(`stroke side-${1 - spot.side}`, dualOf(spot)));
  if (marks.includes("last"))
    shapes.push(circle("last-mark", cells ? [x + 0.68, y - 0.68] : [x, y], cells ? 0.08 : 0.2));
  for (const mark of marks) {
    const sign = SIGNS[mark];
    if (sign) shapes.push(path(`sign sign-${mark}`, [x, y], sign));
  }
  if (partner && partner.index > spot.index) shapes.push(tie(spot, partner));
  const kinds = ["spot", taken ? "taken" : "empty", `side-${spot.side}`, ...marks].join(" ");
  return shapes.length ? svg("g", { class: kinds }, ...shapes) : undefined;
}

export function isLit({ marks }: Spot): boolean {
  return marks.some((mark) => ["winning", "mend", "hint", "clue", "dual"].includes(mark));
}

/** The light under some lines. A chain's comes on from its first edge to its second. */
export function glows(frame: Frame, spots: readonly Spot[]): SVGElement[] {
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

function coordinates(frame: Frame, font: number): SVGElement {
  const grid = frame.grids[frame.viewer];
  const away = 0.6 * font + (frame.style === "lines" ? 0.6 : 0.05);
  const drop = 0.35 * font; // from the middle of a digit to its baseline
  const y = frame.height + away + drop;
  return svg(
    "g",
    { class: `labels side-${frame.viewer}`, "font-size": font },
    ...grid.columns.map((text, i) => svg("text", { x: grid.x + 2 * i, y }, text)),
    ...grid.rows.map((text, i) => svg("text", { x: -away, y: grid.y - 2 * i + drop }, text)),
  );
}

/** A board that is only looked at. */
export function picture({ frame, spots }: Picture, labelled = false): SVGSVGElement {
  if (frame.style === "network") return networkPicture(frame, spots);
  const { x, y, size } = boundsOf(frame);
  const font = Math.min(1.1, 0.045 * size);
  const room = labelled ? 1.3 * font : 0;
  return svg(
    "svg",
    {
      class: `board ${frame.style} still`,
      "aria-hidden": "true",
      viewBox: `${x - room} ${y} ${size + room} ${size + room}`,
    },
    ...goals(frame),
    ...glows(frame, spots),
    ...spots.flatMap((spot) => drawSpot(spot, frame.style) ?? []),
    ...dots(frame),
    ...(labelled ? [coordinates(frame, font)] : []),
  );
}
