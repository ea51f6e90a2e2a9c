// The faces of a live game's clocks. The server keeps the time, and a listener asks for it.

import { html, setText } from "../dom";
import type { Seat } from "../engine/view";

const TICK_MS = 200;

let ticking = 0;

function figures(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const pad = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${pad(seconds)}`
    : `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
}

export function clockFace({ index }: Seat): HTMLElement {
  return html("span", { id: `clock-${index}`, class: "clock", "aria-hidden": "true" });
}

export function runClocks(seats: readonly Seat[]): void {
  const began = Date.now();
  const tick = (): void => {
    for (const { index, clock } of seats) {
      const face = document.getElementById(`clock-${index}`);
      if (!clock || !face) continue;
      const left = Math.max(0, clock.left - (clock.runs ? Date.now() - began : 0));
      setText(face, figures(left));
      face.classList.toggle("low", left <= clock.low);
    }
  };
  clearInterval(ticking);
  tick();
  if (seats.some(({ clock }) => clock?.runs)) ticking = window.setInterval(tick, TICK_MS);
}
