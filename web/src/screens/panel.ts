// What stays beside the latest reply: a task, a forecast, a review's chart, the ending, and a key.

import { byId, html, replaceIfChanged, setAttribute, setText, svg } from "../dom";
import type { Spot, View } from "../engine/view";
import { drawSpot } from "../grid/drawing";
import { showActions } from "./buttons";
import { showChart } from "./chart";

const KEY = {
  "tree-1": "tree 1",
  "tree-2": "tree 2",
  cut: "cut",
  mend: "mend",
  played: "played",
  hint: "suggested",
  wins: "wins",
  draws: "draws",
  loses: "loses",
};

function keyEntry([mark, meaning]: [string, string]): HTMLElement {
  const spot: Spot = { index: 0, ends: [-0.6, 0, 0.6, 0], side: 0, taken: false, marks: [mark] };
  const glow = ["mend", "hint"].includes(mark) && svg("path", { class: "glow", d: "M-.4 0h.8" });
  const board = { class: "board lines", viewBox: "-.75 -.4 1.5 .8" };
  return html("span", {}, svg("svg", board, glow, drawSpot(spot, "lines")), meaning);
}

/** `isOnBoard` says which marks need a key. */
export function showPanel(
  { panel, ply, seats, newcomer }: View,
  isOnBoard: (mark: string) => boolean,
): void {
  setAttribute(byId("game"), "data-panel", panel.kind);
  byId("panel").hidden = !panel.title;
  const side = seats.find((seat) => seat.active)?.index ?? "none";
  setAttribute(byId("panel"), "class", `panel side-${side}`);
  setText(byId("panel-title"), panel.title);
  setText(byId("panel-text"), panel.text);
  byId("offer").hidden = !newcomer;
  showChart(panel.chart, ply);
  showActions(byId("panel-actions"), panel.actions);
  const entries = Object.entries({ ...KEY, ...panel.key }).filter(
    ([mark, meaning]) => meaning && isOnBoard(mark),
  );
  // A suggestion alone explains itself.
  const keyed = entries.some(([mark]) => mark !== "hint") ? entries : [];
  replaceIfChanged(byId("key"), keyed.map(keyEntry));
}
