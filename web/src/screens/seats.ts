// The two players, and whose turn it is. The opponent's seat opens the dialog of choices.

import { byId, html, replaceIfChanged, setText, svg } from "../dom";
import type { GridFrame, Seat, View } from "../engine/view";
import { disc } from "../rack/drawing";
import { stone } from "../stones/drawing";
import { clockFace, runClocks } from "./clocks";
import { portrait } from "./portrait";

const EMBLEMS = {
  lines: [
    "M-2 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M-2-7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M0-5V5",
    "M-9-2h4v4h-4zM5-2h4v4h-4zM-5 0H5",
  ],
  cells: ["M-6-6l12 12m0-12l-12 12", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"],
};

function emblemOf(seat: Seat, style: GridFrame["style"]): SVGElement {
  if (seat.portrait) return portrait(seat.portrait);
  if (style === "rack" || style === "stones") {
    const viewBox = style === "rack" ? "-.8 -.8 1.6 1.6" : "-1.25 -1.25 2.5 2.5";
    const piece = style === "rack" ? disc(seat.index, [0, 0]) : [stone([0, 0])];
    const sample = { viewBox, class: `sample ${style}`, "aria-hidden": "true" };
    return svg("svg", sample, svg("g", { class: `side-${seat.index}` }, ...piece));
  }
  const frame = { viewBox: "-16 -16 32 32", class: style, "aria-hidden": "true" };
  return svg("svg", frame, svg("path", { d: EMBLEMS[style][seat.index] ?? "" }));
}

function showSeat(node: HTMLElement, seat: Seat, style: GridFrame["style"], more?: Node): void {
  const role = seat.player === seat.side ? seat.aim : seat.side;
  const parts = !seat.presence || role === seat.side ? [role, seat.presence] : [seat.presence];
  const words = parts.filter(Boolean).join(", ");
  // There is little room, so for the eye a clock takes the words' place.
  const shown = seat.clock ? [clockFace(seat), html("span", { class: "aside" }, words)] : [words];
  const detail = html("small", {}, ...shown, more);
  const name = html("b", { dir: "auto" }, seat.player);
  node.className = `seat side-${seat.index}${seat.active ? " active" : ""}`;
  replaceIfChanged(node, [emblemOf(seat, style), html("span", {}, name, " ", detail)]);
}

export function showSeats({ seats, turn }: View, style: GridFrame["style"]): void {
  showSeat(byId("near-seat"), seats[0], style);
  showSeat(byId("far-seat"), seats[1], style, html("span", { class: "aside" }, ". Change"));
  runClocks(seats);
  setText(byId("turn"), turn);
  const active = seats.find((seat) => seat.active);
  byId("turn").className = active ? `turn side-${active.index}` : "turn";
}
