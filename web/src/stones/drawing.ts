// A wooden board of crossing lines, and its stones, as SVG shapes.

import { centreOf, circle, type Point, path, showsPiece, signs, spotGroup } from "../board/shapes";
import { svg } from "../dom";
import type { GridFrame, Spot } from "../engine/view";

const STONE = 0.9;
export const STONE_HALO = STONE + 0.08;
const SQUARE = "m-.98-.98h1.96v1.96h-1.96z";

export function wood({ width, height }: GridFrame): SVGElement[] {
  const steps = (length: number): number[] =>
    Array.from({ length: length / 2 }, (_, i) => 2 * i + 1);
  const lines = [
    ...steps(width).map((x) => `M${x} 1V${height - 1}`),
    ...steps(height).map((y) => `M1 ${y}H${width - 1}`),
  ];
  // Star points help the eye to count lines.
  const inset = Math.min(width, height) > 22 ? 7 : 5;
  const stars = [inset, width - inset].flatMap((x) =>
    [inset, height - inset].map((y) => `M${x} ${y}h0`),
  );
  if (width % 4 && height % 4) stars.push(`M${width / 2} ${height / 2}h0`);
  return [
    svg("rect", { class: "wood", width, height, rx: 0.5 }),
    svg("path", { class: "ruling", d: lines.join("") }),
    svg("path", { class: "stars", d: Math.min(width, height) > 16 ? stars.join("") : "" }),
  ];
}

export function stone(at: Point, kind = ""): SVGElement {
  return circle(`stone ${kind}`, at, STONE);
}

/** Lines along the row and the column, which a finger cannot hide. */
export function crosshair({ width, height }: GridFrame, [x, y]: Point): SVGElement {
  return svg("path", { class: "crosshair", d: `M0 ${y}H${width}M${x} 0V${height}` });
}

function label(kind: string, text: string, [x, y]: Point, font: number): SVGElement {
  return svg("text", { class: kind, x, y: y + 0.35 * font, "font-size": font }, text);
}

/** A proven result is a solid square, and a chance a pale circle. */
function badge({ marks, distance }: Spot, text: string, [x, y]: Point): SVGElement[] {
  if (marks.includes("foreseen")) return [label("move-number", text, [x, y], 1.15)];
  if (distance)
    return [
      path("proven-box", [x, y], SQUARE),
      label("proven-text", distance[0], [x, y - 0.58], 0.58),
      label("proven-text", distance[1], [x, y + 0.34], 1.25),
    ];
  const [number = "", unit] = text.split(/(?=%)/);
  return [
    circle("chance-box", [x, y], 0.98),
    label("chance-text", number, [x, unit ? y - 0.2 : y], 1.15),
    ...(unit ? [label("chance-text", unit, [x, y + 0.58], 0.6)] : []),
  ];
}

/** Undefined for an empty point with no marks. */
export function drawPoint(spot: Spot): SVGElement | undefined {
  const { marks } = spot;
  const at = centreOf(spot);
  const shapes = showsPiece(spot) ? [stone(at)] : [];
  if (marks.includes("last")) shapes.push(circle("last-ring", at, 0.36));
  if (marks.includes("threat") && !spot.badge && !marks.includes("hint"))
    shapes.push(label("move-number", "!", at, 1.3));
  if (marks.includes("wins") && !spot.badge) shapes.push(path("proven-box", at, SQUARE));
  else shapes.push(...(spot.badge ? badge(spot, spot.badge, at) : signs(marks, at)));
  return shapes.length ? spotGroup(spot, shapes) : undefined;
}
