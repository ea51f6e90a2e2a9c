// A review's chart: a curve of chances, which are estimates, and under it a strip of what is
// proven. A slider lies over both.

import { byId, html, replaceIfChanged, svg } from "../dom";
import type { Chart } from "../engine/view";

/** A stretch of the strip is named if it has this share of the width for each letter, in percent. */
const ROOM_FOR_A_LETTER = 2.9;
const STAR = "m0-8 2.3 4.9 5.3.7-3.9 3.7 1 5.3L0 4l-4.7 2.6 1-5.3-3.9-3.7 5.3-.7z";

/** Where so many moves are along the chart, in percent. */
type Scale = (plies: number) => number;

/** Each half shows the same shape, in the colour of the side that leads there. */
function drawCurve({ chances, top }: Chart, x: Scale): SVGElement[] {
  const [first, last] = [chances[0], chances.at(-1)];
  if (!first || !last) return [];
  const line = chances.map(([plies, percent]) => `${x(plies)},${100 - percent}`).join(" ");
  const area = `${x(first[0])},50 ${line} ${x(last[0])},50`;
  const stretched = (y: number, height: number, shape: SVGElement): SVGElement => {
    const box = { y: `${y}%`, height: `${height}%`, viewBox: `0 ${y} 100 ${height}` };
    return svg("svg", { ...box, preserveAspectRatio: "none" }, shape);
  };
  return [
    stretched(0, 50, svg("polygon", { class: `lead side-${top}`, points: area })),
    stretched(50, 50, svg("polygon", { class: `lead side-${1 - top}`, points: area })),
    stretched(0, 100, svg("polyline", { class: "curve", points: line })),
  ];
}

/** A tip is drawn where the review stops for it, just before its move. */
function drawTips({ tips, mistakes, chances }: Chart, x: Scale): SVGElement[] {
  const percents = new Map(chances);
  return tips.map((move) =>
    svg(
      "svg",
      { class: "tip", x: `${x(move - 1)}%`, y: `${100 - (percents.get(move - 1) ?? 50)}%` },
      ...(mistakes.includes(move)
        ? [svg("circle", { class: "slip", r: 7 }), svg("text", { y: 4 }, "?")]
        : [svg("path", { d: STAR })]),
    ),
  );
}

function drawProven({ outlook, results, base, top }: Chart, x: Scale): SVGElement[] {
  const runs: SVGElement[] = [];
  for (let from = base, to = base + 1; from < outlook.length; to++) {
    if (outlook[to] === outlook[from]) continue;
    const result = outlook[from] ?? -1;
    const [left, width] = [x(from - 0.5), x(to - 0.5) - x(from - 0.5)];
    const name = results[result];
    if (name)
      runs.push(
        svg(
          "svg",
          { class: `run side-${result}`, x: `${left}%`, width: `${width}%` },
          svg("rect", { width: "100%", height: "100%" }),
          // A rim along the winner's half, top or bottom, tells who wins without colour.
          result < 2 &&
            svg("rect", {
              class: "rim",
              y: result === top ? 0 : "85%",
              width: "100%",
              height: "15%",
            }),
          width >= ROOM_FOR_A_LETTER * name.length && svg("text", { x: "50%", y: "73%" }, name),
        ),
      );
    from = to;
  }
  return runs;
}

function draw(chart: Chart): Element[] {
  const { base, outlook, leads, top } = chart;
  const last = Math.max(base + 1, outlook.length - 1);
  const x: Scale = (plies) =>
    (100 * (Math.min(last, Math.max(base, plies)) - base)) / (last - base);
  const even = svg("line", { class: "even", x2: "100%", y1: "50%", y2: "50%" });
  return [
    html(
      "div",
      { class: "legend" },
      html("span", {}, leads[top]),
      html("span", {}, leads[1 - top]),
    ),
    svg("svg", { class: "chances" }, even, ...drawCurve(chart, x), ...drawTips(chart, x)),
    html("div", { class: "legend" }, chart.proven),
    svg("svg", { class: "proven" }, ...drawProven(chart, x)),
  ];
}

/** Without `ply`, the slider is at the end. */
export function showChart(chart: Chart | undefined, ply?: number): void {
  byId("review").hidden = !chart;
  if (!chart) return;
  replaceIfChanged(byId("chart"), draw(chart));
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.min = String(chart.base);
  scrubber.max = String(chart.outlook.length - 1);
  scrubber.value = String(ply ?? scrubber.max);
}
