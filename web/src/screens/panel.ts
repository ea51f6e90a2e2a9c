// The card for a lesson, a puzzle, the editor, a proof or a review.

import { byId, html, setText, svg, syncChildren } from "../dom";
import type { Chart, View } from "../engine/view";
import { showActions } from "./controls";

/** From the top: one side winning, a draw, the other side winning. */
const BANDS = [0, 2, 1];

function drawChart({ outlook, legend, slips, ply }: Chart): HTMLElement[] {
  const bands = BANDS.filter((outcome) => outcome !== 2 || outlook.includes(2));
  const width = 100 / outlook.length;
  const height = 100 / bands.length;
  const top = (moves: number): number => bands.indexOf(outlook[moves] ?? 0) * height;
  const bars = outlook.map((outcome, moves) =>
    svg("rect", {
      class: `bar side-${outcome}`,
      x: `${moves * width}%`,
      y: `${top(moves) + 0.2 * height}%`,
      width: `${width}%`,
      height: `${0.6 * height}%`,
      "data-command": `goto ${moves}`,
    }),
  );
  const upright = (kind: string, moves: number): SVGElement =>
    svg("line", { class: kind, x1: `${moves * width}%`, x2: `${moves * width}%`, y2: "100%" });
  const marks = [...slips.map((slip) => upright("slip", slip.ply + 1)), upright("now", ply + 0.5)];
  return [
    html("div", { class: "legend" }, ...bands.map((band) => html("span", {}, legend[band] ?? ""))),
    html("div", { class: "plot" }, svg("svg", {}, ...bars, ...marks)),
  ];
}

function showReview(chart: Chart | undefined): void {
  byId("review").hidden = !chart;
  syncChildren(
    byId("slips"),
    chart?.slips ?? [],
    () => html("li", {}, html("button", { type: "button" })),
    (item, slip) => {
      const control = item.firstElementChild as HTMLElement;
      setText(control, slip.text);
      control.dataset.command = `goto ${slip.ply}`;
      control.classList.toggle("current", slip.ply === chart?.ply);
    },
  );
  if (!chart) return;
  byId("chart").replaceChildren(...drawChart(chart));
  const scrubber = byId<HTMLInputElement>("scrubber");
  scrubber.min = String(chart.base);
  scrubber.max = String(chart.outlook.length - 1);
  scrubber.value = String(chart.ply);
}

export function showPanel({ panel, job }: View): void {
  byId("panel").hidden = !panel;
  setText(byId("panel-title"), panel?.title ?? "");
  setText(byId("panel-text"), panel?.text ?? "");
  setText(byId("forecast"), panel?.forecast ?? "");
  byId("working").hidden = !job?.long;
  showReview(panel?.chart);
  showActions(byId("panel-actions"), panel?.actions ?? []);
}

export function showProgress(fraction: number): void {
  byId<HTMLProgressElement>("progress").value = fraction;
}
