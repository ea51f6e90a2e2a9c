// An upright rack with round holes, and its discs, as SVG shapes.

import { centreOf, circle, type Point, path, showsPiece, signs, spotGroup } from "../board/shapes";
import { svg } from "../dom";
import type { GridFrame, Side, Spot } from "../engine/view";

const [HOLE, DISC, RIM] = [0.82, 0.74, 0.26];
export const HOLE_HALO = HOLE + 0.05;
/** By side: a ring and a diamond, so that colour is never the only cue. */
const PATTERNS = [ring(0.36), "m0-.4l.4 .4l-.4 .4l-.4-.4z"];
const CORNERS = "m-.94-.6v-.34h.34m1.2 0h.34v.34m0 1.2v.34h-.34m-1.2 0h-.34v-.34";
const ARROW = "m0-.36v.72m-.3-.3l.3 .3l.3-.3";
const WARNING = "m0-.5l.5 .84h-1zm0 .32v.16m0 .2v0";

function ring(r: number): string {
  return `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** The holes are cut out of it, so that a disc is seen to fall behind. */
export function face({ width, height }: GridFrame, holes: readonly Point[]): SVGElement {
  const corner = (x: number, y: number): string => `a${RIM * 2} ${RIM * 2} 0 0 1 ${x} ${y}`;
  const [across, down, turn] = [width - 2 * RIM, height - 2 * RIM, 2 * RIM];
  const outline = `M${RIM} ${-RIM}h${across}${corner(turn, turn)}v${down}${corner(-turn, turn)}h${-across}${corner(-turn, -turn)}v${-down}${corner(turn, -turn)}z`;
  const cuts = holes.map((hole) => `M${hole.join(" ")}${ring(HOLE)}`);
  return svg("path", { class: "face", d: outline + cuts.join("") });
}

export function disc(side: Side, at: Point): SVGElement[] {
  return [circle("disc", at, DISC), path("pattern", at, PATTERNS[side] ?? "")];
}

/** A move's value or chance. It fills the square's width, so that it can be read on any rack. */
function badge(text: string, [x, y]: Point): SVGElement[] {
  const font = text.length > 4 || text === "100%" ? 0.62 : 0.74;
  const box = { x: x - 0.95, y: y - 0.05, width: 1.9, height: 0.92, rx: 0.26 };
  return [
    svg("rect", { class: "chance-box", ...box }),
    svg("text", { class: "chance-text", x, y: y + 0.41 + 0.35 * font, "font-size": font }, text),
  ];
}

/** The first of these that applies has the middle of the square. */
function centrepiece({ marks, badge: text }: Spot, [x, y]: Point): SVGElement[] {
  if (text && marks.includes("foreseen"))
    return [svg("text", { class: "move-number", x, y: y + 0.3, "font-size": 0.86 }, text)];
  if (text) return [...badge(text, [x, y]), ...signs(marks, [x, y - 0.38])];
  if (marks.includes("hint")) return [path("arrow", [x, y], ARROW)];
  if (marks.includes("trap") && !marks.includes("played") && !marks.includes("tried"))
    return [path("warning", [x, y], WARNING)];
  return signs(marks, [x, y]);
}

/** Undefined for an empty square with no marks. */
export function drawHole(spot: Spot): SVGElement | undefined {
  const { marks, taken, side } = spot;
  const at = centreOf(spot);
  const middle = centrepiece(spot, at);
  const shapes = showsPiece(spot) ? disc(side, at) : [];
  if (middle.length && !taken) shapes.splice(1);
  if (marks.includes("last")) shapes.push(path("corners", at, CORNERS));
  shapes.push(...middle);
  return shapes.length ? spotGroup(spot, shapes) : undefined;
}
