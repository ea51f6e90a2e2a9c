// A wooden board of crossing lines, and its stones, as SVG shapes.

import { centreOf, circle, isLit, type Point, path, signs, spotGroup } from "../board/shapes";
import { svg } from "../dom";
import type { GridFrame, Spot } from "../engine/view";

const STONE = 0.9;
const SQUARE = "m-.98-.98h1.96v1.96h-1.96z";
/** An empty point with one of these shows a stone that is not there. */
const PRETENDED = ["hint", "threat", "way", "played", "tried", "answer", "foreseen"];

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
function badge({ marks }: Spot, text: string, [x, y]: Point): SVGElement[] {
  if (marks.includes("foreseen")) return [label("move-number", text, [x, y], 1.15)];
  const [, above, number = "", below] = /(in )?(\d+)(%)?/.exec(text) ?? [];
  const word = marks.includes("wins") ? "win in" : "lose in";
  if (above)
    return [
      path("proven-box", [x, y], SQUARE),
      label("proven-text", word, [x, y - 0.58], 0.58),
      label("proven-text", number, [x, y + 0.34], 1.25),
    ];
  return [
    circle("chance-box", [x, y], 0.98),
    label("chance-text", number, [x, below ? y - 0.2 : y], 1.15),
    ...(below ? [label("chance-text", below, [x, y + 0.58], 0.6)] : []),
  ];
}

/** Undefined for an empty point with no marks. */
export function drawPoint(spot: Spot): SVGElement | undefined {
  const { marks, taken } = spot;
  const at = centreOf(spot);
  const shapes = taken || PRETENDED.some((mark) => marks.includes(mark)) ? [stone(at)] : [];
  if (marks.includes("last")) shapes.push(circle("last-ring", at, 0.36));
  if (marks.includes("threat") && !spot.badge && !marks.includes("hint"))
    shapes.push(label("move-number", "!", at, 1.3));
  if (marks.includes("wins") && !spot.badge) shapes.push(path("proven-box", at, SQUARE));
  else shapes.push(...(spot.badge ? badge(spot, spot.badge, at) : signs(marks, at)));
  return shapes.length ? spotGroup(spot, shapes) : undefined;
}

/** The light around some points. A winning line's comes on from one end to the other. */
export function auras({ width, height }: GridFrame, spots: readonly Spot[]): SVGElement[] {
  return spots.filter(isLit).map((spot) => {
    const [x, y] = centreOf(spot);
    const kind = spot.marks.includes("winning") ? "chain" : spot.taken ? "" : "advised";
    const aura = circle(`aura ${kind}`, [x, y], STONE + 0.08);
    aura.style.setProperty("--along", String((2 * x + height - y) / (2 * width + height)));
    return aura;
  });
}
