// A review's chart: who was winning after each move. A slider lies over it.

import { byId, html, replaceIfChanged, svg } from "../dom";
import type { Chart } from "../engine/view";

/** From the top: one side winning, a draw, the other side winning. */
const BANDS = [0, 2, 1];

function draw({ outlook, legend, base, costly }: Chart): Element[] {
  const shown = outlook.slice(base);
  const bands = BANDS.filter((outcome) => outcome !== 2 || shown.includes(2));
  const width = 100 / Math.max(1, shown.length - 1);
  const height = 100 / bands.length;
  const shapes: SVGElement[] = [];
  for (let from = 0, to = 1; from < shown.length; to++) {
    const outcome = shown[from] ?? 0;
    if (shown[to] === outcome) continue;
    const [left, right] = [
      Math.max(0, from - 0.5),
      Math.min(Math.max(1, shown.length - 1), to - 0.5),
    ];
    shapes.push(
      svg("rect", {
        class: `run side-${outcome}`,
        x: `${left * width}%`,
        y: `${(bands.indexOf(outcome) + 0.18) * height}%`,
        width: `${(right - left) * width}%`,
        height: `${0.64 * height}%`,
        rx: 3,
      }),
    );
    if (from > 0)
      shapes.push(svg("circle", { class: "slip", cx: `${left * width}%`, cy: "50%", r: 4 }));
    from = to;
  }
  for (const move of costly) {
    const cy = `${(bands.indexOf(outlook[move] ?? 0) + 0.5) * height}%`;
    shapes.push(svg("circle", { class: "slip", cx: `${(move - base - 0.5) * width}%`, cy, r: 4 }));
  }
  return [
    html("div", { class: "legend" }, ...bands.map((band) => html("span", {}, legend[band] ?? ""))),
    svg("svg", {}, ...shapes),
  ];
}

export function showChart(chart: Chart | undefined, ply: number): void {
  if (!chart) return;
  replaceIfChanged(byId("chart"), draw(chart));
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.min = String(chart.base);
  scrubber.max = String(chart.outlook.length - 1);
  scrubber.value = String(ply);
}
