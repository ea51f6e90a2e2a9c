// A review's chart: who was winning after each move, with a bar for what is proven and dots
// for what is estimated. A slider lies over it.

import { byId, html, replaceIfChanged, svg } from "../dom";
import type { Chart } from "../engine/view";

const DRAWN = 2;
const UNPROVEN = 3;
/** From the top: one side winning, a draw, the other side winning. */
const BANDS = [0, DRAWN, 1];

function draw({ outlook, estimates, legend, base, mistakes }: Chart): Element[] {
  const last = Math.max(base + 1, outlook.length - 1);
  const bands = BANDS.filter((outcome) => outcome !== DRAWN || outlook.includes(DRAWN, base));
  const percents = new Map(estimates);
  const height = 100 / bands.length;
  const x = (plies: number): number =>
    (100 * (Math.min(last, Math.max(base, plies)) - base)) / (last - base);
  const y = (plies: number): number => {
    const band = bands.indexOf(outlook[plies] ?? UNPROVEN);
    const lead = (percents.get(plies) ?? 50) / 100 - 0.5;
    return band < 0 ? 50 - lead * (100 - height) : (band + 0.5) * height;
  };
  const shapes: SVGElement[] = [];
  for (let from = base, to = base + 1; from < outlook.length; to++) {
    if (outlook[to] === outlook[from]) continue;
    if (outlook[from] !== UNPROVEN)
      shapes.push(
        svg("rect", {
          class: `run side-${outlook[from]}`,
          x: `${x(from - 0.5)}%`,
          y: `${y(from) - 0.32 * height}%`,
          width: `${x(to - 0.5) - x(from - 0.5)}%`,
          height: `${0.64 * height}%`,
          rx: 3,
        }),
      );
    from = to;
  }
  for (const plies of percents.keys())
    shapes.push(svg("circle", { class: "estimate", cx: `${x(plies)}%`, cy: `${y(plies)}%`, r: 2 }));
  for (const move of mistakes) {
    const cy = outlook[move] === outlook[move - 1] ? (y(move - 1) + y(move)) / 2 : 50;
    shapes.push(svg("circle", { class: "slip", cx: `${x(move - 0.5)}%`, cy: `${cy}%`, r: 4 }));
  }
  return [
    html("div", { class: "legend" }, ...bands.map((band) => html("span", {}, legend[band] ?? ""))),
    svg("svg", {}, ...shapes),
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
