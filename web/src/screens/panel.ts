// What stays beside the latest reply: a task, a forecast, a review's chart, the ending, and a key.

import type { BoardView } from "../board/board";
import { byId, html, replaceIfChanged, setAttribute, setText, svg } from "../dom";
import type { Spot, View } from "../engine/view";
import { drawSpot } from "../grid/drawing";
import { showActions } from "./buttons";
import { showChart } from "./chart";

const SAMPLE_BOXES = {
  lines: "-.75 -.4 1.5 .8",
  cells: "-.9 -.62 1.8 1.24",
  rack: "-.85 -.85 1.7 1.7",
  stones: "-1.1 -1.1 2.2 2.2",
};

function keyEntry(mark: string, meaning: string, board: BoardView): HTMLElement {
  const style = board.pieceStyle;
  const reach = style === "lines" ? 0.6 : 0;
  const side = board.find(mark)?.side ?? 0;
  const spot: Spot = { index: 0, ends: [-reach, 0, reach, 0], side, taken: false, marks: [mark] };
  const lit = style === "lines" && ["mend", "hint"].includes(mark);
  const glow = lit && svg("path", { class: "glow", d: "M-.4 0h.8" });
  const viewBox = SAMPLE_BOXES[style];
  const sample = svg("svg", { class: `board ${style}`, viewBox }, glow, drawSpot(spot, style));
  return html("span", {}, sample, meaning);
}

export function showPanel({ panel, ply, seats, newcomer, key }: View, board: BoardView): void {
  setAttribute(byId("game"), "data-panel", panel.kind);
  byId("panel").hidden = !panel.title;
  const side = seats.find((seat) => seat.active)?.index ?? "none";
  setAttribute(byId("panel"), "class", `panel side-${side}`);
  setText(byId("panel-title"), panel.title);
  setText(byId("panel-text"), panel.text);
  byId("offer").hidden = !newcomer;
  showChart(panel.chart, ply);
  showActions(byId("panel-actions"), panel.actions);
  const way = seats.find(({ index }) => index === board.find("way")?.side)?.way ?? "";
  const entries = Object.entries({ ...key, way, ...panel.key }).filter(
    ([mark, meaning]) => meaning && board.find(mark),
  );
  // A suggestion alone explains itself.
  const keyed = entries.some(([, meaning]) => meaning !== key.hint) ? entries : [];
  replaceIfChanged(
    byId("key"),
    keyed.map(([mark, meaning]) => keyEntry(mark, meaning, board)),
  );
}
